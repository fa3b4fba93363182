// Runs each search in a Web Worker. A worker that has finished is kept for the next search of its
// kind, with what it has learnt.

import { fail } from "./cover.js";
import { DOWNLOAD_FAILED, dataFile, dataFileTried, fetchBytes } from "./downloads.js";
import { searchReplied } from "./parlour.js";

const SOLVER = "connect-four-solver";

/** @typedef {{worker: Worker, bookParts: number}} Searcher */

/** @type {Map<string, Searcher>} */
const idle = new Map();
/** The searches that are wanted, each with its worker once it has one. @type {Map<number, Searcher | undefined>} */
const busy = new Map();
let lastId = 0;
/** @type {Promise<{script: string, module: WebAssembly.Module}> | undefined} */
let code;

/** Workers start from memory, so they need no connection and keep the page's content policy. */
async function fetchCode() {
  const [script, module] = await Promise.all([fetchBytes("worker.js"), fetchBytes("worker.wasm")]);
  return {
    script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })),
    module: await WebAssembly.compile(module),
  };
}

/** Fetches the workers' code, unless it has come. */
export function prepareSearches() {
  code ??= fetchCode().catch(() => {
    code = undefined;
    throw DOWNLOAD_FAILED;
  });
  return code;
}

async function spawn() {
  const { script, module } = await prepareSearches();
  const worker = new Worker(script, { type: "module" });
  worker.onerror = fail;
  worker.postMessage({ module });
  return { worker, bookParts: 0 };
}

/**
 * Waits only for the first eight discs, which are the slowest to solve. The rest is used once it has
 * come.
 * @param {Searcher} searcher
 */
async function sendBook(searcher) {
  await dataFileTried("book-opening");
  const opening = dataFile("book-opening");
  const parts = [opening, opening && dataFile("book-rest")].filter((part) => part !== undefined);
  if (parts.length > searcher.bookParts) searcher.worker.postMessage({ book: parts });
  searcher.bookParts = parts.length;
}

/** @param {number} id @param {string} name @param {string} request */
async function run(id, name, request) {
  const kept = idle.get(name);
  idle.delete(name);
  const searcher = kept ?? (await spawn());
  if (!busy.has(id)) return searcher.worker.terminate();
  busy.set(id, searcher);
  searcher.worker.onmessage = ({ data: reply }) => {
    if (reply === null && busy.delete(id)) {
      idle.get(name)?.worker.terminate();
      idle.set(name, searcher);
    }
    searchReplied(id, reply);
  };
  if (name === SOLVER) await sendBook(searcher);
  searcher.worker.postMessage({ name, request });
}

/** @param {string} name @param {string} request */
export function startSearch(name, request) {
  busy.set(++lastId, undefined);
  run(lastId, name, request).catch(fail);
  return lastId;
}

/** @param {number} id */
export function stopSearch(id) {
  busy.get(id)?.worker.terminate();
  busy.delete(id);
}
