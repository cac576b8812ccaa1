// The coach's reasons and pages, whose work is done in the worker.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./harness/browser.js";

test("a hint says why, and its line is stepped through without touching the game", async (t) => {
  const player = await visit(t, { path: "?seed=1&level=1&size=5&pace=off#hex" });
  await player.press(..."c3", "Enter");
  const moves = await player.moves();
  await player.click(player.label("Hint"));
  await player.click(player.label("Show me"));
  const page = player.screen.getByRole("dialog", { name: "Coach" });
  await player.press("ArrowRight");
  assert.match((await page.textContent()) ?? "", /1\/\d+: Blue/);
  await player.press("Escape");
  assert.equal(await page.count(), 0);
  assert.equal(await player.moves(), moves);
});

test("a lost game offers its review, which gives the reason for a missed block", async (t) => {
  const player = await visit(t, { path: "?seed=1&level=1&pace=off#fourinarow" });
  await player.pick("lost.txt", "game=fourinarow 4444351215111372");
  await player.click(player.label("Review game"));
  await player.screen.getByText("Accuracy").waitFor();
  await player.click(player.screen.getByRole("button", { name: "15. Yellow" }));
  await player.click(player.label("Show me"));
  await player.screen.getByText("Missed block").waitFor();
  await player.press("Escape", "Escape");
  await player.click(player.label("Rematch"));
  assert.equal(await player.moves(), "");
});
