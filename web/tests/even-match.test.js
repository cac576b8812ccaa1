// Even match plays in the worker, and progress outlasts the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./harness/browser.js";

/** @import { Player } from "./harness/player.js" */

const HEX = "?seed=1&level=even&pace=off#hex";

/** @param {Player} player */
async function lose(player) {
  await player.press(..."a1", "Enter");
  assert.match(await player.moves(), /a1 \w+$/);
  await player.press(..."resign", "Enter");
}

test("games against Even match in two tabs are both rated, and kept", async (t) => {
  const first = await visit(t, { path: HEX });
  await first.screen.getByText("Red: computer, Even match").waitFor({ state: "attached" });
  await lose(first);
  const second = await first.newTab(HEX);
  await second.press("+");
  await lose(second);

  await first.reload();
  await first.press("#");
  await first.click(first.screen.getByText("Your progress"));
  await first.screen.getByText("0, 2, 0").waitFor({ state: "attached" });
  await first.screen.getByText(/^Your rating: \d+\? \(-\d+\)$/).waitFor({ state: "attached" });
});
