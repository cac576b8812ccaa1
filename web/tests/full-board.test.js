// The More menu's shortcuts, in each game.

import { test } from "node:test";
import { visit } from "./harness/browser.js";

/**
 * Each game's line, and its second move as the list gives it.
 * @type {[string, string][]}
 */
const GAMES = [
  ["game=turnup+starter=white+e3+f5+e6+d3+c4+f3", "2 F5"],
  ["game=hex+size=5+swap=off+a1+b2+a2+c2+c1+d4", "2. b2"],
  ["game=hneftafl+rules=magazine+e3-h3+a4-c4+e7-h7+a6-c6+h3-g3+d9-d8", "2. a4-c4"],
  ["game=fourinarow+441762", "2. 4"],
];

for (const [line, secondMove] of GAMES) {
  test(`the list, numbers, analysis, setting up and clocks work in ${line.split("+")[0]}`, async (t) => {
    const player = await visit(t, { path: `?loading=off&level=1#${line}` });
    /** @type {[string, string][]} */
    const steps = [
      ["*", secondMove],
      ["%@", ", move 6"],
      [",", "After move 5"],
      ["^", "%, depth "],
      ["^_", "Setting up"],
      ["_:", "Clocks: 1 min"],
    ];
    for (const [keys, words] of steps) {
      await player.page.keyboard.type(keys);
      await player.screen.getByText(words).first().waitFor({ state: "attached" });
    }
  });
}
