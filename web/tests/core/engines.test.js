// The engines in their worker: fetched when needed, cancelled at once, and coping with no connection.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../harness/browser.js";

const isData = (/** @type {string} */ path) => path.endsWith(".bin.gz");

test("only the book or weights that a level reads are fetched, and then it plays offline", async (t) => {
  const player = await visit(t, { path: "?level=max&pace=off&loading=off#fourinarow" });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual(player.site.requests.filter(isData), []);
  await player.press("3");
  assert.match(await player.moves(), /^3\d$/);
  assert.match(player.site.requests.filter(isData).join(), /^(files\/\w+-four-book-book.bin.gz,?)+$/);

  await player.page.evaluate(async () => {
    const cache = await caches.open(String((await caches.keys())[0]));
    while (!(await cache.keys()).some(({ url }) => url.includes("book"))) await new Promise(requestAnimationFrame);
  });
  player.site.drops = () => true;
  await player.reload();
  await player.press("3");
  assert.match(await player.moves(), /^3\d3\d$/);
  assert.equal(await player.page.getByRole("log").textContent(), "");
});

test("a level whose weights can't be fetched says so, and a lower one plays", async (t) => {
  const player = await visit(t, { path: "?level=max&size=5&pace=off&loading=off#hex" });
  player.site.drops = isData;
  await player.click(player.place("a1"));
  await player.notice(/there is no connection. Until then the computer plays at level 1/);
  assert.match(await player.moves(), /^a1 \w+$/);
});

test("a search that is cancelled has its worker ended, and the next one runs", async (t) => {
  const player = await visit(t, { path: "?level=max&pace=off&loading=off#hex" });
  const started = player.page.waitForEvent("worker");
  await player.page.keyboard.type("a1\n");
  const ended = (await started).waitForEvent("close");
  await player.page.keyboard.press("F10");
  await ended;
  assert.equal((await player.state()).thinking, false);
  await player.press("2");
  assert.match(await player.moves(), /^a1 \w+$/);
});
