// Fullscreen, kept in step with the machine's setting, which a gamepad can change from the card.

import { byId } from "../dom.js";

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { State } from "../core/types.js"
 */

export class Fullscreen {
  #button = byId("fullscreen");
  #coverdisk;
  #isChanging = false;

  /** @param {Coverdisk} coverdisk */
  constructor(coverdisk) {
    this.#coverdisk = coverdisk;
    // An iPhone has none.
    this.#button.hidden = !document.fullscreenEnabled;
    if (!document.fullscreenEnabled) coverdisk.lackFullscreen();
    this.#button.addEventListener("click", () => this.toggle());
    document.addEventListener("fullscreenchange", () => this.#report());
    this.#report();
  }

  /** @param {State} state */
  show({ fullscreen }) {
    if (fullscreen !== isFullscreen()) this.toggle();
  }

  async toggle() {
    if (this.#isChanging) return;
    this.#isChanging = true;
    try {
      await (isFullscreen() ? document.exitFullscreen() : document.documentElement.requestFullscreen());
      keepEscapeForTheGame();
    } catch {
      this.#coverdisk.tell("The browser has refused fullscreen", true);
    }
    this.#report();
    this.#isChanging = false;
  }

  #report() {
    this.#button.setAttribute("aria-pressed", `${isFullscreen()}`);
    if (this.#coverdisk.state().fullscreen !== isFullscreen()) this.#coverdisk.setFullscreen(isFullscreen());
  }
}

function isFullscreen() {
  return Boolean(document.fullscreenElement);
}

/** Where this can be done, fullscreen is left by holding Escape down. */
function keepEscapeForTheGame() {
  const { keyboard } = /** @type {{ keyboard?: { lock(codes: string[]): Promise<void> } }} */ (navigator);
  keyboard?.lock(["Escape"]).catch(() => {});
}
