// Games outlast the page, and nothing that is opened by mistake spoils them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./harness/browser.js";

const HEX = "?seed=1&level=1&size=5&pace=off#hex";

test("a reload in mid-game carries on, with the settings", async (t) => {
  const player = await visit(t, { path: HEX });
  await player.press("F2", ..."c3", "Enter");
  const before = await player.moves();
  assert.match(before, /^c3 \w+$/);
  await player.reload();
  assert.equal(await player.moves(), before);
  assert.equal((await player.state()).display, "crt");
  await player.click(player.screen.getByText(/, empty/).first());
  assert.match(await player.moves(), new RegExp(`^${before} \\w+ \\w+$`));
});

test("after one visit, another game can be played with no connection", async (t) => {
  const player = await visit(t, { path: "?level=1&pace=off" });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  player.site.drops = () => true;
  await player.page.context().setOffline(true);
  await player.reload();
  await player.press("4");
  await player.press("4");
  assert.match(await player.moves(), /^4\d$/);
});

test("two tabs keep each other's games", async (t) => {
  const first = await visit(t, { path: HEX });
  const second = await first.newTab("?level=1&pace=off#fourinarow");
  await first.press(..."c3", "Enter");
  await second.press("4");
  const games = [await first.moves(), await second.moves()];
  await first.reload();
  await second.reload();
  assert.deepEqual([await first.moves(), await second.moves()], games);
  assert.match(games.join(" "), /^c3 \w+ 4\d$/);
});

test("refused storage is mentioned once, and play goes on", async (t) => {
  const refuse = () =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const player = await visit(t, { path: HEX, before: refuse });
  await player.notice(/refuses storage/);
  await player.page.getByRole("button", { name: "Dismiss" }).click();
  await player.press(..."c3", "Enter");
  assert.match(await player.moves(), /^c3 \w+$/);
  assert.equal(await player.page.getByRole("log").textContent(), "");
});

test("a bad link or file is named, as text, and the saved game is untouched", async (t) => {
  const player = await visit(t, { path: HEX });
  await player.press(..."c3", "Enter");
  const before = await player.moves();

  await player.go(HEX.replace("#hex", "#game=hex+size=5+a1+a1"));
  await player.notice(/a1/);
  await player.pick("<img src=x>.rom", "This is no cartridge.");
  await player.notice(/<img src=x>\.rom: ./);
  assert.equal(await player.page.locator("#notices img").count(), 0);

  assert.equal(await player.moves(), before);
  await player.reload();
  assert.equal(await player.moves(), before);
});
