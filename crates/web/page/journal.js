// The store's journal: numbered entries in IndexedDB, which all tabs share. A transaction is the only
// lock, since a page over plain HTTP has no other.

import { wake } from "./parlour.js";

/** Sites on one host keep their data apart. */
const NAME = `parlour ${new URL(".", document.baseURI).pathname}`;
const ENTRIES = "entries";
/** The milliseconds between tries while writing fails, and that one try may take. */
const [RETRY, PATIENCE] = [2000, 10000];

const tabs = new BroadcastChannel(NAME);
/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** The number of the last entry that this tab knows of. */
let seen = 0;
let hasNews = false;
let hasFailed = false;
let isLasting = false;
let hasAskedToLast = false;

function expectNews() {
  hasNews = true;
  if (database && !document.hidden) wake();
}
tabs.onmessage = expectNews;
// A tab that was frozen has missed the messages.
document.addEventListener("visibilitychange", expectNews);
navigator.storage?.persisted().then((answer) => {
  isLasting = answer;
});

export const journalHasNews = () => hasNews && !document.hidden;
export const isStorageLasting = () => isLasting;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(ENTRIES);
  return answer(request);
}

/** @param {Uint8Array[]} entries @param {Uint8Array | undefined} snapshot @param {boolean} isStrict */
async function write(entries, snapshot, isStrict) {
  database ??= open();
  const mode = entries.length > 0 ? "readwrite" : "readonly";
  const durability = isStrict ? "strict" : "relaxed";
  const transaction = (await database).transaction(ENTRIES, mode, { durability });
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const store = transaction.objectStore(ENTRIES);
  const add = async () => {
    let last = Number((await answer(store.openKeyCursor(null, "prev")))?.key ?? 0);
    const isBehind = last !== seen;
    const replaces = snapshot !== undefined && !isBehind;
    if (replaces) store.clear();
    for (const entry of replaces ? [snapshot] : entries) store.add(entry, ++last);
    return { last, all: isBehind ? await answer(store.getAll()) : undefined };
  };
  const [added] = await Promise.all([add(), committed]);
  return added;
}

/**
 * Adds entries, all or none. It gives the whole journal if another tab has written meanwhile, and
 * fails with words for the player.
 * @param {Uint8Array[]} entries
 * @param {Uint8Array | undefined} snapshot To replace the journal, if no other tab has written.
 * @param {boolean} isStrict Whether to wait for the disk itself.
 */
export async function writeJournal(entries, snapshot, isStrict) {
  if (hasFailed) await new Promise((resolve) => setTimeout(resolve, RETRY));
  hasNews = false;
  try {
    /** @type {Promise<never>} */
    const late = new Promise((_, reject) => setTimeout(reject, PATIENCE, { name: "TimeoutError" }));
    const { last, all } = await Promise.race([write(entries, snapshot, isStrict), late]);
    seen = last;
    hasFailed = false;
    if (entries.length > 0) tabs.postMessage("written");
    if (isStrict) askToLast();
    return all;
  } catch (error) {
    hasFailed = true;
    database = undefined;
    throw causeOf(/** @type {{name?: string} | null} */ (error)?.name);
  }
}

/** @param {string | undefined} name */
function causeOf(name) {
  if (name === "QuotaExceededError") return "it is full";
  if (name === "TimeoutError") return "it is not answering";
  return "Parlour is not allowed to use it";
}

/** Some browsers put the question to the player, so it waits until there is a result to keep. */
async function askToLast() {
  if (hasAskedToLast) return;
  hasAskedToLast = true;
  isLasting = (await navigator.storage?.persist()) ?? false;
}
