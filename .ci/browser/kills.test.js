// Kills the whole browser at random moments in play. KILLS says how often.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "./steps/browser.js";
import { startHost } from "./steps/host.js";
import { eventually, Player } from "./steps/player.js";

const KILLS = Number(process.env.KILLS ?? 3);
const SCREEN = { width: 800, height: 600 };

// Each Scrabble turn scores 1, so the totals count the moves.
test(`every move that was shown survives ${KILLS} kills`, async (context) => {
  const [host, userDataDir] = [await startHost(), mkdtempSync(join(tmpdir(), "parlour-"))];
  context.after(() => {
    host.close();
    rmSync(userDataDir, { recursive: true, maxRetries: 5 });
  });
  let [shown, typed] = [0, 0];
  for (let kill = 0; kill <= KILLS; kill++) {
    const browser = await launch({ userDataDir });
    const ended = once(browser.process(), "exit");
    const end = () => process.kill(-browser.process().pid, "SIGKILL");
    try {
      const it = await Player.at(browser, SCREEN);
      await it.open(`${host.plain}#scrabble`);
      if (kill === 0) await seatPlayers(it);
      await it.see(/^South: \d+$/);
      const found = await moves(it);
      assert.ok(shown <= found && found <= typed, `${shown} shown, ${typed} typed, ${found} found`);
      [shown, typed] = [found, found];
      await it.tabTo(/score/i);
      const playing = (async () => {
        for (;;) {
          typed += 1;
          await it.page.keyboard.type("1\n");
          while (shown < typed) shown = await moves(it);
        }
      })().catch(() => undefined);
      await eventually(
        () => shown > found,
        () => "No move was shown",
      );
      await Promise.race([
        sleep(Math.random() * 300),
        playing.then(() => assert.fail("Play stopped")),
      ]);
    } finally {
      end();
      await ended;
    }
  }
  assert.ok(shown > KILLS);
  context.diagnostic(`${shown} moves were shown, and none lost.`);
});

async function seatPlayers(it) {
  await it.press("Start");
  for (const [field, name] of [
    ["Player 1", "North"],
    ["Player 2", "South"],
  ]) {
    await it.fill(field, name);
    await it.keys("Enter");
  }
}

async function moves(it) {
  const totals = (await it.things()).map(
    ({ name }) => name.match(/^(?:North|South): (\d+)$/)?.[1] ?? 0,
  );
  return totals.reduce((sum, total) => sum + Number(total), 0);
}
