// Connect Four's games by link and its puzzles.

import { setTimeout as sleep } from "node:timers/promises";
import { PHONE } from "./steps/player.js";
import { scene } from "./steps/scene.js";

scene("a friend's link goes on with the game at either end", async ({ host, player }) => {
  const [north, south] = [await player(PHONE), await player(PHONE)];
  await north.open(`${host.plain}#connect-four`);
  await north.press("Multiplayer");
  await north.press("Where: By link");
  await north.fill("First player", "North");
  await north.fill("Second player", "South");
  await north.press("Start");
  const first = await move(north, 4);

  await south.open(first);
  await south.see("Row 1, column 4: North, played last");
  await north.open(await move(south, 5));
  await north.see("Row 1, column 5: South, played last");
  await north.see("North to move");

  await south.open(first);
  await south.see("This link is out of date");
});

scene("the daily puzzle is solved through a reload", async ({ host, player }) => {
  const it = await player(PHONE);
  await it.open(`${host.plain}#connect-four`);
  await it.press("Puzzles and Lessons");
  await it.press(/^Daily puzzle/);
  await it.see(/^Win in \d moves$/);
  const line = (await it.setup("connect-four")).puzzle.goal.win;
  for (let step = 0; step < line.length; step += 2) {
    await it.see(new RegExp(`^Win in ${(line.length - step + 1) / 2} moves?$`));
    if (step === 2) await it.reload();
    // A touch is taken for a slip while the last disc is falling.
    await sleep(700);
    await it.tap(`Column ${line[step]}`);
  }
  await it.see("Solved!");
});

/** Drops a disc, and returns the link to send.
 * @param {import("./steps/player.js").Player} it @param {number} column */
async function move(it, column) {
  await it.tap(`Column ${column}`);
  await it.press("Send Link");
  const link = (await it.see("Link")).value;
  await it.press("Close");
  return link;
}
