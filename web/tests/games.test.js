// A whole game of each of the four, by keyboard, by mouse and by touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./harness/browser.js";
import { runNative } from "./harness/native.js";

/** @import { Player } from "./harness/player.js" */

/** The Muskovits take a Swede, but leave the third row open. */
const ESCAPE = ["e3-h3", "a4-c4", "e4-g4", "a6-c6", "e5-e3", "d9-d8", "e3-a3"];

/**
 * Each game's name on the disk menu, and its next move until it is over.
 * @type {Record<string, { title: string, next: (player: Player, turn: number) => Promise<string | undefined> }>}
 */
const GAMES = {
  turnup: { title: "Turn Up", next: async (player) => (await player.places(/, offered$/))[0] },
  hex: { title: "Hex", next: async (player) => (await player.places(/^[a-e]\d, empty/))[0] },
  hneftafl: { title: "Hneftafl", next: async (_, turn) => ESCAPE[turn] },
  fourinarow: { title: "FourInaRow", next: async (player) => (await player.places(/^column \d row 6, empty/))[0]?.[7] },
};

/**
 * @typedef {object} Hands
 * @property {"laptop" | "phone"} device
 * @property {(player: Player, title: string, number: number) => Promise<void>} start
 * @property {(player: Player, move: string, game: string) => Promise<void>} move
 * @property {(player: Player, button: string) => Promise<void>} answer
 */

/** @type {Record<string, Hands>} */
const HANDS = {
  keyboard: {
    device: "laptop",
    start: (player, _, number) => player.press(`${number}`),
    move: (player, move, game) => player.press(...move, ...(game === "fourinarow" ? [] : ["Enter"])),
    answer: (player, button) => player.press(...(button === "Miss" ? ["m", "Enter"] : ["y"])),
  },
  mouse: {
    device: "laptop",
    start: (player, title) => player.click(player.screen.getByRole("menuitem", { name: title })),
    move(player, move) {
      const [from = "", to] = move.split("-");
      return to ? player.drag(player.place(from), player.place(to)) : player.click(player.place(from));
    },
    answer: (player, button) => player.click(player.label(button)),
  },
  touch: {
    device: "phone",
    start: (player, title) => player.tap(player.screen.getByRole("menuitem", { name: title })),
    async move(player, move) {
      const [from = "", to] = move.split("-");
      if (!to) return player.tap(player.place(from));
      await player.touch(player.place(from), player.place(to));
      await player.lift();
    },
    answer: (player, button) => player.tap(player.bigButton(button)),
  },
};

for (const [way, hands] of Object.entries(HANDS)) {
  for (const [index, [game, { title, next }]] of Object.entries(GAMES).entries()) {
    test(`a whole game of ${title} by ${way}`, async (t) => {
      const player = await visit(t, { device: hands.device, path: "?seed=1&level=1&size=5&pace=off" });
      await hands.start(player, title, index + 1);
      if (game === "turnup") await hands.answer(player, "Yes");

      const played = [];
      while (played.length === 0 || (await isUnfinished(player))) {
        const before = await player.moves();
        const move = await next(player, played.length);
        if (move) await hands.move(player, move, game);
        if (game === "turnup") await hands.answer(player, move ? "Yes" : "Miss");
        assert.notEqual(await player.moves(), before, `${move} was not played: ${await player.message()}`);
        if (move) played.push(move);
      }

      assert.match(await player.moves(), new RegExp(played.join(".*")));
      assert.match(await player.message(), /\b(wins?|won|draw)\b/i);
    });
  }
}

/**
 * The desktop program is the referee, and is given the page's link to the game.
 * @param {Player} player
 */
async function isUnfinished(player) {
  const link = await player.page.evaluate(() => coverdisk.link());
  const line = decodeURIComponent(new URL(link).hash.slice(1).replaceAll("+", " "));
  return runNative(["replay", "-"], line).startsWith("unfinished");
}
