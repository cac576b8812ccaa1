// The site as a whole: the order in which it loads, links, new versions, and a cartridge's own page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cp, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { sitDown, visit } from "../harness/browser.js";
import { runNative } from "../harness/native.js";
import { BUILT_SITE, ROOT } from "../harness/server.js";
import { appFolder, temporaryFolder } from "./folders.js";

const XTASK = process.env.COVERDISK_XTASK ?? join(ROOT, "target/debug/xtask");
const NEW_APP = "app-00000002";

/** The built site, as if its scripts had changed. */
async function newVersion() {
  const [folder, app] = [await temporaryFolder(), await appFolder(BUILT_SITE)];
  await cp(BUILT_SITE, folder, { recursive: true });
  await rename(join(folder, app), join(folder, NEW_APP));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(app, NEW_APP));
  }
  return folder;
}

test("the menu plays before the games arrive, and one that is chosen starts when it does", async (t) => {
  const player = await sitDown(t);
  player.site.drops = (path) => path.endsWith("hex.rom.gz");
  await player.go("?loading=off&level=1&size=5&pace=off");
  await player.page.keyboard.press("2");
  await player.notice(/The game can't be loaded yet/);
  player.site.drops = () => false;
  await player.place("c3").waitFor();
  await player.settle();
  await player.click(player.place("c3"));
  assert.match(await player.moves(), /^c3 \w+$/);
});

test("a position's link is opened once, so a reload keeps the moves made since", async (t) => {
  const player = await visit(t, { path: "?loading=off#game=hneftafl%20e3-h3" });
  await player.drag(player.place("a4"), player.place("c4"));
  assert.match(player.page.url(), /#hneftafl$/);
  await player.reload();
  assert.equal(await player.moves(), "e3-h3 a4-c4");
});

test("a link to no game, or with a bad option, says what is wrong", async (t) => {
  const player = await visit(t, { path: "?size=99&utm_source=x#chess" });
  await player.notice(/size is from 3 to 19/);
  await player.notice(/The link can't be opened: .*chess/);
  assert.equal((await player.state()).cartridge, "menu");
});

test("a new version comes with a reload and keeps the game, and one that half arrives spoils nothing", async (t) => {
  const player = await visit(t, { path: "?loading=off#hneftafl" });
  await player.drag(player.place("e3"), player.place("h3"));
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  const isNew = async () => (await player.page.content()).includes(NEW_APP);
  /** Waits until the new service worker has taken over, or has failed. */
  const update = () =>
    player.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (worker && !["activated", "redundant"].includes(worker.state)) await new Promise(requestAnimationFrame);
    });

  player.site.folder = await newVersion();
  player.site.drops = (path) => path.endsWith("/main.js");
  await update();
  player.site.drops = () => true;
  await player.reload();
  assert.deepEqual([await isNew(), await player.moves()], [false, "e3-h3"]);

  player.site.drops = () => false;
  await player.reload();
  assert.deepEqual([await isNew(), await player.moves()], [true, "e3-h3"]);
  await update();
  player.site.drops = () => true;
  await player.reload();
  assert.deepEqual([await isNew(), await player.moves()], [true, "e3-h3"]);
});

test("Chromium finds nothing against installing it as an app", async (t) => {
  const devtools = await (await visit(t)).devtools();
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Each test's browser is a private one.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data ?? "").name], [[], "Coverdisk"]);
});

test("a cartridge is published as a page of its own", async (t) => {
  const [folder, rom] = [await temporaryFolder(), join(ROOT, "tests/roms/basic.rom")];
  execFileSync(XTASK, ["web", "--no-compile", "--cartridge", rom, "--out", folder]);
  const player = await visit(t, { folder });
  const [firstLine = ""] = runNative(["run", rom, "--script", "-"], "idle\ntext").split("\n");
  assert.match((await player.state()).cartridge, /^guest-basic-/);
  assert(firstLine && (await player.screen.textContent())?.includes(firstLine), firstLine);
});

for (const name of ["turnup-win", "hex-two-people", "hneftafl-escape", "fourinarow-win"]) {
  test(`the script ${name} gives the desktop's pictures`, async (t) => {
    const [game = "", folder] = [name.split("-")[0], await temporaryFolder()];
    const lines = (await readFile(join(ROOT, `tests/scripts/${name}.txt`), "utf8")).split("\n");
    const script = lines
      .map((line, n) => (n % 12 === 0 || n === lines.length - 1 ? `${line}\nscreenshot ${n}.png` : line))
      .join("\n");
    const output = runNative(["run", game, "--script", "-"], script, folder);

    const player = await sitDown(t);
    await player.page.route("**/empty.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
    await player.page.goto(`${player.site.url}empty.html`);
    const inBrowser = await player.page.evaluate(
      async ({ url, game, script }) => {
        /** @type {typeof import("../../app/core/script.js")} */
        const { runScript } = await import(url);
        const { output, files } = await runScript(game, script);
        return { output, files: [...files] };
      },
      { url: `${player.site.url}${await appFolder(BUILT_SITE)}/core/script.js`, game, script },
    );
    assert.equal(inBrowser.output, output);
    assert.equal(inBrowser.files.length, script.split("screenshot").length - 1);
    for (const [file, png] of inBrowser.files) assert((await readFile(join(folder, file))).equals(png), file);
  });
}
