// The clipboard and the library, in the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { visit } from "./harness/browser.js";

const context = { permissions: ["clipboard-read", "clipboard-write"] };

test("Ctrl+V opens a game for study, and Ctrl+C copies it", async (t) => {
  const player = await visit(t, { path: "?loading=off#fourinarow", context });
  await player.page.evaluate(() => navigator.clipboard.writeText("https://hexworld.org/board/#7c1,c3"));
  await player.page.keyboard.press("Control+v");
  await player.page.waitForFunction(() => coverdisk.state().cartridge === "hex" && coverdisk.state().idle);
  assert.equal(await player.moves(), "c3");
  await player.page.keyboard.press("Control+c");
  await player.notice(/The game is copied/);
  assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), "game=hex size=7 swap=off c3");

  await player.page.evaluate(() => navigator.clipboard.writeText("See you at eight"));
  await player.page.keyboard.press("Control+v");
  await player.notice(/the pasted text is not a game/);
});

test("a filed game is deleted, brought back after a reload, and exported as a download", async (t) => {
  const player = await visit(t, { path: "?loading=off&level=1&pace=off#fourinarow" });
  /** @param {string} words */
  const sees = (words) =>
    player.page.waitForFunction((text) => coverdisk.labels().some((label) => label.text.includes(text)), words);
  await player.press("4");
  const moves = await player.moves();
  for (const key of ["+", "&"]) await player.press(key);
  await sees("Person v Computer (level 1), 20");
  await player.press("d");
  await sees("Deleted");

  await player.reload();
  for (const key of ["&", "u"]) await player.press(key);
  await sees("1 game");
  const download = player.page.waitForEvent("download");
  await player.press("x");
  const file = await download;
  assert.equal(file.suggestedFilename(), "fourinarow.txt");
  assert.match(await readFile(await file.path(), "utf8"), new RegExp(`game=fourinarow ${moves}\n`));
});
