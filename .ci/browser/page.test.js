// The game as a page: addresses, screen readers, keyboards, the clipboard, sound and workers.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, PHONE } from "./steps/player.js";
import { scene } from "./steps/scene.js";

scene("Back and Forward move between games, and Quit goes home", async ({ host, player }) => {
  const it = await player();
  await it.open(host.plain);
  await it.press("Play Wordle");
  await it.see("Guess 1 of 6");
  assert.equal(await it.page.title(), "Wordle – Parlour");
  await it.page.goBack();
  await it.see(/^(Play|Continue) Hangman$/);
  await it.page.goForward();
  await it.see("Guess 1 of 6");
  await it.keys("Alt+t");
  assert.ok((await it.see("Close")).isInDialog, "the score table is a dialog");
  await it.keys("Escape", "Alt+q");
  await it.see(/^(Play|Continue) Hangman$/);
  assert.equal(it.page.url(), host.plain);
});

scene("Back closes a dialog before it leaves a game", async ({ host, player }) => {
  const it = await player();
  const isCovered = async () => (await it.things()).some((thing) => thing.isInDialog);
  const uncovered = () =>
    eventually(
      async () => !(await isCovered()),
      () => "The dialog stayed",
    );
  await it.open(host.plain);
  await it.press("Play Hangman");
  await it.see(/^Pattern: /);
  for (const close of [() => it.page.evaluate(() => history.back()), () => it.keys("Escape")]) {
    await it.keys("F1");
    await it.see("How to play Hangman");
    await close();
    await uncovered();
    assert.equal(it.page.url(), `${host.plain}#hangman`);
  }
  await it.page.evaluate(() => history.back());
  await it.see("Play Scrabble");
});

scene(
  "the browser's own accessibility tree has roles, names, states, focus and actions",
  async ({ host, player }) => {
    const it = await player();
    const find = async (wanted) => {
      const all = (node) => [node, ...(node.children ?? []).flatMap(all)];
      const tree = await it.page.accessibility.snapshot({ interestingOnly: false });
      return all(tree).find((node) =>
        Object.entries(wanted).every(([key, value]) => node[key] === value),
      );
    };
    const sees = (wanted) =>
      eventually(
        () => find(wanted),
        () => `No ${JSON.stringify(wanted)}`,
      );
    const activate = async (wanted) =>
      (await (await sees(wanted)).elementHandle()).evaluate((element) => element.click());
    await it.open(host.plain);
    await activate({ role: "button", name: "Play Wordle" });
    await activate({ role: "button", name: "X" });
    await it.see(/^Row 1, tile 1.*X/);
    await activate({ role: "button", name: "Enter" });
    await it.page.waitForFunction(() =>
      /letters/.test(document.querySelector("[aria-live]").textContent),
    );
    await it.keys("Control+,");
    await sees({ role: "dialog", name: "Parlour Settings", modal: true });
    await sees({ role: "tab", name: "Look", selected: true });
    await activate({ role: "checkbox", name: "Less motion", checked: false });
    const box = await sees({ role: "checkbox", name: "Less motion", checked: true });
    await (await box.elementHandle()).focus();
    await eventually(
      async () => (await it.see("Less motion")).hasFocus,
      () => "The focus did not follow",
    );
    await it.keys("Space");
    await sees({ role: "checkbox", name: "Less motion", checked: false });
  },
);

scene("a text field brings up a phone's keyboard, and stays above it", async ({ host, player }) => {
  const it = await player(PHONE);
  await it.open(`${host.plain}#hangman`);
  await it.see(/^Pattern: /);
  assert.equal(await it.page.evaluate(() => document.activeElement.tagName), "CANVAS");
  await it.page.goto(`${host.plain}#scrabble`);
  await it.press("Start");
  await it.fill("Player 2", "Søren");
  assert.equal((await it.see("Player 2")).value, "Søren");
  // No browser here has a keyboard on its screen, so the viewport is told that one has come up.
  await it.page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 150 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  const { y } = await it.see("Player 2");
  assert.ok(y > 22 && y < 150 - 22, `${y}`);
});

