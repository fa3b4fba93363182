// What each test starts with: a host, and a browser that has never been there.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch } from "./browser.js";
import { startHost } from "./host.js";
import { DESKTOP, Player } from "./player.js";

/** @type {ReturnType<typeof launch> | undefined} */
let shared;
after(async () => (await shared)?.close());

async function setUp() {
  shared ??= launch();
  const [browser, host] = await Promise.all([shared, startHost()]);
  const scratch = mkdtempSync(join(tmpdir(), "parlour-"));
  /** @type {import("puppeteer-core").BrowserContext[]} */
  const profiles = [];
  /** @type {Player[]} */
  const players = [];
  /** A tab of `profile`, or of a new one. @param {import("puppeteer-core").Viewport} screen
   * @param {import("puppeteer-core").BrowserContext} [profile] */
  const player = async (screen = DESKTOP, profile = undefined) => {
    const downloadBehavior = { policy: /** @type {const} */ ("allow"), downloadPath: scratch };
    if (!profile) profiles.push(await browser.createBrowserContext({ downloadBehavior }));
    players.push(await Player.at(profile ?? profiles[profiles.length - 1], screen));
    return players[players.length - 1];
  };
  const tearDown = async () => {
    await Promise.all(profiles.map((profile) => profile.close()));
    host.close();
    rmSync(scratch, { recursive: true });
  };
  return { host, scratch, player, players, tearDown };
}

/** A test that also fails if a page logs an error or asks another host for anything.
 * @param {string} name @param {(scene: Awaited<ReturnType<typeof setUp>>) => Promise<void>} play */
export function scene(name, play) {
  test(name, async () => {
    const set = await setUp();
    try {
      await play(set);
      assert.deepEqual(
        set.players.flatMap((player) => player.faults),
        [],
      );
    } catch (error) {
      console.error(set.players.flatMap((player) => player.faults));
      throw error;
    } finally {
      await set.tearDown();
    }
  });
}
