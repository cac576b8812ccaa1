// Files and links, in and out, by the page's own controls.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { visit } from "./harness/browser.js";
import { ROOT } from "./harness/server.js";

test("the picker opens a record, a snapshot and a ROM", async (t) => {
  const player = await visit(t);
  await player.pick("game.sgf", "(;FF[4]GM[11]SZ[5];B[c3];W[b4])");
  await player.notice(/Opened game.sgf/);
  await player.settle();
  assert.match(await player.moves(), /^c3 b4/);

  for (const path of ["tests/fixtures/version-1/hex.snapshot", "tests/roms/basic.rom"]) {
    const name = path.replace(/.*\//, "");
    await player.pick(name, await readFile(join(ROOT, path)));
    await player.notice(new RegExp(`Opened ${name}`));
  }
  assert.equal((await player.state()).mode, "spectrum");
});

test("a file dropped on the page opens", async (t) => {
  const player = await visit(t);
  const dataTransfer = await player.page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["game=fourinarow 4453"], "four.txt"));
    return data;
  });
  await player.screen.dispatchEvent("drop", { dataTransfer });
  await player.notice(/Opened four.txt/);
  await player.settle();
  assert.equal(await player.moves(), "4453");
});

test("a copied link, and an exported file, take a game to another browser", async (t) => {
  const context = { permissions: ["clipboard-read", "clipboard-write"] };
  const player = await visit(t, { path: "#hneftafl", context });
  await player.drag(player.place("e3"), player.place("h3"));
  await player.more("Copy a link to this game");
  await player.notice(/link is copied/);
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  const backup = await player.download("Export everything");

  const linked = await visit(t, { path: link.replace(player.site.url, "") });
  assert.equal(await linked.moves(), "e3-h3");

  const moved = await visit(t);
  await moved.pick(backup.name, backup.bytes, "Import everything");
  await moved.notice(/./);
  await moved.go("#hneftafl");
  assert.equal(await moved.moves(), "e3-h3");
});

test("screenshots and GIFs are downloaded", async (t) => {
  const player = await visit(t, { path: "#hex" });
  const screenshot = await player.download(/^Screenshot/);
  assert.match(screenshot.name, /^hex.*\.png$/);
  assert.equal(PNG.sync.read(screenshot.bytes).width, 1280);

  await player.more(/^Start a GIF/);
  const gif = await player.download(/^Stop and save the GIF/);
  assert.match(gif.name, /^hex.*\.gif$/);
  assert.equal(gif.bytes.toString("latin1", 0, 6), "GIF89a");
});
