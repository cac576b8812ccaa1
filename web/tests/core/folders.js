// Folders that last as long as a test.

import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** @param {import("node:test").TestContext} t */
export async function temporaryFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), "coverdisk-"));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

/**
 * The name of the folder that holds a built site's scripts.
 * @param {string} site
 */
export async function appFolder(site) {
  return String((await readdir(site)).find((name) => name.startsWith("app-")));
}
