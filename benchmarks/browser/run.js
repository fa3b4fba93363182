// Measures the site in target/web, in Chromium. docs/performance.md has the method.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launch } from "../../.ci/browser/steps/browser.js";
import { SITE, startHost } from "../../.ci/browser/steps/host.js";
import { PHONE, Player } from "../../.ci/browser/steps/player.js";

/** @typedef {{name: string, request: string, time: number, reply: string}} Search */

const NATIVE = join(SITE, "../release/examples/searches");
const TURNS = 5;

const [host, browser] = await Promise.all([startHost(), launch()]);
const player = await Player.at(browser, PHONE);
const { page } = player;

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function size() {
  await player.open(host.plain);
  const early = await page.evaluate(() => {
    const usable = performance.getEntriesByName("usable")[0].startTime;
    const fetched = performance.getEntriesByType("resource").filter((it) => it.startTime < usable);
    return fetched.map(({ name }) => name.slice(location.href.length));
  });
  const bytes = ["index.html", ...early].map(
    (path) => gzipSync(readFileSync(join(SITE, path))).length,
  );
  const total = bytes.reduce((sum, more) => sum + more);
  console.log(`Fetched for the home screen, gzipped: ${(total / 1e6).toFixed(2)} MB`);
}

async function secondVisit() {
  await player.open(host.secure);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.emulateCPUThrottling(4);
  const times = [];
  for (let turn = 0; turn < TURNS; turn++) {
    await page.goto("about:blank");
    await page.goto(host.secure);
    await page.waitForSelector("#cover[hidden]");
    times.push(await page.evaluate(() => performance.getEntriesByName("usable")[0].startTime));
  }
  await page.emulateCPUThrottling(null);
  console.log(`A second visit, with the CPU slowed four times: ${median(times).toFixed(0)} ms`);
}

async function still() {
  await player.open(host.plain);
  await sleep(3000);
  const frames = async () => Number(await page.evaluate("page.frames()"));
  const before = await frames();
  await sleep(10_000);
  console.log(`Frames of a still screen in ten seconds: ${(await frames()) - before}`);
}

/** The longest that the page's own thread is held while 100,000 words are read, and then kept. */
async function longList() {
  const path = join(SITE, "../long-list.txt");
  /** @param {number} at */
  const word = (at) =>
    [...(1e8 + 7919 * at).toString(20)].map((digit) => "abcdefghiklmnoprstuw"[parseInt(digit, 20)]);
  writeFileSync(path, Array.from({ length: 100_000 }, (_, at) => word(at).join("")).join("\n"));
  await player.open(host.plain);
  await player.tap("Word Lists");
  /** @param {() => Promise<unknown>} step */
  const longestTask = async (step) => {
    const tasks = await page.evaluateHandle(() => {
      const seen = [0];
      new PerformanceObserver((list) =>
        seen.push(...list.getEntries().map((task) => task.duration)),
      ).observe({ type: "longtask" });
      return seen;
    });
    await step();
    await sleep(1000);
    return tasks.evaluate((seen) => Math.max(...seen));
  };
  const [chooser] = await Promise.all([page.waitForFileChooser(), player.tap("Choose a file…")]);
  const reading = await longestTask(() =>
    chooser.accept([path]).then(() => player.see(/to play$/)),
  );
  const keeping = await longestTask(() =>
    player.tap("Keep").then(() => player.see(/^long-list: /)),
  );
  console.log(`The page is held by 100,000 words: ${reading} ms to read, ${keeping} ms to keep`);
}

/** Runs in the page, on a new worker. @param {string} folder
 * @param {{name: string, request: string}[]} searches @param {string[]} bookParts Their addresses. */
async function inWorker(folder, searches, bookParts = []) {
  const book = await Promise.all(
    bookParts.map(async (part) => new Uint8Array(await (await fetch(part)).arrayBuffer())),
  );
  const module = await WebAssembly.compile(
    await (await fetch(`${folder}/worker.wasm`)).arrayBuffer(),
  );
  const results = [];
  // The first pass lets the browser optimise the code, as a first hint would.
  for (let pass = 0; pass < 2; pass++) {
    const worker = new Worker(`${folder}/worker.js`, { type: "module" });
    worker.postMessage({ module, book: book.length > 0 ? book : undefined });
    results.length = 0;
    for (const { name, request } of searches) {
      const start = performance.now();
      let reply = "";
      await new Promise((ended) => {
        worker.onmessage = ({ data }) => {
          if (data === null) ended(undefined);
          else reply = data;
        };
        worker.postMessage({ name, request });
      });
      results.push({ time: performance.now() - start, reply });
    }
    worker.terminate();
  }
  return results;
}

async function searches() {
  await player.open(host.plain);
  const folder = readdirSync(SITE).find((name) => name.startsWith("app-")) ?? "";
  /** @type {{native: Search[], web: {time: number, reply: string}[]}[]} */
  const turns = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const lines = execFileSync("taskset", ["--cpu-list", "0", NATIVE], { encoding: "utf8" });
    const native = lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const web = await page.evaluate(inWorker, folder, native);
    assert.deepEqual(
      web.map(({ reply }) => reply),
      native.map(({ reply }) => reply),
    );
    turns.push({ native, web });
  }
  for (const name of new Set(turns[0].native.map((search) => search.name))) {
    /** @param {"native" | "web"} side */
    const total = (side) =>
      turns[0].native
        .map((search, at) =>
          search.name === name ? Math.min(...turns.map((turn) => turn[side][at].time)) : 0,
        )
        .reduce((sum, more) => sum + more);
    const [native, web] = [total("native"), total("web")];
    console.log(
      `${name}: ${web.toFixed(0)} ms against ${native.toFixed(0)}: ${(web / native).toFixed(2)}`,
    );
  }
}

/** Seven columns of the slowest position known, with the book, from a new worker's start. */
async function slowest() {
  await player.open(host.plain);
  const [app, data] = ["app-", "data-"].map(
    (kind) => readdirSync(SITE).find((name) => name.startsWith(kind)) ?? "",
  );
  const [sides, heights] = [[0, 0], Array(7).fill(0)];
  for (const [move, digit] of [..."3555533371671"].entries()) {
    const column = Number(digit) - 1;
    sides[move % 2] += 2 ** (7 * column + heights[column]++);
  }
  const search = { name: "connect-four-solver", request: JSON.stringify({ Columns: { sides } }) };
  const book = [`${data}/book-opening`, `${data}/book-rest`];
  const times = [];
  for (let turn = 0; turn < TURNS; turn++)
    times.push((await page.evaluate(inWorker, app, [search], book))[0].time);
  console.log(`The slowest position, with the book: ${Math.min(...times).toFixed(0)} ms`);
}

const wanted = process.argv.slice(2);
try {
  for (const part of [size, secondVisit, still, searches, slowest, longList]) {
    if (wanted.length === 0 || wanted.includes(part.name)) await part();
  }
} finally {
  await browser.close();
  host.close();
}
