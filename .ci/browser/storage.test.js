// Nothing that was shown is lost: in two tabs, with storage full or refused, and between devices.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { desktopIn } from "./steps/desktop.js";
import { DESKTOP, eventually } from "./steps/player.js";
import { scene } from "./steps/scene.js";

async function guess(it, word) {
  await it.page.bringToFront();
  await it.frame();
  await it.page.keyboard.type(word.toLowerCase());
  await it.keys("Enter");
}

async function choose(it, path, ask) {
  const [chooser] = await Promise.all([it.page.waitForFileChooser(), ask()]);
  await chooser.accept([path]);
}

const downloaded = (scratch, ending) =>
  eventually(
    () => readdirSync(scratch).find((name) => name.endsWith(ending)),
    () => `No ${ending} came`,
  );

scene(
  "two tabs play different games and the same one, and lose nothing",
  async ({ host, player }) => {
    const first = await player();
    await first.open(`${host.plain}#wordle`);
    await guess(first, "XYLEM");
    await first.see("Guess 2 of 6");
    const second = await player(DESKTOP, first.page.browserContext());
    await second.open(`${host.plain}#wordle`);
    await guess(second, "FJORD");
    await second.see("Guess 3 of 6");
    await second.page.goto(`${host.plain}#hangman`);
    await second.see(/^Pattern: /);
    await second.letters("Q");
    const { name: chances } = await second.see(/^Chances left: /);

    // The first tab has fallen behind, so its next move only brings it up to date. It reads the
    // journal as it comes forward, and a read that is asked for later ends later.
    await first.page.bringToFront();
    await first.frame();
    await first.setup("wordle");
    await guess(first, "NYMPH");
    await first.see("Guess 3 of 6");
    await first.keys(...Array(5).fill("Backspace"));
    await guess(first, "NYMPH");
    await first.see("Guess 4 of 6");
    await second.page.close();
    await first.reload();
    for (const tile of [/^Row 1, tile 1, X/, /^Row 2, tile 1, F/, /^Row 3, tile 1, N/])
      await first.see(tile);
    await first.page.goto(`${host.plain}#hangman`);
    await first.see(chances);
  },
);

scene("a move is not shown until it is stored", async ({ host, player }) => {
  const it = await player();
  await it.open(`${host.plain}#wordle`);
  await it.see("Guess 1 of 6");
  await it.page.evaluate(() => {
    const write = page.writeJournal;
    const released = new Promise((resolve) => Object.assign(globalThis, { release: resolve }));
    page.writeJournal = (...args) => released.then(() => write(...args));
  });
  await it.letters("XYLEM");
  await it.keys("Enter");
  await it.frame();
  assert.ok((await it.things()).some(({ name }) => name === "Guess 1 of 6"));
  await it.page.evaluate(() => release());
  await it.see("Guess 2 of 6");
});

scene("full storage is told, and play is written once there is room", async ({ host, player }) => {
  const it = await player();
  const [session, { origin }] = [await it.page.createCDPSession(), new URL(host.plain)];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await it.open(`${host.plain}#wordle`);
  await guess(it, "XYLEM");
  await it.see("Guess 2 of 6");
  await it.see(/^Not being saved: this browser's storage: it is full/);
  await it.picture("storage-full");
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  const isSaving = async () =>
    !(await it.things()).some(({ name, x }) => x > 100 && name.startsWith("Not being saved"));
  await eventually(isSaving, () => "The warning stayed");
  await it.reload();
  await it.see("Guess 2 of 6");
});

scene("refused storage is told, and play goes on", async ({ host, player }) => {
  const it = await player();
  await it.page.evaluateOnNewDocument(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await it.open(`${host.plain}#wordle`);
  await it.see(/^Not being saved: this browser's storage: Parlour is not allowed to use it/);
  await guess(it, "XYLEM");
  await it.see("Guess 2 of 6");
});

scene(
  "backups and saves pass between desktop and browser, both ways",
  async ({ host, player, scratch }) => {
    const [it, desktop] = [await player(), desktopIn(scratch)];
    desktop(
      ["play", "wordle", "--player", "North", "--word", "abbey"],
      "crane\n:save desktop.sav\n",
    );
    desktop(
      ["play", "connect-four", "--player", "North", "--player", "South"],
      "1\n2\n1\n2\n1\n2\n1\n",
    );
    desktop(["backup", "desktop.backup"]);

    await it.open(host.plain);
    await it.keys("Control+,");
    await it.tap("Backup");
    await choose(it, join(scratch, "desktop.backup"), () => it.tap("Restore…"));
    await it.see(/New players: 2, rounds: 2/);
    await it.reload();
    await it.page.goto(`${host.plain}#wordle`);
    await it.see(/^Row 1, tile 1, C/);
    await guess(it, "ABBEY");
    await it.see(/The word was ABBEY/);
    await it.keys("Alt+n");
    await it.see("Guess 1 of 6");
    await guess(it, (await it.setup("wordle")).answer);
    await it.see(/The word was/);
    await choose(it, join(scratch, "desktop.sav"), () => it.keys("Control+o"));
    await it.see(/^Row 1, tile 1, C/);
    await guess(it, "XYLEM");
    await it.see("Guess 3 of 6");
    await it.keys("Control+s");
    await it.see(/^Saved/);
    await it.keys("Control+,");
    await it.tap("Backup");
    await it.tap("Back up…");

    const other = desktopIn(join(scratch, "data"));
    const backup = await downloaded(scratch, ".db");
    other(["restore", join(scratch, backup)]);
    assert.equal(JSON.parse(other(["scores", "connect-four", "--json"]))[0].player, "North");
    assert.equal(JSON.parse(other(["scores", "wordle", "--json"]))[0].wins, 1);
    const save = readdirSync(scratch).find(
      (name) => name.endsWith(".sav") && name !== "desktop.sav",
    );
    assert.match(other(["play", "wordle", "--load", join(scratch, save)]), /X ?Y ?L ?E ?M/);
  },
);

scene("a dropped list is read, and its text stays text", async ({ host, player, scratch }) => {
  const it = await player();
  const path = join(scratch, "animals.csv");
  writeFileSync(path, "word,clue\notter,<otter swims & dives\n");
  await it.open(host.plain);
  const session = await it.page.createCDPSession();
  const drag = { x: 500, y: 400, data: { items: [], files: [path], dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, ...drag });
  await it.see(/<otter swims & dives/);
});

scene("a document is read by a worker", async ({ host, player, scratch }) => {
  const it = await player();
  const paragraphs = ["otter", "żubr"].map((word) => `<w:p><w:r><w:t>${word}</w:t></w:r></w:p>`);
  mkdirSync(join(scratch, "word"));
  writeFileSync(
    join(scratch, "word/document.xml"),
    `<w:document xmlns:w="w"><w:body>${paragraphs.join("")}</w:body></w:document>`,
  );
  execFileSync("python3", ["-m", "zipfile", "--create", "animals.docx", "word"], { cwd: scratch });
  await it.open(host.plain);
  await it.tap("Word Lists");
  await choose(it, join(scratch, "animals.docx"), () => it.tap("Choose a file…"));
  await it.see("2 words to play");
  await it.see("żubr");
  assert.equal(it.page.workers().length, 1);
});
