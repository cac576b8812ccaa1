// Lessons and puzzles in the page: fetched when they are first wanted, and remembered.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sitDown } from "./harness/browser.js";

test("a lesson and a puzzle are downloaded on demand and played, and the progress outlasts a reload", async (t) => {
  const player = await sitDown(t);
  /** @type {string[]} */
  const fetched = [];
  player.site.drops = (path) => {
    fetched.push(...(path.match(/(lessons|puzzles)-[a-z]+/)?.slice(0, 1) ?? []));
    return false;
  };
  /** @param {string} words */
  const sees = (words) =>
    player.page.waitForFunction(
      (text) => coverdisk.labels().some((label) => `${label.text} ${label.detail}`.includes(text)),
      words,
    );
  /** @param {string} text */
  const pick = (text) => player.click(player.screen.getByText(new RegExp(`^${text}(,|$)`)).last());

  await player.go("?loading=off#fourinarow");
  await player.press("#");
  assert.deepEqual(fetched, []);
  await pick("Lessons");
  await pick("One above another");
  await player.press("1");
  await sees("win in time");
  await pick("Try again");
  for (const column of ["6", "6"]) await player.press(column);
  await sees("Right!");

  await player.press("#");
  for (const text of ["Puzzle of the day", "Hint", "Answer"]) await pick(text);
  await sees("The answer is");
  assert.deepEqual([...new Set(fetched)], ["lessons-fourinarow", "puzzles-fourinarow"]);

  await player.reload();
  await player.press("#");
  await sees("1 done");
});
