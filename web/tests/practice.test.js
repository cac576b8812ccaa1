// Lessons and puzzles in the page: fetched when they are first wanted, and remembered.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./harness/browser.js";

test("a lesson and a puzzle are downloaded on demand and played, and the progress outlasts a reload", async (t) => {
  const player = await visit(t, { path: "?loading=off#fourinarow" });
  const fetched = () => [...new Set(player.site.requests.join().match(/(lessons|puzzles)-[a-z]+/g))];
  /** @param {string} words */
  const sees = (words) =>
    player.page.waitForFunction(
      (text) =>
        coverdisk
          .labels()
          .flatMap((label) => [label.text, label.detail].filter(Boolean))
          .join(" ")
          .includes(text),
      words,
    );
  /** @param {string} text */
  const pick = (text) => player.click(player.label(text));

  await player.press("#");
  assert.deepEqual(fetched(), []);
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
  assert.deepEqual(fetched(), ["lessons-fourinarow", "puzzles-fourinarow"]);

  await player.reload();
  await player.press("#");
  await sees("1 done");
});
