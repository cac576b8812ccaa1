// A finger on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./harness/browser.js";

const HEX = "?seed=1&level=1&pace=off#hex";

for (const device of /** @type {const} */ (["phone", "sideways"])) {
  test(`on a small cell, a finger aims before it plays (${device})`, async (t) => {
    const player = await visit(t, { path: HEX, device });
    const [ring, loupe] = [player.page.locator("#aim"), player.page.locator("#loupe")];

    await player.tap(player.place("f6"));
    assert.equal(await player.moves(), "");
    const [shown, cell] = [await player.middleOf(ring), await player.middleOf(player.place("f6"))];
    assert(Math.hypot(shown.x - cell.x, shown.y - cell.y) < 1);
    await player.tap(player.place("f6"));
    assert.match(await player.moves(), /^f6 \w+$/);
    assert(await ring.isHidden());

    await player.touch(player.place("c9"), player.place("a11"));
    await loupe.getByText("a11").waitFor();
    await player.lift();
    assert(await loupe.isHidden());
    await player.tap(player.bigButton("Play a11"));
    assert.match(await player.moves(), /^f6 \w+ a11 \w+$/);
  });

  test(`the keyboard's keys fit a finger, and type a move and a shortcut (${device})`, async (t) => {
    const player = await visit(t, { path: HEX, device });
    await player.tap(player.control("Keyboard"));
    const room = player.page.viewportSize() ?? { width: 0, height: 0 };
    const keys = player.screen.getByRole("dialog", { name: "Archimedes keyboard" }).getByRole("button");
    const key = (/** @type {string} */ name) => keys.getByText(name, { exact: true });
    await key("f10").waitFor();
    const boxes = await keys
      .or(player.page.locator("#toolbar button, #screen"))
      .evaluateAll((found) => found.map((it) => it.getBoundingClientRect().toJSON()));
    for (const box of boxes) {
      assert(box.width >= 36.9 && box.height >= 43.9, `${box.width} by ${box.height} is too small`);
      assert(box.left >= 0 && box.top >= 0 && box.right <= room.width + 0.5 && box.bottom <= room.height + 0.5);
    }
    for (const name of ["c", "4", "return"]) await player.tap(key(name));
    assert.match(await player.moves(), /^c4 \w+$/);
    for (const name of ["ctrl", "z"]) await player.tap(key(name));
    assert.equal(await player.moves(), "");
    assert.equal(await key("ctrl").getAttribute("aria-pressed"), null);
  });
}

test("a long press opens the menu, and large buttons set the options", async (t) => {
  const player = await visit(t, { path: "?level=1&pace=off#hneftafl", device: "phone" });
  await player.touch(player.place("c3"));
  await player.bigButton("Set game options").waitFor();
  await player.lift();
  for (const button of ["Set game options", "Muskovits player computer", "OK"])
    await player.tap(player.bigButton(button));

  for (const cell of ["e3", "h3", "h3"]) await player.tap(player.place(cell));
  assert.match(await player.moves(), /^e3-h3 \w+-\w+/);
});

test("Big board makes cells that need no aiming, and gives way to a menu", async (t) => {
  const player = await visit(t, { path: "#hneftafl", device: "phone" });
  await player.tap(player.bigButton("Big board"));
  for (const cell of ["e3", "a3"]) await player.tap(player.place(cell));
  assert.equal(await player.moves(), "e3-a3");
  await player.tap(player.control("Menu"));
  assert.equal((await player.screen.boundingBox())?.width, 390);
});

test("a drag that the system interrupts moves nothing", async (t) => {
  const player = await visit(t, { path: "#hneftafl", device: "phone" });
  await player.touch(player.place("e3"), player.place("h3"));
  await player.screen.getByText("h3, empty, offered").waitFor();
  await player.sendTouch("touchCancel", []);
  await player.settle();
  assert.equal(await player.moves(), "");
});

test("a slide on a window's text scrolls it", async (t) => {
  const player = await visit(t, { path: "#hneftafl", device: "phone" });
  await player.press("Control+i");
  await player.touch(player.screen.getByText("Eight Swedes guard him"), player.label("Instructions for Hneftafl"));
  await player.lift();
  assert.equal(await player.label("The rules").count(), 0);
});

test("a tap that just misses a small button presses it", async (t) => {
  const player = await visit(t, { path: HEX, device: "phone" });
  const { x, y } = await player.middleOf(player.label("Menu"));
  await player.page.touchscreen.tap(x - 24, y);
  await player.screen.getByRole("menu").waitFor();
});
