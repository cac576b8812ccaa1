// The page's own figures. Each is from a browser that has never been to the site.

import { DEVICES } from "../tests/harness/chromium.js";
import { threadTime } from "./work.js";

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
 * The milliseconds of the processor's time that the page's thread takes for a frame, with no throttle, while the
 * game plays itself at its top level. Unlike the frame rate, it holds on a busy computer.
 * @param {Browser} browser
 * @param {Site} site
 * @param {{ game: string }} task
 */
export function frameCost(browser, site, { game }) {
  return inNewPage(browser, async (page, devtools) => {
    await page.addInitScript(oneFrameEachRefresh);
    await play(page, `${site.url}?level=max&loading=off&demo#${game}`);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const atFrame = async (/** @type {number} */ frame) => {
      await page.waitForFunction((frame) => coverdisk.frames >= frame, frame, { polling: 200, timeout: 0 });
      return { seconds: await threadTime(devtools), frames: await page.evaluate(() => coverdisk.frames) };
    };
    const [start, end] = [await atFrame(100), await atFrame(500)];
    return (1000 * (end.seconds - start.seconds)) / (end.frames - start.frames);
  });
}

/** Sets the page's clock by the display, so that no frame goes undrawn. */
function oneFrameEachRefresh() {
  let now = 0;
  performance.now = () => now;
  const advance = () => {
    now += 20;
    requestAnimationFrame(advance);
  };
  advance();
}
