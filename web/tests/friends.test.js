// Games between the page and the desktop program, through `coverdisk serve` on loopback.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sitDown, visit } from "./harness/browser.js";
import { runNative, serveNative, startNative } from "./harness/native.js";

/** @import { Player } from "./harness/player.js" */

/** Each game's moves, and the keys that follow a move. The first side wins, but in Hex. */
const GAMES = {
  turnup: { moves: "d3 c3 b3 d2 e1 d6 d7 e3 f4", keys: ["Enter", "y"] },
  hex: { moves: "a1 b2 b1 a2 c1 c2", keys: ["Enter"] },
  hneftafl: { moves: "e4-b4 a4-a3 e3-b3 a3-a2 e5-e3 a2-a1 e3-i3", keys: ["Enter"] },
  fourinarow: { moves: "1 2 1 2 1 2 1", keys: [] },
};

/**
 * @param {Player} player
 * @param {RegExp} words
 */
async function sees(player, words) {
  await player.screen.getByText(words).first().waitFor();
  await player.settle();
}

for (const [game, { moves, keys }] of Object.entries(GAMES)) {
  test(`a whole game of ${game} between the program and a phone that reloads`, async (t) => {
    const server = await serveNative(t);
    const program = startNative(t, ["run", game, "--size=3", "--name=<b>Ann", `--invite=${server}`, "--script=-"]);
    const player = await sitDown(t, { device: "phone", server });
    await player.page.goto(await program.ask("link"));

    for (const [number, move] of moves.split(" ").entries()) {
      if (number % 2 === 0) {
        await program.ask("idle", `type ${move}`, ...keys.map((key) => `key ${key}`), "moves");
        continue;
      }
      if (number === 3) await player.page.reload();
      await player.page.waitForFunction(
        (count) => globalThis.coverdisk?.state().moves.match(/[a-i]\d(-[a-i]\d)?|\d/g)?.length === count,
        number,
      );
      await sees(player, /Your move\./);
      await player.press(...move, ...keys);
    }

    await sees(player, game === "hex" ? /You win!/ : /<b>Ann wins!/);
    const played = await program.ask("idle", "moves");
    assert.equal(played.replaceAll(" ", ""), moves.replaceAll(" ", ""));
    assert.equal(await player.moves(), played);
    const filed = await player.page.evaluate((name) => localStorage[`coverdisk/1/records/${name}-0001.txt`], game);
    assert(filed.includes("<b>Ann") && filed.includes(played), filed);
  });
}

test("a page on a static host invites on the server that is typed, and on no other", async (t) => {
  const server = await serveNative(t);
  const permissions = ["clipboard-read", "clipboard-write"];
  const player = await visit(t, { path: "?loading=off#hex", context: { permissions } });
  /** @type {string[]} */
  const sockets = [];
  player.page.on("websocket", (socket) => sockets.push(socket.url()));
  await player.press("~");
  await player.click(player.label("Server"));
  await player.click(player.label("Clear"));
  await player.press(...server, "Enter");
  await player.click(player.label("Invite on a server"));
  await player.click(player.label("Copy link"));
  await player.notice(/The link is copied/);

  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  const program = startNative(t, ["run", link, "--script=-"]);
  await sees(player, /Your friend has joined/);
  await player.click(player.place("f6"));
  assert.equal(await program.ask("idle", "moves"), "f6");
  assert.deepEqual(sockets, [`${server.replace("http", "ws")}play`]);
});

test("the modem is fetched when it is wanted, and plays by post with no server", async (t) => {
  const player = await visit(t, { path: "#fourinarow", context: { serviceWorkers: "block" } });
  const hasModem = () => player.site.requests.some((path) => path.includes("modem.wasm"));
  assert(!hasModem());
  await player.press("~");
  await player.click(player.label("Play by post"));
  await player.press("4");
  await sees(player, /Post this to your friend/);
  assert(hasModem());

  const link = (await player.page.evaluate(() => coverdisk.friendsLink())) ?? "";
  const reply = runNative(["run", link, "--script=-"], "idle\ntype 5\nidle\nlink\n");
  await player.page.goto(player.site.url + reply.slice(reply.indexOf("#")).trim());
  await sees(player, /Your move\./);
  assert.equal(await player.moves(), "45");
});
