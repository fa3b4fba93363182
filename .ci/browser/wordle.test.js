// A variant of Wordle on a phone, while today's word waits.

import { PHONE } from "./steps/player.js";
import { scene } from "./steps/scene.js";

scene("two boards are played by touch, beside today's word", async ({ host, player }) => {
  const it = await player(PHONE);
  const guess = async (word) => {
    await it.letters(word);
    await it.tap("Enter");
  };
  await it.open(`${host.plain}#wordle`);
  await it.see(/^Daily Word \d+$/);
  await guess("SOARE");
  await it.see("Guess 2 of 6");
  await it.tap("More");
  await it.tap("Variants");
  await it.tap(/^Two boards\./);
  await it.see("Guess 1 of 7");
  const { answer, others } = await it.setup("wordle");
  await guess(others[0]);
  await it.see("Guess 2 of 7");
  await it.reload();
  await it.see(/^Board 2, row 1, tile 1, [A-Z]: . is in the right place/);
  await it.picture("wordle-two-boards");
  await guess(answer);
  await it.see("First time! You found both.");
  await it.tap("Today's Word");
  await it.see(/^Row 1, tile 1, S/);
});
