// What a screen reader is given, and what it can do.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./harness/browser.js";

/** @import { Player } from "./harness/player.js" */

const HEX = "?seed=1&level=1&size=5&pace=off#hex";

/** @param {Player} player */
function focused(player) {
  return player.page.locator(":focus").textContent();
}

test("the board is a grid, the focus follows the cursor, and news keeps its live region", async (t) => {
  const player = await visit(t, { path: HEX });
  const grid = player.screen.getByRole("dialog", { name: "The Game of Hex" }).getByRole("grid");
  assert.equal(await grid.getByRole("row").count(), 5);
  assert.equal(await grid.getByRole("row").last().getByRole("gridcell").count(), 5);
  assert(await player.screen.getByRole("button", { name: "Undo" }).isDisabled());
  const status = await player.screen.getByRole("status").elementHandle();

  await player.press("ArrowRight");
  const cell = (await focused(player))?.match(/^(\w+), empty/)?.[1];
  await player.press("Enter");
  assert.match(await player.moves(), new RegExp(`^${cell} `));
  assert.match((await focused(player)) ?? "", new RegExp(`^${cell}, blue`));
  assert.match((await status?.textContent()) ?? "", /Red played/);
});

test("a reader plays by clicking an element, or by Enter on one, also through curved glass", async (t) => {
  const player = await visit(t, { path: HEX.replace("#", "&display=crt#") });
  await player.place("c3").evaluate((/** @type {HTMLElement} */ cell) => cell.click());
  await player.settle();
  assert.match(await player.moves(), /^c3 \w+$/);

  await player.screen.getByRole("button", { name: "Close" }).focus();
  await player.press("Enter");
  assert.equal(await player.screen.getByRole("grid").count(), 0);
});

test("F1 leads from the game to the page's controls, and Escape leads back", async (t) => {
  const player = await visit(t, { path: HEX });
  await player.press("F1", "Enter");
  assert.match((await focused(player)) ?? "", /^Display: crt/);
  await player.press("Tab");
  assert.match((await focused(player)) ?? "", /^Screenshot/);
  await player.press("Escape", ..."c3", "Enter");
  assert(await player.page.locator("#more").isHidden());
  assert.match(await player.moves(), /^c3 /);
});
