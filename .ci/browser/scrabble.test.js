// A short game of Scrabble against the computer, which thinks in a worker, as does the coach.
import { DESKTOP, PHONE } from "./steps/player.js";
import { scene } from "./steps/scene.js";

for (const [device, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  scene(`Scrabble against the computer on a ${device}`, async ({ host, player }) => {
    const it = await player(screen);
    await it.open(`${host.plain}#scrabble`);
    await it.press("Play the Computer");
    await it.press(/^Beginner\. .* Averages \d+$/);
    await it.see("Bag: 86");
    await it.tap("Pass");
    await it.see("Pass your turn?");
    await it.tap("Pass");
    await it.see(/^Computer (plays|passes)/);

    await it.reload();
    await it.tap("Game");
    await it.tap("Hint");
    await it.tap("Go ahead");
    await it.see("Play It", true);
    await it.picture(`scrabble-hint-${device}`);
    await it.tap("Play It");
    await it.see(/^Practice: a hint was given/);
    await it.see(/^Computer (plays|passes)/);
    await it.picture(`scrabble-computer-${device}`);
  });
}
