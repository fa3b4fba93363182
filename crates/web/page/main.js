// Starts Parlour, and gathers what `src/page.rs` calls.

import { followAddress, showPlace, takeAddress, takeDismissal } from "./address.js";
import { fail, hideCover, showProgress } from "./cover.js";
import { DOWNLOAD_FAILED, dataFile, fetchBytes } from "./downloads.js";
import { chooseFile, copy, download } from "./files.js";
import { isStorageLasting, journalHasNews, writeJournal } from "./journal.js";
import { keepFieldInView, takeShortcuts } from "./keyboard.js";
import { takeActions, updateMirror } from "./mirror.js";
import { installOffline, takeNewVersion } from "./offline.js";
import init, { start } from "./parlour.js";
import { rasterise } from "./pictures.js";
import { prepareSearches, startSearch, stopSearch } from "./searches.js";
import { allowSoundOnInput, playEffect, startMusic } from "./sound.js";
import { canSpeak, speak } from "./voice.js";

let hasUnsaved = false;
let frames = 0;

/** @param {boolean} isUnsaved @param {boolean} isDark */
function frameShown(isUnsaved, isDark) {
  hasUnsaved = isUnsaved;
  document.documentElement.style.colorScheme = isDark ? "dark" : "light";
  keepFieldInView();
  frames += 1;
  if (frames === 1) {
    hideCover();
    performance.mark("usable");
    prepareSearches().then(installOffline, installOffline);
  }
}

const page = {
  canSpeak,
  chooseFile,
  copy,
  dataFile,
  download,
  frameShown,
  isStorageLasting,
  journalHasNews,
  playEffect,
  rasterise,
  showPlace,
  speak,
  startMusic,
  startSearch,
  stopSearch,
  takeActions,
  takeAddress,
  takeDismissal,
  updateMirror,
  writeJournal,
  frames: () => frames,
  languages: () => navigator.languages,
  nextTask: () => new Promise((resolve) => setTimeout(resolve)),
  site: () => new URL(".", location.href).href,
  now: () => performance.now(),
  /** @param {string} address */
  openPage: (address) => void open(address, "_blank", "noreferrer"),
};
Object.assign(globalThis, { page });

async function run() {
  showProgress(undefined);
  await takeNewVersion();
  const code = await fetchBytes("parlour.wasm", showProgress).catch(() =>
    Promise.reject(DOWNLOAD_FAILED),
  );
  const module = await WebAssembly.compile(code).catch(() =>
    Promise.reject("This browser is too old for Parlour, or the download was damaged."),
  );
  await init({ module_or_path: module });
  takeShortcuts();
  followAddress();
  allowSoundOnInput();
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
  canvas.addEventListener("webglcontextlost", () => fail("The browser has stopped drawing."));
  await start(canvas);
}

addEventListener("beforeunload", (event) => hasUnsaved && event.preventDefault());
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && fail(error));
run().catch(fail);
