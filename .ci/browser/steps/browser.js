// Starts the browser: Chromium, or Firefox if BROWSER_NAME says so.

import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { SCHOOL } from "./host.js";

export const IS_FIREFOX = process.env.BROWSER_NAME === "firefox";

export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--enable-unsafe-swiftshader",
  "--no-first-run",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${SCHOOL} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost`,
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** @param {{args?: string[], userDataDir?: string, headless?: boolean}} options */
export function launch({ args = [], ...options } = {}) {
  /** @param {string} name */
  const find = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
  if (IS_FIREFOX) {
    const extraPrefsFirefox = { "network.dns.localDomains": SCHOOL, "webgl.force-enabled": true };
    const executablePath = find("firefox");
    return puppeteer.launch({
      browser: "firefox",
      executablePath,
      extraPrefsFirefox,
      headless: false,
      ...options,
    });
  }
  return puppeteer.launch({
    executablePath: find("chromium"),
    args: [...CHROMIUM_FLAGS, ...args],
    ...options,
  });
}