scene("a long menu stays where a finger has moved it", async ({ host, player }) => {
  const it = await player(PHONE);
  await it.page.setViewport({ ...it.page.viewport(), width: 640, height: 360 });
  await it.open(`${host.plain}#connect-four`);
  await it.tap("Game");
  const { x } = await it.see("New Game");
  for (let swipe = 0; swipe < 2; swipe++) {
    await it.page.touchscreen.touchStart(x, 290);
    for (let y = 270; y > 70; y -= 20) await it.page.touchscreen.touchMove(x, y);
    await it.page.touchscreen.touchEnd();
    await sleep(1500);
  }
  const { y } = await it.see("Parlour Settings");
  assert.ok(y < 360 - 22, `${y}`);
  await it.tap("Parlour Settings");
  await it.see("Appearance");
});

async function withControl({ page: { keyboard } }, key, command) {
  await keyboard.down("Control");
  await keyboard.press(key, { commands: [command] });
  await keyboard.up("Control");
}

scene("copying and pasting work over plain HTTP", async ({ host, player }) => {
  const it = await player();
  await it.open(`${host.plain}#connect-four`);
  await it.press("Single Player");
  await it.fill("Your name", "North");
  await it.press("Start");
  await it.see("North to move");
  await it.keys("4");
  await it.see(/^Computer plays/);
  await withControl(it, "c", "Copy");
  await it.see(/^Copied/);
  await it.frame();
  const reader = await player(undefined, it.page.browserContext());
  await it.page
    .browserContext()
    .overridePermissions(new URL(host.secure).origin, ["clipboard-read"]);
  await reader.open(host.secure);
  assert.match(await reader.page.evaluate(() => navigator.clipboard.readText()), /^4\d$/);
  await it.page.bringToFront();
  await withControl(it, "v", "Paste");
  await it.see(/position/i);
});

scene(
  "effects and music are played, and a still screen draws nothing",
  async ({ host, player }) => {
    const it = await player();
    await it.page.evaluateOnNewDocument(() => {
      const { start } = AudioBufferSourceNode.prototype;
      globalThis.played = [];
      AudioBufferSourceNode.prototype.start = function (when) {
        const peak = this.buffer
          .getChannelData(0)
          .reduce((most, sample) => Math.max(most, sample), 0);
        played.push({ isMusic: when > 0, peak, state: this.context.state });
        start.call(this, when);
      };
    });
    const heard = (isMusic) =>
      it.page.waitForFunction(
        (wanted) =>
          played.some((it) => it.isMusic === wanted && it.peak > 0.005 && it.state === "running"),
        {},
        isMusic,
      );
    await it.open(`${host.plain}#wordle`);
    await it.letters("XYL");
    await heard(false);
    await it.page.goto(`${host.plain}#connect-four`);
    await heard(true);
    await it.page.goto(`${host.plain}#`);
    await it.see("Play Scrabble");
    const frames = () => it.page.evaluate(() => page.frames());
    const isStill = async () => (await frames()) === (await sleep(2000).then(frames));
    await eventually(isStill, () => "Frames are still drawn");
  },
);

scene(
  "a search runs in a worker, and is stopped when nobody wants it",
  async ({ host, player }) => {
    const it = await player();
    // With no book, the empty board takes a long time.
    host.fails = (path) => path.includes("book");
    await it.open(`${host.plain}#connect-four`);
    await it.press("Single Player");
    await it.fill("Your name", "North");
    await it.press("Start");
    await it.see("North to move");
    await it.tap("Hint");
    await it.tap("Go ahead");
    await eventually(
      () => it.page.workers().length === 1,
      () => "No worker started",
    );
    await it.page.goto(`${host.plain}#`);
    await it.see("Play Scrabble");
    await eventually(
      () => it.page.workers().length === 0,
      () => "The worker went on",
    );
    it.faults.length = 0;
  },
);
