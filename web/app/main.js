// Checks the browser, shows the progress of loading, and says why if Coverdisk can't run.

import { byId } from "./dom.js";

/** @param {unknown} error */
function fail(error) {
  document.documentElement.dataset.stage = "failed";
  byId("loading-words").textContent = error instanceof Error ? error.message : String(error);
}

async function load() {
  if (typeof WebAssembly !== "object") {
    throw new Error("Coverdisk needs WebAssembly, which this browser doesn't have or has switched off.");
  }
  const { play } = await import("./play.js").catch(() => {
    throw new Error("Coverdisk couldn't be downloaded. Check the connection, and reload the page.");
  });
  const bar = byId("progress", HTMLProgressElement);
  await play({
    onProgress: (fraction) => {
      bar.value = fraction;
    },
    onCrash: (error) => {
      reportError(error);
      fail(`Coverdisk has stopped (${error}). Reload the page to go on from your last move.`);
    },
  });
  document.documentElement.dataset.stage = "playing";
}

load().catch(fail);
