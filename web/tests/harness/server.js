// Serves the built site from a sub-folder, on loopback, with no header but each file's type.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const BUILT_SITE = process.env.COVERDISK_SITE ?? join(ROOT, "target/web");

const FOLDER = "/games/cover%20disk/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

export class Site {
  url = "";
  /**
   * Every path that has been asked for, from the top of the site.
   * @type {string[]}
   */
  requests = [];
  /**
   * Those that were not found, or were outside the site's folder.
   * @type {string[]}
   */
  missing = [];
  /**
   * While this says so of a path, its connection is dropped.
   * @type {(path: string) => boolean | Promise<boolean>}
   */
  drops = () => false;
  /** Change it to publish another version. */
  folder;

  #server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", this.url);
    const path = pathname.replace(FOLDER, "") || "index.html";
    if (await this.drops(path)) return void response.destroy();
    this.requests.push(path);
    const body = pathname.startsWith(FOLDER) && (await readFile(join(this.folder, path)).catch(() => undefined));
    if (!body) this.missing.push(path);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body || "");
  });

  constructor(folder = BUILT_SITE) {
    this.folder = folder;
  }

  async listen() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.url = `http://127.0.0.1:${port}${FOLDER}`;
    return this;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
