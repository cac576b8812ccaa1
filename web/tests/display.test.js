// The picture on the page is the desktop program's, on WebGL and on the plain canvas.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { visit } from "./harness/browser.js";
import { runNative } from "./harness/native.js";

/** @import { Player } from "./harness/player.js" */

/** Tall enough for the scanlines to show, at a pixel ratio that is no whole number. */
const SCREEN = { viewport: { width: 900, height: 560 }, deviceScaleFactor: 1.5 };

/**
 * The canvas that shows, and how far it is from the desktop program's screenshot of Hex.
 * @param {Player} player
 * @param {string} filter
 */
async function compare(player, filter) {
  const canvas = player.page.locator("#screen > canvas:visible");
  const url = await canvas.evaluate((/** @type {HTMLCanvasElement} */ shown) => shown.toDataURL());
  const shown = PNG.sync.read(Buffer.from(url.replace(/.*,/, ""), "base64"));
  const size = `${shown.width}x${shown.height}`;

  const folder = await mkdtemp(join(tmpdir(), "coverdisk-"));
  runNative(
    ["run", "hex", "--display", filter, "--screen", size, "--script", "-"],
    "idle\npoint -99,-99\nscreenshot hex.png",
    folder,
  );
  const native = PNG.sync.read(await readFile(join(folder, "hex.png")));
  await rm(folder, { recursive: true });

  const errors = shown.data.map((value, n) => Math.abs(value - (native.data[n] ?? 0)));
  const mean = errors.reduce((sum, error) => sum + error, 0) / errors.length;
  const wrong = errors.filter((error) => error > 8).length / errors.length;
  return { id: await canvas.getAttribute("id"), size, mean, wrong };
}

for (const [picture, canvas] of Object.entries({ gpu: "webgl", software: "plain" })) {
  test(`the four displays on the ${canvas} canvas are the desktop's, pixel for pixel of the display`, async (t) => {
    const player = await visit(t, { path: `?picture=${picture}#hex`, context: SCREEN });
    for (const filter of ["scanlines", "crt", "period", "sharp"]) {
      const { id, size, mean, wrong } = await compare(player, filter);
      t.diagnostic(`${filter}: the mean error is ${mean.toFixed(3)} of 255`);
      assert.deepEqual([id, size], [canvas, "1050x840"]);
      assert(mean < 0.75 && wrong < 0.001, `${filter}: ${wrong} of the values are wrong`);
      await player.press("F2");
    }
  });
}

/**
 * How far WebGL's picture is from the processor's: the share of values that are wrong, and the greatest mean error
 * along a row, which would show as a band.
 * @param {HTMLCanvasElement} canvas
 */
function againstTheProcessor(canvas) {
  const [gl, { width, height }] = [canvas.getContext("webgl2"), canvas];
  const shown = new Uint8Array(4 * width * height);
  gl?.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, shown);
  const expected = coverdisk.softwareScene()?.pixels ?? [];
  let [wrong, band] = [0, 0];
  for (let y = 0; y < height; y++) {
    let sum = 0;
    for (let n = 0; n < 4 * width; n++) {
      const error = (shown[4 * width * (height - 1 - y) + n] ?? 0) - (expected[4 * width * y + n] ?? -9);
      sum += error;
      if (Math.abs(error) > 3) wrong++;
    }
    band = Math.max(band, Math.abs(sum) / (3 * width));
  }
  return { height, wrong: wrong / shown.length, band };
}

function adjustEverything() {
  if (location.href === "about:blank") return;
  const adjustments = "scanlines = 150\nmask = 60\nglow = 200\ncurvature = 170\ncrop = 50\nbezel = true\n";
  localStorage.setItem("coverdisk/1/settings.toml", `version = 2\n${adjustments}`);
}

for (const { lines, game, before } of [
  { lines: 1080, game: "turnup", before: adjustEverything },
  { lines: 1200, game: "fourinarow" },
  { lines: 1440, game: "hex" },
  { lines: 2160, game: "turnup" },
]) {
  test(`WebGL draws ${game} at ${lines} lines as the processor does, with no bands`, async (t) => {
    const context = { viewport: { width: 1100, height: 600 }, deviceScaleFactor: lines / 600 };
    const player = await visit(t, {
      path: `?picture=gpu&flashing=off&loading=off#${game}`,
      context,
      ...(before && { before }),
    });
    for (const display of ["scanlines", "crt", "period", "sharp"]) {
      const { height, wrong, band } = await player.page.locator("#webgl").evaluate(againstTheProcessor);
      t.diagnostic(`${display}: ${wrong} of the values are wrong, and the worst row by ${band.toFixed(2)} of 255`);
      assert.deepEqual([(await player.state()).display, height], [display, lines]);
      assert(wrong < 0.0001 && band < 1.5, display);
      if (display !== "sharp") await player.press("F2");
    }
  });
}

test("the plain canvas stands in while the WebGL context is lost", async (t) => {
  const player = await visit(t, { path: "?picture=gpu#hex" });
  const loser = await player.page
    .locator("#webgl")
    .evaluateHandle((/** @type {HTMLCanvasElement} */ it) =>
      it.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
    );
  for (const [step, canvas] of /** @type {const} */ ([
    ["loseContext", "#plain"],
    ["restoreContext", "#webgl"],
  ])) {
    await loser.evaluate((it, step) => it?.[step](), step);
    await player.page.locator(canvas).waitFor();
    await player.settle();
    assert((await compare(player, "scanlines")).mean < 0.5, `after ${step}`);
  }
});

test("on a phone, each of the canvas's pixels is one of the screen's", async (t) => {
  const player = await visit(t, { path: "?loading=off#turnup", device: "sideways", context: { deviceScaleFactor: 3 } });
  const drawn = await player.page.locator("#plain").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const { width, height, clientWidth, clientHeight } = canvas;
    return { across: width / clientWidth, down: height / clientHeight };
  });
  assert.deepEqual(drawn, { across: 3, down: 3 });
});

test("nothing runs while the tab is hidden", async (t) => {
  const player = await visit(t);
  // A headless browser's tabs are always visible, so the page is only told that it is hidden.
  const framesWhile = (/** @type {boolean} */ isHidden) =>
    player.page.evaluate(async (isHidden) => {
      Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      const before = coverdisk.frames;
      for (let n = 0; n < 20; n++) await new Promise(requestAnimationFrame);
      return coverdisk.frames - before;
    }, isHidden);
  assert.equal(await framesWhile(true), 0);
  assert((await framesWhile(false)) > 0);
});

test("the button enters fullscreen, Alt+Enter leaves it, and the setting follows", async (t) => {
  const player = await visit(t);
  const button = player.control("Fullscreen");
  await button.click();
  await player.page.waitForFunction(() => document.fullscreenElement && coverdisk.state().fullscreen);
  assert.equal(await button.getAttribute("aria-pressed"), "true");
  await player.page.keyboard.press("Alt+Enter");
  await player.page.waitForFunction(() => !document.fullscreenElement && !coverdisk.state().fullscreen);
});
