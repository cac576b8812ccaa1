// The desktop program, which the page is compared with.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "./server.js";

const PROGRAM = process.env.COVERDISK ?? join(ROOT, "target/debug/coverdisk");

/**
 * Gives what it prints.
 * @param {string[]} args
 * @param {string} [input]
 * @param {string} [folder] Where it runs.
 */
export function runNative(args, input, folder) {
  return execFileSync(PROGRAM, args, { input, cwd: folder, encoding: "utf8" });
}
