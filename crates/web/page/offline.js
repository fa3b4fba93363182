// The page's side of the service worker, which a browser allows only over HTTPS.

const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** Has every file kept for use with no connection, and looks for a new version. */
export function installOffline() {
  // Without it, all still works while there is a connection.
  workers?.register("service-worker.js").catch(console.warn);
}

/** Starts again in a new version, if one has been fetched whole and no other tab needs the old. */
export async function takeNewVersion() {
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  await new Promise((carryOn) => {
    workers.oncontrollerchange = () => location.reload();
    workers.onmessage = carryOn;
    setTimeout(carryOn, 3000);
    waiting.postMessage("take over");
  });
}
