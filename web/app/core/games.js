// Fetches the games while the menu is already playing.

import { download, site } from "./site.js";

const RETRY_MS = 2000;

/**
 * It keeps trying, and says why only to someone who is waiting.
 * @param {import("../generated/page.js").Session} session
 */
export async function fetchGames(session) {
  let hasTold = false;
  /** @param {import("./site.js").Rom} rom */
  async function fetchGame({ name, file }) {
    for (;;) {
      try {
        return session.replaceRom(name, await download(file));
      } catch (error) {
        if (session.isWaitingForRom() && !hasTold) {
          session.tell(`The game can't be loaded yet: ${/** @type {Error} */ (error).message}. Still trying`, true);
          hasTold = true;
        }
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
  await Promise.all(site.roms.slice(1).map(fetchGame));
}
