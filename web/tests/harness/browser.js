// Gives each test a site of its own, and a browser that has never been there.

import assert from "node:assert/strict";
import { after } from "node:test";
import { DEVICES, launch } from "./chromium.js";
import { Player } from "./player.js";
import { Site } from "./server.js";

/** @import { TestContext } from "node:test" */

/** No test waits for a time, so this only has to be longer than a loaded machine ever takes. */
const PATIENCE_MS = 90_000;

/** @type {ReturnType<typeof launch> | undefined} */
let browser;
after(async () => (await browser)?.close());

/**
 * @typedef {object} Visit
 * @property {string} [path] What follows the site's address, such as `?level=1#hex`.
 * @property {keyof typeof DEVICES} [device]
 * @property {import("playwright-core").BrowserContextOptions} [context] More about the device.
 * @property {() => void} [before] Runs in each page before its own scripts.
 * @property {boolean} [hurry] Whether the machine's clock runs fast.
 * @property {string} [folder] Another built site.
 * @property {string} [server] The address of `coverdisk serve`, if the page comes from there instead.
 */

/**
 * Opens the page, and waits until the machine waits for the person.
 * @param {TestContext} t
 * @param {Visit} [options]
 */
export async function visit(t, options = {}) {
  const player = await sitDown(t, options);
  await player.go(options.path ?? "");
  return player;
}

/**
 * The same, with the tab still empty. The test fails if a page throws, asks for a file that isn't there, or asks
 * any other site for anything.
 * @param {TestContext} t
 * @param {Visit} [options]
 */
export async function sitDown(t, { device = "laptop", context: more, before, hurry = true, folder, server } = {}) {
  browser ??= launch();
  const site = await new Site(folder).listen();
  const context = await (await browser).newContext({ ...DEVICES[device], ...more });
  context.setDefaultTimeout(PATIENCE_MS);
  if (hurry) await context.addInitScript(hurryTheClock);
  if (before) await context.addInitScript(before);

  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => {
    if (
      !request
        .url()
        .replace("blob:", "")
        .startsWith(new URL(server ?? site.url).origin)
    )
      faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual([...faults, ...site.missing], []);
  });
  return new Player(await context.newPage(), site);
}

/**
 * Runs the clock fast while the machine is busy, so that animations take little time. It stands still while a key
 * is down, so that a slow computer doesn't make keys repeat.
 */
function hurryTheClock() {
  const realNow = performance.now.bind(performance);
  const keys = new Set();
  let [real, shown] = [realNow(), realNow()];
  let speed = 1;
  addEventListener("keydown", ({ code }) => keys.add(code), true);
  addEventListener("keyup", ({ code }) => keys.delete(code), true);
  addEventListener("pointerdown", () => globalThis.coverdisk?.state().keyboard && keys.add(""), true);
  addEventListener("pointerup", () => keys.delete(""), true);
  setInterval(() => {
    const state = globalThis.coverdisk?.state();
    speed = !state || state.idle || state.thinking ? 1 : 10;
  }, 20);
  performance.now = () => {
    const now = realNow();
    shown += keys.size > 0 ? 0 : (now - real) * speed;
    real = now;
    return shown;
  };
}
