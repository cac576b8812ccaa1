// Runs one search at a time for engines.js. A running search can't be spoken to, so it is cancelled by ending the
// worker.

import init, { loadFile, missingFiles, Search, withoutMissingFiles } from "../generated/worker.js";

/**
 * @typedef {object} Request
 * @property {WebAssembly.Module} module
 * @property {string} query
 * @property {Map<string, Uint8Array>} [files] What an earlier reply said was missing.
 * @property {boolean} [mayPlayWeaker] Whether to do without what is still missing, if a lower level can.
 *
 * @typedef {Uint8Array | { answer: Uint8Array } | { missing: string[] } | { level: number } | { failure: string }} Reply
 * Bytes alone are what has been found so far. `level` is the lower one that is about to play.
 */

/** @type {Search | undefined} */
let search;

/** @param {Reply} message */
const reply = (message) => postMessage(message);

addEventListener("message", async (/** @type {MessageEvent<Request>} */ { data }) => {
  try {
    await init({ module_or_path: data.module });
    for (const [path, bytes] of data.files ?? []) loadFile(path, bytes);
    const missing = missingFiles(data.query);
    const weaker = missing.length > 0 && data.mayPlayWeaker ? withoutMissingFiles(data.query) : undefined;
    if (weaker) reply({ level: JSON.parse(weaker).question.level });
    else if (missing.length > 0) return reply({ missing });
    search ??= new Search();
    reply({ answer: search.run(weaker ?? data.query) });
  } catch (error) {
    const isPlain = error instanceof Error && error.constructor === Error;
    reply({ failure: isPlain ? error.message : "the engine failed" });
  }
});
