// Runs each search in a Web Worker. A worker that has finished is kept for the next search of its
// kind, with what it has learnt.

import { fail } from "./cover.js";
import { dataFile, dataFileTried } from "./downloads.js";
import { searchReplied } from "./parlour.js";

const SOLVER = "connect-four-solver";

/** @typedef {{worker: Worker, bookParts: number}} Searcher */

/** @type {Map<string, Searcher>} */
const idle = new Map();
/** @type {Map<number, Searcher>} */
const busy = new Map();
let lastId = 0;
/** @type {() => Searcher} */
let spawn;

/**
 * Workers start from memory, so they need no connection and keep the page's content policy.
 * @param {WebAssembly.Module} module
 * @param {BlobPart} script
 */
export function prepareSearches(module, script) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  spawn = () => {
    const worker = new Worker(address, { type: "module" });
    worker.onerror = fail;
    worker.postMessage({ module });
    return { worker, bookParts: 0 };
  };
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

/** @param {string} name @param {string} request */
export function startSearch(name, request) {
  const id = ++lastId;
  const searcher = idle.get(name) ?? spawn();
  idle.delete(name);
  busy.set(id, searcher);
  searcher.worker.onmessage = ({ data: reply }) => {
    if (reply === null && busy.delete(id)) {
      idle.get(name)?.worker.terminate();
      idle.set(name, searcher);
    }
    searchReplied(id, reply);
  };
  const ready = name === SOLVER ? sendBook(searcher) : Promise.resolve();
  ready.then(() => searcher.worker.postMessage({ name, request }));
  return id;
}

/** @param {number} id */
export function stopSearch(id) {
  busy.get(id)?.worker.terminate();
  busy.delete(id);
}
