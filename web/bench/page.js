// The page's own figures. Each is from a browser that has never been to the site.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium as engine } from "playwright-core";
import { DEVICES, findChromium } from "../tests/harness/chromium.js";

/**
 * @import { Browser, CDPSession, Page } from "playwright-core"
 * @import { Site } from "../tests/harness/server.js"
 */

const TEN_MEGABITS = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 1e6 / 8 };
const THINKING_SECONDS = 6;

/**
 * @template T
 * @param {Browser} browser
 * @param {(page: Page, devtools: CDPSession) => Promise<T>} measure
 */
async function inNewPage(browser, measure) {
  const context = await browser.newContext({ ...DEVICES.laptop, serviceWorkers: "block" });
  try {
    const page = await context.newPage();
    return await measure(page, await context.newCDPSession(page));
  } finally {
    await context.close();
  }
}

/**
 * Gives the seconds from the start of navigation until the machine has run and drawn a frame.
 * @param {Page} page
 * @param {string} url
 */
async function play(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  const milliseconds = await page.waitForFunction(() => globalThis.coverdisk?.frames > 0 && performance.now());
  return Number(await milliseconds.jsonValue()) / 1000;
}

/**
 * With the headers, from a host that compresses nothing.
 * @param {Browser} browser
 * @param {Site} site
 */
export function kilobytes(browser, site) {
  return inNewPage(browser, async (page, devtools) => {
    let bytes = 0;
    await devtools.send("Network.enable");
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => {
      bytes += encodedDataLength;
    });
    await play(page, site.url);
    return bytes / 1000;
  });
}

/**
 * @param {Browser} browser
 * @param {Site} site
 */
export function loading(browser, site) {
  return inNewPage(browser, async (page, devtools) => {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", TEN_MEGABITS);
    return play(page, site.url);
  });
}

/**
 * The machine's frames a second while the game plays itself at its top level, counting only those that had a
 * refresh of the display to themselves.
 * @param {Browser} browser
 * @param {Site} site
 * @param {{ game: string }} task
 */
export function frameRate(browser, site, { game }) {
  return inNewPage(browser, async (page, devtools) => {
    await play(page, `${site.url}?level=max&loading=off&demo#${game}`);
    await page.waitForFunction(() => coverdisk.state().thinking);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return page.evaluate(async (wanted) => {
      let [seconds, shown] = [0, 0];
      for (let then = await new Promise(requestAnimationFrame); seconds < wanted; ) {
        const [frames, wasThinking] = [coverdisk.frames, coverdisk.state().thinking];
        const now = await new Promise(requestAnimationFrame);
        if (wasThinking)
          [seconds, shown] = [seconds + (now - then) / 1000, shown + (coverdisk.frames > frames ? 1 : 0)];
        then = now;
      }
      return shown / seconds;
    }, THINKING_SECONDS);
  });
}

/**
 * Frames run, and calls that draw, in three seconds while a demo is behind another tab.
 * @param {Browser} _browser
 * @param {Site} site
 */
export async function hidden(_browser, site) {
  // Playwright keeps every tab of a browser that it has started visible, so this one is started here.
  const profile = await mkdtemp(join(tmpdir(), "coverdisk-"));
  const flags = [
    "--headless",
    "--no-sandbox",
    "--disable-gpu",
    "--disable-background-networking",
    "--remote-debugging-port=0",
  ];
  const chromium = spawn(findChromium(), [...flags, `--user-data-dir=${profile}`, "about:blank"]);
  try {
    const browser = await engine.connectOverCDP(await devtoolsAddress(chromium.stderr), { noDefaults: true });
    const context = /** @type {import("playwright-core").BrowserContext} */ (browser.contexts()[0]);
    const page = await context.newPage();
    await page.addInitScript(countDrawing);
    await play(page, `${site.url}?loading=off&demo#hex`);
    await page.waitForFunction(() => performance.getEntriesByName("drawn").length > 0);
    await (await context.newPage()).bringToFront();
    await page.waitForFunction(() => document.hidden, null, { polling: 100 });
    const count = () => page.evaluate(() => coverdisk.frames + performance.getEntriesByName("drawn").length);
    const before = await count();
    await sleep(3000);
    return (await count()) - before;
  } finally {
    chromium.kill();
    await once(chromium, "exit");
    await rm(profile, { recursive: true, maxRetries: 5 });
  }
}

/** @param {NodeJS.ReadableStream} log */
async function devtoolsAddress(log) {
  for await (const line of createInterface({ input: log })) {
    const [address] = line.match(/ws:\S+/) ?? [];
    if (address) return address;
  }
  throw new Error("Chromium didn't start");
}

/** Leaves a mark for each picture that is drawn, on either kind of canvas. */
function countDrawing() {
  const methods = { drawArrays: WebGL2RenderingContext.prototype, putImageData: CanvasRenderingContext2D.prototype };
  for (const [name, prototype] of Object.entries(methods)) {
    const counted = new Proxy(Reflect.get(prototype, name), {
      apply(draw, context, args) {
        performance.mark("drawn");
        return Reflect.apply(draw, context, args);
      },
    });
    Reflect.set(prototype, name, counted);
  }
}
