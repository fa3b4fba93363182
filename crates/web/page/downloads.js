// Fetching the program, and the data that comes later.

import { wake } from "./parlour.js";
import SIZES from "./sizes.js";

export const DOWNLOAD_FAILED = "Parlour could not be downloaded. Is this device online?";
/** The milliseconds before a data file that failed is asked for again. */
const RETRY = 5000;

const dataFolder = new URL(document.body.dataset.files ?? "", document.baseURI);
/** @type {Map<string, {bytes?: Uint8Array, coming: Promise<unknown>}>} */
const data = new Map();

/**
 * Fetches one of the site's files. One that is cut short, or is a network's sign-in page, fails.
 * @param {string} name
 * @param {(share: number) => void} [onProgress]
 * @param {string | URL} folder
 */
export async function fetchBytes(name, onProgress, folder = import.meta.url) {
  const { ok, body } = await fetch(new URL(name, folder));
  const bytes = new Uint8Array(SIZES[name]);
  let length = 0;
  /** @param {Uint8Array} chunk */
  const write = (chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
    onProgress?.(length / bytes.length);
  };
  if (ok) await body?.pipeTo(new WritableStream({ write }));
  if (length !== bytes.length) throw new Error(`${name} did not come whole`);
  return bytes;
}

/** @param {string} name */
function ask(name) {
  const forget = () => {
    data.delete(name);
    wake();
  };
  const file = data.get(name) ?? {
    coming: fetchBytes(name, undefined, dataFolder).then(
      (bytes) => {
        data.set(name, { ...file, bytes });
        wake();
      },
      () => setTimeout(forget, RETRY),
    ),
  };
  data.set(name, file);
  return file;
}

/** A data file, if it has come. Asking starts to fetch it. @param {string} name */
export function dataFile(name) {
  return ask(name).bytes;
}

/** Waits until a data file has come or failed. @param {string} name */
export async function dataFileTried(name) {
  await ask(name).coming;
}
