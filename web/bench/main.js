// The browser's half of `cargo xtask bench web`. It answers each line of JSON on standard input with another.

import { createInterface } from "node:readline";
import { launch } from "../tests/harness/chromium.js";
import { Site } from "../tests/harness/server.js";
import { hidden } from "./hidden.js";
import { frameCost, frameRate, kilobytes, loading } from "./page.js";
import { timeWork } from "./work.js";

const FIGURES = { frameCost, frameRate, hidden, kilobytes, loading };

const [browser, site] = [await launch(), await new Site().listen()];
try {
  for await (const line of createInterface({ input: process.stdin })) {
    const task = JSON.parse(line);
    const measure = task.figure ? FIGURES[/** @type {keyof typeof FIGURES} */ (task.figure)] : timeWork;
    console.log(JSON.stringify(await measure(browser, site, task)));
  }
} finally {
  await browser.close();
  site.close();
}
