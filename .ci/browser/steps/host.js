// A static host with no special headers, which keeps the site under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const SITE =
  process.env.PARLOUR_SITE ?? fileURLToPath(new URL("../../../target/web", import.meta.url));
/** A name for loopback that the browser does not trust as it does localhost. */
export const SCHOOL = "school.test";
const SUB_PATH = "/games/parlour/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function startHost() {
  const server = createServer(async (request, response) => {
    const path = (request.url ?? "").replace(SUB_PATH, "") || "index.html";
    const bytes = await readFile(join(host.folder, path)).catch(() => undefined);
    if (host.fails(path)) return void request.socket.destroy();
    host.served.push(path);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "Content-Type": type }).end(bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const host = {
    folder: SITE,
    /** @type {string[]} */
    served: [],
    /** @type {(path: string) => boolean} */
    fails: () => false,
    plain: `http://${SCHOOL}:${port}${SUB_PATH}`,
    /** A browser allows here all that it allows over HTTPS. */
    secure: `http://localhost:${port}${SUB_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
  return host;
}
