// The desktop program's command line, on a data folder of its own.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PARLOUR =
  process.env.PARLOUR ?? fileURLToPath(new URL("../../../target/debug/parlour", import.meta.url));

/** @param {string} scratch @returns {(args: string[], input?: string) => string} */
export function desktopIn(scratch) {
  const env = { ...process.env, PARLOUR_DATA_DIR: join(scratch, "data") };
  return (args, input = "") =>
    execFileSync(PARLOUR, args, { env, input, cwd: scratch, encoding: "utf8" });
}
