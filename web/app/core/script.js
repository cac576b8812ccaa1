// `coverdisk run` in WebAssembly, which shows that the same script gives the same pictures here.

import init, { loadFile, Script } from "../generated/worker.js";
import { download, site } from "./site.js";

/**
 * Gives what the script prints, and its screenshots by name. It holds up the thread for as long as it runs.
 * @param {string} cartridge
 * @param {string} text
 * @param {{ level?: string, read?: typeof download }} [options] `read` stands in for the network.
 */
export async function runScript(cartridge, text, { level, read = download } = {}) {
  await init({ module_or_path: await read(site.worker) });
  for (const [path, file] of Object.entries(site.data)) loadFile(path, await read(file));
  const script = new Script();
  try {
    for (const { name, file } of site.roms) script.addRom(name, await read(file));
    const output = script.run(cartridge, text, level);
    const screenshot = (/** @type {string} */ name) => /** @type {Uint8Array} */ (script.screenshot(name));
    return { output, files: new Map(script.screenshotNames().map((name) => [name, screenshot(name)])) };
  } finally {
    script.free();
  }
}
