// The page before the machine runs, and when it can't.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sitDown } from "./harness/browser.js";

test("a progress bar shows until the machine has arrived", async (t) => {
  const player = await sitDown(t);
  const { page, site } = player;
  const progress = page.getByRole("progressbar");
  const partWay = page.waitForFunction(() => (document.querySelector("progress")?.value ?? 0) > 0);
  site.drops = async (path) => path.includes("wasm") && (await seen.then(() => false));
  const seen = partWay.then(async () => assert(await progress.isVisible()));
  await player.go("");
  await seen;
  assert(await progress.isHidden());
  assert.equal((await player.state()).cartridge, "menu");
});

test("a browser without WebAssembly is told so", async (t) => {
  const { page, site } = await sitDown(t, { before: () => Reflect.deleteProperty(globalThis, "WebAssembly") });
  await page.goto(site.url);
  await page.getByText("Coverdisk needs WebAssembly").waitFor();
  assert(await page.getByRole("progressbar").isHidden());
});

test("a browser without JavaScript is told so", async (t) => {
  const { page, site } = await sitDown(t, { context: { javaScriptEnabled: false } });
  await page.goto(site.url);
  assert(await page.locator("noscript p").isVisible());
  assert(await page.locator("progress").isHidden());
});

for (const [lost, words] of Object.entries({ "play.js": /couldn't be downloaded/, wasm: /no connection/ })) {
  test(`a connection that is lost at ${lost} gets a message`, async (t) => {
    const { page, site } = await sitDown(t);
    site.drops = (path) => path.includes(lost);
    await page.goto(site.url);
    await page.getByText(words).waitFor();
  });
}
