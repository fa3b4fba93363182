// A round of each game, by keys at a desktop's size and by touch at a phone's, through a reload.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE } from "./steps/player.js";
import { scene } from "./steps/scene.js";

const GAMES = {
  "Timed Hangman": hangman,
  Hangman: hangman,
  Wordle: wordle,
  "Connect Four": connectFour,
  Scrabble: scrabble,
};

for (const [device, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  for (const [title, play] of Object.entries(GAMES)) {
    scene(`${title} on a ${device}`, async ({ host, player }) => {
      const it = await player(screen);
      const key = title.toLowerCase().replace(" ", "-");
      await it.open(host.plain);
      await it.press(`Play ${title}`);
      await play(it, key);
      assert.equal(it.page.url(), `${host.plain}#${key}`);
      await it.picture(`${key}-${device}`);
    });
  }
}

async function hangman(it, key) {
  await it.see(/^Pattern: /);
  const [first, ...rest] = new Set((await it.setup(key)).secret.toUpperCase().match(/[A-Z]/g));
  await it.letters(first);
  const { name: pattern } = await it.see(new RegExp(`^Pattern: .*\\b${first}\\b`));
  await it.reload();
  await it.see(pattern);
  await it.letters(rest.join(""));
  await it.see("You WON!");
  await it.press("Ask the Coach");
  await it.see(/^The coach /);
}

async function wordle(it) {
  const guess = async (word) => {
    await it.letters(word);
    await (it.hasTouch ? it.tap("Enter") : it.keys("Enter"));
  };
  await it.see("Guess 1 of 6");
  const { answer } = await it.setup("wordle");
  await guess("XYLEM");
  await it.see("Guess 2 of 6");
  await it.reload();
  await it.see(/^Row 1, tile 5, M: /);
  await guess(answer);
  await it.see(new RegExp(`The word was ${answer}`));
  await it.see(
    /^(noun|verb|adjective|adverb|pronoun|preposition|conjunction|determiner|number|interjection)\b/,
  );
  await it.press("Review");
  await it.see(/XYLEM.*left/);
}

// Perfect answers from the worker, with the book, and soon beats a player who fills the edges.
async function connectFour(it) {
  await it.press("Single Player");
  await it.fill("Your name", "North");
  await (it.hasTouch
    ? it.tap("Level: Perfect")
    : it.tabTo(/^Level: /).then(() => it.keys("ArrowLeft", "ArrowLeft", "ArrowLeft")));
  await it.press("Start");
  const count = async () =>
    (await it.things()).filter(({ name }) => /^Row \d, column \d: (?!empty)/.test(name)).length;
  for (const [turn, column] of [..."1717262"].entries()) {
    const { name } = await it.see(/^(North to move|Computer wins!)$/);
    if (name === "Computer wins!") break;
    // A touch is taken for a slip while the last disc is falling.
    await sleep(700);
    await (it.hasTouch ? it.tap(`Column ${column}`) : it.keys(column));
    while ((await count()) < 2 * turn + 2) await it.see(/^(North to move|Computer wins!)$/);
    if (turn === 1) await it.reload();
  }
  await it.see("Computer wins!");
}

async function scrabble(it) {
  const enter = async (field, text) => {
    await it.fill(field, text);
    await it.keys("Enter");
  };
  await it.press("Start");
  await enter("Player 1", "North");
  await enter("Player 2", "South");
  await it.see(/^North.s turn/);
  await enter(/score/i, "300");
  await it.see("North: 300");
  await it.reload();
  await it.see(/^South.s turn/);
  await enter(/score/i, "40");
  await it.see("South: 40");
  await it.press("Finish game");
  await enter("Tiles left to South", "qa?");
  await it.see(/^North: 311, /);
}
