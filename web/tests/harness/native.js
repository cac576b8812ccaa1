// The desktop program, which the page is compared with and plays against.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BUILT_SITE, ROOT } from "./server.js";

/** @import { TestContext } from "node:test" */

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

/**
 * Starts it in a data folder of its own, until the test ends.
 * @param {TestContext} t
 * @param {string[]} args
 */
export function startNative(t, args) {
  const folder = mkdtempSync(join(tmpdir(), "coverdisk-"));
  const child = spawn(PROGRAM, [...args, `--data-dir=${folder}`], { stdio: ["pipe", "pipe", "inherit"] });
  const [lines, ended] = [createInterface(child.stdout)[Symbol.asyncIterator](), once(child, "exit")];
  t.after(async () => {
    child.kill("SIGKILL");
    await ended;
    rmSync(folder, { recursive: true });
  });
  return {
    /**
     * Gives it lines of a script, and gives the next line that it prints.
     * @param {...string} script
     * @returns {Promise<string>}
     */
    async ask(...script) {
      for (const line of script) child.stdin.write(`${line}\n`);
      return (await lines.next()).value ?? assert.fail("the program has ended");
    },
  };
}

/**
 * Serves the built site and games on loopback, and gives the address.
 * @param {TestContext} t
 */
export async function serveNative(t) {
  const line = await startNative(t, ["serve", "--listen=127.0.0.1:0", `--site=${BUILT_SITE}`]).ask();
  return line.slice(line.indexOf("http://"));
}
