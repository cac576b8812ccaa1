// Keys, the mouse, gamepads, and the page's buttons for the function keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./harness/browser.js";

/** @import { Player } from "./harness/player.js" */

const HEX = "?seed=1&level=1&pace=off#hex";

/**
 * Presses keys of another layout, each given as its place and what it types.
 * @param {Player} player
 * @param {Record<string, string>} keys
 */
async function pressOn(player, keys) {
  const devtools = await player.devtools();
  for (const [code, key] of Object.entries(keys)) {
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code, key });
    await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
  }
  await player.settle();
}

test("keys type what is printed on them, or go by position when authentic", async (t) => {
  const player = await visit(t, { path: HEX });
  await pressOn(player, { KeyQ: "a", Digit3: "3", Enter: "Enter" });
  assert.match(await player.moves(), /^a3 \w+$/);

  await player.click(player.control("Set-up"));
  for (const text of ["General", "Authentic keys", "Close"]) await player.click(player.label(text));
  await pressOn(player, { KeyA: "q", Digit9: "ç", Enter: "Enter" });
  assert.match(await player.moves(), /^a3 \w+ a9 \w+$/);
});

test("the right button opens a menu, and held down it chooses from the Amiga's", async (t) => {
  const player = await visit(t, { path: HEX });
  await player.click(player.place("f6"), "right");
  assert(await player.screen.getByRole("menuitem", { name: "Start new game" }).isVisible());

  await player.go("#fourinarow");
  const { mouse } = player.page;
  await player.place("4").hover();
  await mouse.down({ button: "right" });
  for (const name of ["Level", "Perfect"]) {
    await player.screen.getByRole("menuitem", { name }).hover();
    await player.settle();
  }
  await mouse.up({ button: "right" });
  await player.settle();
  assert.equal(await player.screen.getByRole("slider").getAttribute("aria-valuetext"), "Perfect");
});

test("the wheel scrolls a window", async (t) => {
  const player = await visit(t, { path: "#hneftafl" });
  await player.press("Control+i");
  const instructions = player.screen.getByRole("dialog").last();
  const before = await instructions.textContent();
  const { x, y } = await player.middleOf(player.screen);
  await player.page.mouse.move(x, y);
  await player.page.mouse.wheel(0, 300);
  await player.settle();
  assert.notEqual(await instructions.textContent(), before);
});

test("a gamepad starts a game, plays a move, and shows its card", async (t) => {
  const player = await visit(t, { path: "?level=1&pace=off" });
  const [A, X, UP, RIGHT] = [0, 2, 12, 15];
  const press = async (/** @type {number} */ button) => {
    await player.page.evaluate(async (button) => {
      for (const isDown of [true, false]) {
        const buttons = Array.from({ length: 17 }, (_, n) => ({ pressed: isDown && n === button }));
        Object.assign(navigator, { getGamepads: () => [null, { mapping: "standard", axes: [0, 0, 0, 0], buttons }] });
        await new Promise(requestAnimationFrame);
      }
    }, button);
    await player.settle();
  };
  for (const button of [UP, A, RIGHT, A]) await press(button);
  assert.match(await player.moves(), /^5\d$/);
  await press(X);
  assert(await player.screen.getByRole("menuitem", { name: "Screenshot" }).isVisible());
});

test("everything on the desktop's card of keys has a button", async (t) => {
  const player = await visit(t);
  await player.control("More").click();
  for (const key of Object.values((await player.state()).keys)) {
    const button = player.page.locator(`button[title$="(${key})"], button:has(kbd:text-is("${key}"))`);
    assert(await button.isVisible(), key);
  }
});

test("the buttons save, load, undo and rewind, and leave the keys with the game", async (t) => {
  const player = await visit(t, { path: "#hneftafl" });
  await player.more(/^Save a snapshot/);
  await player.press(..."e3-h3", "Enter");
  for (const [button, moves] of /** @type {const} */ ([
    [/^Load the snapshot/, ""],
    [/^Undo a load/, "e3-h3"],
  ])) {
    await player.more(button);
    await player.settle();
    assert.equal(await player.moves(), moves);
  }

  await player.press(..."a4-c4", "Enter");
  await player.control(/^Rewind/).hover();
  await player.page.mouse.down();
  await player.page.waitForFunction(() => !coverdisk.state().moves.includes("a4-c4"));
  await player.page.mouse.up();
  await player.page.waitForFunction(() => !coverdisk.state().rewinding);

  await player.control("Games").click();
  await player.page.waitForFunction(() => coverdisk.state().cartridge === "menu");
});
