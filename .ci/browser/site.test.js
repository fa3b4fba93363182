// The site as a whole: installing, new versions, and what it says when it cannot start.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "./steps/host.js";
import { eventually, PHONE } from "./steps/player.js";
import { scene } from "./steps/scene.js";

const installed = (it) =>
  it.page.waitForFunction(() => navigator.serviceWorker.controller, { timeout: 60_000 });
const problem = (it) =>
  it.page.waitForSelector("#problem:not(:empty)").then((p) => p.evaluate((p) => p.textContent));

scene(
  "once installed it works with no connection, coach and dictionary too",
  async ({ host, player }) => {
    const it = await player();
    await it.open(host.secure);
    await installed(it);
    const session = await it.page.createCDPSession();
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    host.fails = () => true;
    await it.page.goto("about:blank");
    await it.open(`${host.secure}#wordle`);
    await it.see("Guess 1 of 6");
    await it.keys("Control+i");
    await it.press("Go ahead");
    await it.see(/words left/);
    await it.letters((await it.setup("wordle")).answer);
    await it.keys("Enter");
    await it.see(
      /^(noun|verb|adjective|adverb|pronoun|preposition|conjunction|determiner|number|interjection)\b/,
    );
  },
);

scene("a new version arrives whole, and the round goes on", async ({ host, player, scratch }) => {
  const old = readdirSync(SITE).find((name) => name.startsWith("app-"));
  const next = join(scratch, "next");
  cpSync(SITE, next, { recursive: true });
  renameSync(join(next, old), join(next, "app-next"));
  for (const path of ["index.html", "service-worker.js"].map((name) => join(next, name))) {
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(old, "app-next"));
  }
  const it = await player();
  const folders = () =>
    it.page.evaluate(() => [
      ...new Set(
        performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app-\w+/) ?? []),
      ),
    ]);
  const update = () =>
    it.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      while (installing?.state === "installing")
        await new Promise((resolve) => setTimeout(resolve, 50));
    });
  await it.open(`${host.secure}#wordle`);
  await installed(it);
  await it.letters("XYLEM");
  await it.keys("Enter");
  await it.see("Guess 2 of 6");

  Object.assign(host, { folder: next, served: [], fails: (path) => path.endsWith(".wasm") });
  await update();
  await it.reload();
  assert.deepEqual(await folders(), [old], "half a version is not used");

  host.fails = () => false;
  await eventually(
    () =>
      update().then(() =>
        it.page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting),
      ),
    () => "The new version never came",
  );
  await it.reload();
  // The page starts itself again once the new version has taken over.
  const isNew = () =>
    folders().then(
      (used) => used.includes("app-next"),
      () => false,
    );
  await eventually(isNew, () => "The old version stayed");
  await it.see("Guess 2 of 6");
  assert.deepEqual(await folders(), ["app-next"]);
  assert.ok(
    !host.served.some((path) => path.startsWith("data-")),
    "unchanged data is not fetched again",
  );
});

scene("a failed download says so, and can be tried again", async ({ host, player }) => {
  const it = await player(PHONE);
  host.fails = (path) => path.endsWith(".wasm");
  await it.page.goto(`${host.plain}#wordle`);
  assert.match(await problem(it), /could not be downloaded/);
  await it.picture("failed-download");
  host.fails = () => false;
  it.faults.length = 0;
  await it.page.tap("#again");
  await it.see("Guess 1 of 6");
});

scene("a meaning that failed to come is fetched again", async ({ host, player }) => {
  const it = await player();
  host.fails = (path) => path.includes("definitions");
  await it.open(`${host.plain}#wordle`);
  await it.see("Guess 1 of 6");
  await it.letters((await it.setup("wordle")).answer);
  await it.keys("Enter");
  await it.see(/The word was/);
  host.fails = () => false;
  await it.see(
    /^(noun|verb|adjective|adverb|pronoun|preposition|conjunction|determiner|number|interjection)\b/,
  );
  it.faults.length = 0;
});

scene("with no WebGL it says so", async ({ host, player }) => {
  const it = await player();
  await it.page.evaluateOnNewDocument(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind);
    };
  });
  await it.page.goto(host.plain);
  assert.match(await problem(it), /WebGL/);
  await it.page.waitForSelector("#again", { visible: true });
});

scene("the content policy refuses inline scripts and other hosts", async ({ host, player }) => {
  const it = await player();
  await it.open(host.plain);
  const refused = await it.page.evaluate(async (other) => {
    const directives = [];
    addEventListener("securitypolicyviolation", (event) =>
      directives.push(event.effectiveDirective),
    );
    document.head.append(Object.assign(document.createElement("script"), { text: "1" }));
    await fetch(other, { mode: "no-cors" }).catch(() => undefined);
    await new Promise((resolve) => setTimeout(resolve, 100));
    return directives;
  }, host.secure);
  assert.deepEqual(refused, ["script-src-elem", "connect-src"]);
  it.faults.length = 0;
});
