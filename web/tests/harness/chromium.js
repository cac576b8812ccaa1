// Finds and starts Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export const DEVICES = {
  /** Small, as the tests have no graphics card. */
  laptop: { viewport: { width: 900, height: 560 } },
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true },
  tablet: { viewport: { width: 820, height: 1180 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true },
};

export function findChromium() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM to its file.");
  return executablePath;
}

export function launch() {
  // WebGL is done in software, for the pages that ask for it. All the rest is faster without it.
  const args = ["--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic"];
  return chromium.launch({ executablePath: findChromium(), args });
}
