// Folders for the tests.

import { rmSync } from "node:fs";
import { mkdtemp, readdir } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** It outlasts its test, as a service worker may still be fetching from it when that ends. */
export async function temporaryFolder() {
  const folder = await mkdtemp(join(tmpdir(), "coverdisk-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/**
 * The name of the folder that holds a built site's scripts.
 * @param {string} site
 */
export async function appFolder(site) {
  return String((await readdir(site)).find((name) => name.startsWith("app-")));
}
