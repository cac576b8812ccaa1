// The console and the four engines on wasm32, under Node alone, against the desktop program.

import assert from "node:assert/strict";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { runNative } from "../harness/native.js";
import { BUILT_SITE } from "../harness/server.js";
import { appFolder, temporaryFolder } from "./folders.js";

/** Each has the computer reply with a real search, at a level that reads its book or weights. */
const SCRIPTS = {
  turnup: { level: "max", moves: /^e3 ?[a-h][1-8]$/, play: ["key y", "idle", "type e3", "key enter", "key y"] },
  hex: { level: "max", moves: /^b2 ([a-k]\d+|swap)$/, play: ["click b2"] },
  hneftafl: {
    level: "3",
    moves: /^e3-h3 [a-i]\d-[a-i]\d/,
    play: ["key ctrl+o", 'click "Muskovits player computer"', 'click "OK"', "drag e3 h3"],
  },
  fourinarow: { level: "max", moves: /^34$/, play: ["click 3"] },
};

const folder = await temporaryFolder();

// Node takes the site's scripts for modules only in a folder that says so.
const app = await appFolder(BUILT_SITE);
await cp(join(BUILT_SITE, app), join(folder, app), { recursive: true });
await writeFile(join(folder, "package.json"), '{ "type": "module" }');
/** @type {typeof import("../../app/core/script.js")} */
const { runScript } = await import(pathToFileURL(join(folder, app, "core/script.js")).href);
const read = async (/** @type {{ path: string }} */ { path }) =>
  new Uint8Array(gunzipSync(await readFile(join(BUILT_SITE, path))));

for (const [game, { level, moves, play }] of Object.entries(SCRIPTS)) {
  test(`${game}'s engine makes the same move on wasm32, with the same picture`, async () => {
    const script = ["idle", ...play, "idle", "moves", `screenshot ${game}.png`].join("\n");
    const { output, files } = await runScript(game, script, { level, read });
    assert.match(output.trim(), moves);
    assert.equal(output, runNative(["run", game, "--level", level, "--script", "-"], script, folder));
    assert((await readFile(join(folder, `${game}.png`))).equals(files.get(`${game}.png`) ?? new Uint8Array()));
  });
}
