// The set-up screen by keys, the mouse and a finger, and the screensaver.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./harness/browser.js";

/** @import { Player } from "./harness/player.js" */

const HEX = "?seed=1&level=1&size=5&pace=off#hex";

/** @param {Player} player */
function storedSettings(player) {
  return player.page.evaluate(() => localStorage.getItem("coverdisk/1/settings.toml") ?? "");
}

test("keys change a setting and move a command, and the stored comments stay", async (t) => {
  const before = () => {
    if (location.protocol === "about:") return;
    const name = "coverdisk/1/settings.toml";
    localStorage.setItem(name, localStorage.getItem(name) ?? 'version = 1\ndisplay = "sharp" # mine\n');
  };
  const player = await visit(t, { path: HEX, before });
  await player.press("Control+,");
  await player.press("ArrowRight", "ArrowDown", "ArrowLeft");
  assert.equal(await player.page.locator(":focus").getAttribute("aria-valuenow"), "90");
  // F1 and F11 are the page's own at any other time.
  await player.press("Tab", "Tab", "Enter", "F11");
  assert.match(await player.message(), /F11 was in use, so "Fullscreen" is now on F1/);
  await player.press("Escape");
  assert.match(await storedSettings(player), /^version = 2\ndisplay = "scanlines" # mine\n.*scanlines = 90/s);

  await player.reload();
  await player.press("F11");
  assert(await player.page.locator("#more").isVisible());
  assert.match((await player.control("More").getAttribute("title")) ?? "", /\(F11\)$/);
});

test("the mouse saves and loads a slot, which is dated by the browser's clock", async (t) => {
  const player = await visit(t, { path: HEX, context: { timezoneId: "Asia/Kolkata" } });
  await player.press(..."c3", "Enter");
  const moves = await player.moves();
  await player.page.clock.setFixedTime(new Date("2001-09-09T20:00:00Z"));
  await player.more("All the snapshots");
  await player.settle();
  await player.click(player.label("Save slot 2: Empty"));
  await player.click(player.label("Close"));
  await player.press("Control+z");
  assert.equal(await player.moves(), "");

  await player.click(player.control("Set-up"));
  await player.click(player.label("Snapshots"));
  await player.click(player.label("Load slot 2: 10 Sep 2001, 01:30"));
  assert.equal(await player.moves(), moves);
});

for (const device of /** @type {const} */ (["phone", "sideways"])) {
  test(`a finger drags a slider and scrolls a page, beside the picture (${device})`, async (t) => {
    const player = await visit(t, { path: HEX, device });
    await player.tap(player.control("Set-up"));
    const slider = player.screen.getByRole("slider", { name: "Scanlines" });
    assert(((await slider.boundingBox())?.height ?? 0) >= 44);
    await player.touch(slider, player.label("Scanlines, down"));
    await player.lift();
    assert.match(await storedSettings(player), /^scanlines = 0$/m);

    await player.tap(player.label("Keys"));
    await player.touch(player.label("Keyboard on screen: F4"), player.label("Card of keys: F1"));
    await player.lift();
    assert.equal(await player.label("Card of keys: F1").count(), 0);
    await player.tap(player.label("Close"));
    await player.bigButton("Undo").waitFor();
  });
}

test("a browser with no fullscreen is not offered it", async (t) => {
  const before = () => void Object.defineProperty(document, "fullscreenEnabled", { value: false });
  const player = await visit(t, { before });
  await player.press("Control+,", "Tab");
  assert.deepEqual([await player.label("Flashing").count(), await player.label("Fullscreen").count()], [1, 0]);
});

test("a gamepad in use keeps the screen awake", async (t) => {
  const player = await visit(t, { context: { permissions: ["screen-wake-lock"] } });
  const isHeld = await player.page.evaluate(async () => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    /** @type {Promise<WakeLockSentinel>[]} */
    const locks = [];
    navigator.wakeLock.request = (type) => locks[locks.push(request(type)) - 1] ?? Promise.reject();
    const counts = [];
    for (const pressed of [false, true, true]) {
      const buttons = Array.from({ length: 17 }, (_, n) => ({ pressed: pressed && n === 13 }));
      Object.assign(navigator, { getGamepads: () => [{ mapping: "standard", axes: [0.02, 0, 0, 0], buttons }] });
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      counts.push(locks.length);
    }
    return [counts, !(await locks[0])?.released];
  });
  assert.deepEqual(isHeld, [[0, 1, 1], true]);
});
