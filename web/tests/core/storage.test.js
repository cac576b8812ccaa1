// What is kept outlasts a killed tab, a second tab and a full store, and goes to the desktop and back.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { visit } from "../harness/browser.js";
import { runNative } from "../harness/native.js";
import { ROOT } from "../harness/server.js";
import { temporaryFolder } from "./folders.js";

/** Two people play, so the moves are only those that a test makes. */
const TAFL = "?loading=off#hneftafl";

/**
 * @param {import("../harness/player.js").Player} player
 * @param {string} move
 */
function play(player, move) {
  const [from = "", to = ""] = move.split("-");
  return player.drag(player.place(from), player.place(to));
}

test("a move outlasts a tab that is killed straight after it", async (t) => {
  const player = await visit(t, { path: TAFL });
  await play(player, "e3-h3");
  const devtools = await player.devtools();
  await Promise.all([player.page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);
  assert.equal(await (await player.newTab(TAFL)).moves(), "e3-h3");
});

test("two tabs on one game each play on, and the one that was overwritten can be brought back", async (t) => {
  const first = await visit(t, { path: TAFL });
  const second = await first.newTab(TAFL);
  await play(first, "e3-h3");
  await play(second, "e4-g4");
  await second.notice(/also played in another tab/);
  assert.deepEqual([await first.moves(), await second.moves()], ["e3-h3", "e4-g4"]);
  await second.reload();
  assert.equal(await second.moves(), "e4-g4");
  await second.press("Shift+F9");
  assert.equal(await second.moves(), "e3-h3");
});

test("a tab that is shown again takes up the moves made in another, unless it has a game of its own", async (t) => {
  const first = await visit(t, { path: TAFL });
  const showAgain = () => first.page.evaluate(() => coverdisk.resume()).then(() => first.settle());
  await play(first, "e3-h3");
  const second = await first.newTab(TAFL);
  await play(second, "a4-c4");
  await showAgain();
  assert.equal(await first.moves(), "e3-h3 a4-c4");
  await play(first, "e4-g4");
  await play(second, "e4-f4");
  await showAgain();
  assert.equal(await first.moves(), "e3-h3 a4-c4 e4-g4");
});

test("full storage is mentioned once, and the game can still be played and exported", async (t) => {
  const player = await visit(t, { path: TAFL });
  await play(player, "e3-h3");
  await player.page.evaluate(() => {
    for (let length = 1 << 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem("other", (localStorage.getItem("other") ?? "") + "x".repeat(length));
      } catch {
        // A shorter piece may fit.
      }
    }
  });
  await play(player, "a4-c4");
  await player.notice(/storage is full/);
  await player.page.getByRole("button", { name: "Dismiss" }).click();
  await play(player, "e4-g4");
  assert.equal(await player.page.getByRole("log").textContent(), "");

  const folder = await temporaryFolder();
  await writeFile(join(folder, "backup"), (await player.download("Export everything")).bytes);
  runNative(["import", "backup", "--data-dir", "data"], "", folder);
  const moves = runNative(["run", "hneftafl", "--script", "-", "--data-dir", "data"], "idle\nmoves", folder);
  assert.equal(moves, "e3-h3 a4-c4 e4-g4\n");
  await player.reload();
  assert.equal(await player.moves(), "e3-h3");
});

test("the desktop's backup imports, and the game that it displaces can be brought back", async (t) => {
  const player = await visit(t, { path: TAFL });
  await play(player, "e4-g4");
  await player.pick("all.backup", await readFile(join(ROOT, "tests/fixtures/backup-1/coverdisk.backup")));
  await player.notice(/^Imported all.backup/);
  await player.reload();
  assert.deepEqual([await player.moves(), (await player.state()).display], ["e3-h3 a4-c4", "crt"]);
  await player.press("Shift+F9");
  assert.equal(await player.moves(), "e4-g4");
});

test("what version 1 of the browser's storage holds still opens", async (t) => {
  const player = await visit(t);
  const items = JSON.parse(await readFile(join(ROOT, "tests/fixtures/browser-1/local-storage.json"), "utf8"));
  await player.page.evaluate((items) => void Object.assign(localStorage, items), items);
  const next = await player.newTab(TAFL);
  assert.deepEqual([await next.moves(), (await next.state()).display], ["e3-h3 a4-c4", "crt"]);
});

test("a damaged store is set aside, with a message", async (t) => {
  const player = await visit(t);
  await player.page.evaluate(() => localStorage.setItem("coverdisk/1/stores/hneftafl.store", "rubbish"));
  const next = await player.newTab(TAFL);
  await next.notice(/set aside as stores\/hneftafl.store.damaged-1/);
  assert.equal(await next.page.evaluate(() => localStorage["coverdisk/1/stores/hneftafl.store.damaged-1"]), "rubbish");
});
