// Times the interpreter and the engines.

import { appFolder } from "../tests/core/folders.js";

/**
 * @import { Browser } from "playwright-core"
 * @import { Site } from "../tests/harness/server.js"
 */

/** @type {ReturnType<typeof openEngines> | undefined} */
let opened;

/**
 * Gives the work's result, and the processor's time for the thread that did it.
 * @param {Browser} browser
 * @param {Site} site
 * @param {{ program?: number[], query?: object }} task
 */
export async function timeWork(browser, site, task) {
  opened ??= openEngines(browser, site);
  const { engines, devtools } = await opened;
  const started = await threadTime(devtools);
  const result = await engines.evaluate(
    (wasm, { program, query }) =>
      program ? wasm.runProgram(new Uint8Array(program)) : wasm.countNodes(JSON.stringify(query)),
    task,
  );
  return { result, seconds: (await threadTime(devtools)) - started };
}

/**
 * Loads the engines' module into a page on which nothing else runs.
 * @param {Browser} browser
 * @param {Site} site
 */
async function openEngines(browser, site) {
  const page = await browser.newPage();
  await page.goto(`${site.url}icon-32.png`);
  const app = site.url + (await appFolder(site.folder));
  const engines = await page.evaluateHandle(async (app) => {
    /** @type {typeof import("../app/core/site.js")} */
    const { site, download } = await import(`${app}/core/site.js`);
    /** @type {typeof import("../app/generated/worker.js")} */
    const wasm = await import(`${app}/generated/worker.js`);
    await wasm.default({ module_or_path: await download(site.worker) });
    for (const [path, file] of Object.entries(site.data)) wasm.loadFile(path, await download(file));
    return wasm;
  }, app);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return { engines, devtools };
}

/**
 * The processor's seconds that a page's thread has had.
 * @param {import("playwright-core").CDPSession} devtools
 */
export async function threadTime(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN;
}
