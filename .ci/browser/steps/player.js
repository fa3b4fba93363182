// Someone at a tab, who finds things by the names that a screen reader is given.

import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {string | RegExp} Name The whole of a name. */

export const DESKTOP = { width: 1060, height: 760 };
export const PHONE = { width: 390, height: 700, hasTouch: true, isMobile: true };
const PATIENCE = 1000 * Number(process.env.PATIENCE ?? 60);

/** Waits until `find` gives something.
 * @template T @param {() => Promise<T> | T} find @param {() => Promise<string> | string} complaint */
export async function eventually(find, complaint) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(40)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(await complaint());
}

/** @param {Name} wanted @param {string} name */
const matches = (wanted, name) =>
  typeof wanted === "string" ? wanted === name : wanted.test(name);

export class Player {
  /** What the page has complained of, and any request to another host. @type {string[]} */
  faults = [];

  /** @param {import("puppeteer-core").Page} page @param {boolean} hasTouch */
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
  }

  /** @param {{newPage(): Promise<import("puppeteer-core").Page>}} browser
   * @param {import("puppeteer-core").Viewport} screen */
  static async at(browser, screen) {
    const player = new Player(await browser.newPage(), screen.hasTouch ?? false);
    const { page, faults } = player;
    await page.setViewport(screen);
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      if (!/^data:|^(blob:)?http:\/\/(localhost|school\.test):/.test(request.url()))
        faults.push(request.url());
    });
    return player;
  }

  /** @param {string} address */
  async open(address) {
    await this.page.goto(address);
    await this.see(/./);
  }

  async reload() {
    await this.page.reload();
    await this.see(/./);
  }

  /** All that can be read, with what is under a dialog left out. */
  things() {
    return this.page.evaluate(() => {
      const focus = document.activeElement?.getAttribute("aria-activedescendant");
      const dialog = [...document.querySelectorAll("#mirror [aria-modal]")].at(-1);
      return [...document.querySelectorAll("#mirror [role], #said p")].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return {
          name: element.getAttribute("aria-label") ?? element.textContent ?? "",
          value: element.textContent,
          x: x + width / 2,
          y: y + height / 2,
          hasFocus: element.id === focus,
          isControl: element.matches(":not([role=paragraph], [role=dialog], [aria-disabled], p)"),
          isInDialog: dialog?.contains(element) ?? false,
        };
      });
    });
  }

  /** @param {Name} wanted @param {boolean} isControl */
  see(wanted, isControl = false) {
    const find = async () => {
      const all = await this.things().catch(() => []);
      const found = all.filter((it) => matches(wanted, it.name) && (it.isControl || !isControl));
      return found.find((it) => it.isInDialog) ?? found.at(-1);
    };
    return eventually(find, async () => {
      await this.picture("failure");
      return `Never saw ${wanted} among: ${(await this.things()).map((it) => it.name).join(" | ")}`;
    });
  }

  /** Taps it, or with no touch screen reaches it by Tab and presses Enter. @param {Name} wanted */
  async press(wanted) {
    if (this.hasTouch) return this.tap(wanted);
    await this.tabTo(wanted);
    await this.keys("Enter");
  }

  /** Touches or clicks it, once it has stopped moving. @param {Name} wanted */
  async tap(wanted) {
    let last = await this.see(wanted, true);
    const isStill = async () => {
      await this.frame();
      const [before, now] = [last, await this.see(wanted, true)];
      last = now;
      return before.x === now.x && before.y === now.y;
    };
    await eventually(isStill, () => `${wanted} kept moving`);
    await (this.hasTouch
      ? this.page.touchscreen.tap(last.x, last.y)
      : this.page.mouse.click(last.x, last.y));
    await this.frame();
  }

  /** @param {Name} wanted */
  async tabTo(wanted) {
    await this.see(wanted, true);
    const passed = [];
    while (passed.length < 80) {
      const focused = (await this.things()).find((it) => it.hasFocus);
      if (focused && matches(wanted, focused.name)) return;
      passed.push(focused?.name);
      await this.keys("Tab");
    }
    throw new Error(`Tab never reached ${wanted}, only ${passed.join(" | ")}`);
  }

  /** Presses each key, such as "Enter" or "Control+z". @param {string[]} keys */
  async keys(...keys) {
    for (const chord of keys) {
      const names = /** @type {import("puppeteer-core").KeyInput[]} */ (chord.split("+"));
      for (const name of names) await this.page.keyboard.down(name);
      for (const name of names.reverse()) await this.page.keyboard.up(name);
      await this.frame();
    }
  }

  /** Types into a field, as a phone's keyboard or a real one does. @param {Name} field @param {string} text */
  async fill(field, text) {
    await (this.hasTouch ? this.tap(field) : this.tabTo(field));
    await this.page.waitForFunction(() => document.activeElement instanceof HTMLInputElement);
    await (this.hasTouch ? this.page.keyboard.sendCharacter(text) : this.page.keyboard.type(text));
    await this.frame();
  }

  /** Plays letters by the keys on the screen, or by the real ones. @param {string} letters */
  async letters(letters) {
    for (const letter of letters)
      await (this.hasTouch ? this.tap(letter) : this.keys(letter.toLowerCase()));
  }

  /** Waits until the game has taken what was done, and the focus has followed. */
  frame() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** The setup of the round that was stored last, which holds its answer. @param {string} game */
  async setup(game) {
    const entries = await this.page.evaluate(async () => {
      /** @param {IDBRequest} request */
      const answer = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await answer(indexedDB.open(`parlour ${location.pathname}`));
      /** @type {Uint8Array[]} */
      const all = await answer(database.transaction("entries").objectStore("entries").getAll());
      database.close();
      return all
        .map((entry) => new TextDecoder().decode(entry))
        .filter((entry) => entry[0] === "C");
    });
    const records = entries.map((entry) => JSON.parse(entry.slice(2)).round?.record);
    return records.findLast((record) => record && (record.game ?? record.header?.game) === game)
      .setup;
  }

  /** Saves a picture in target/browser-pictures. @param {string} name */
  async picture(name) {
    const folder = new URL("../../../target/browser-pictures/", import.meta.url).pathname;
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: `${folder}${name}.png` });
  }
}
