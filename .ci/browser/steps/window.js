// Shows the site in a real window until it is ended, and writes Wordle's answer to the file named.

import { writeFileSync } from "node:fs";
import { launch } from "./browser.js";
import { startHost } from "./host.js";
import { Player } from "./player.js";

process.env.ACCESSIBILITY_ENABLED = "1";
const host = await startHost();
const args = ["--force-renderer-accessibility", `--app=${host.plain}`];
const browser = await launch({ headless: false, args });
process.on("SIGTERM", () => browser.close().finally(host.close));
const target = await browser.waitForTarget((target) => target.url().startsWith(host.plain));
const player = new Player(await target.asPage(), false);
await player.page.waitForFunction(() => location.hash === "#wordle", { timeout: 0 });
writeFileSync(process.argv[2], (await player.setup("wordle")).answer);
