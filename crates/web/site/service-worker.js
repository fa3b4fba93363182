// Keeps one whole version of the site, so that it works with no connection.
//
// The program and the data each have a folder, named after its content, and a cache. A new version
// is used only once all of it has come, and only by pages that start after that.

/** @type {{app: string, folders: Record<string, string[]>}} The chore fills this in. */
const SITE = JSON.parse(`{site}`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** @param {string} folder */
const cacheName = (folder) => `${scope} ${folder}`;

async function install() {
  const home = await fetch(scope, { cache: "no-cache" });
  if (!(await home.clone().text()).includes(SITE.app))
    throw new Error("The site is being updated.");
  for (const [folder, names] of Object.entries(SITE.folders)) {
    const cache = await caches.open(cacheName(folder));
    for (const address of names.map((name) => `${folder}/${name}`)) {
      if (!(await cache.match(address))) await cache.add(address);
    }
  }
  await (await caches.open(cacheName(SITE.app))).put(scope, home);
}

async function activate() {
  const current = Object.keys(SITE.folders).map(cacheName);
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheName("")) && !current.includes(name)) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const isHome = path === "" || path === "index.html";
  const folder = isHome ? SITE.app : path.split("/")[0];
  const kept = await caches.match(isHome ? scope : request, {
    cacheName: cacheName(folder),
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

/** @param {ExtendableMessageEvent} event */
async function takeOver({ source }) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(scope)).length > 1) source?.postMessage("not yet");
  else await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event)));
