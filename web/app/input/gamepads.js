// Gamepads. Browsers send no event for a button, so they are read each frame. All pads act as one.

import { WakeLock } from "./wake-lock.js";

/** @import { Coverdisk } from "../core/coverdisk.js" */

/** A stick that leans further than this is being pushed, and has not merely drifted. */
const PUSHED = 0.3;

export class Gamepads {
  #coverdisk;
  #wakeLock = new WakeLock();
  #wasConnected = false;
  /** @type {Set<number>} */
  #down = new Set();

  /** @param {Coverdisk} coverdisk */
  constructor(coverdisk) {
    this.#coverdisk = coverdisk;
  }

  poll() {
    const pads = connectedPads();
    if (pads.length === 0) {
      if (this.#wasConnected) this.#coverdisk.padUnplugged();
      this.#down.clear();
    } else {
      this.#readButtons(pads);
      this.#readSticks(pads);
    }
    this.#wasConnected = pads.length > 0;
  }

  /** @param {Gamepad[]} pads */
  #readButtons(pads) {
    const down = new Set(pads.flatMap((pad) => pad.buttons.flatMap(({ pressed }, index) => (pressed ? [index] : []))));
    for (const index of this.#down) {
      if (!down.has(index)) this.#coverdisk.padButton(index, false);
    }
    for (const index of down) {
      if (!this.#down.has(index)) this.#coverdisk.padButton(index, true);
    }
    if (down.size > this.#down.size) this.#wakeLock.renew();
    this.#down = down;
  }

  /**
   * The stick that leans furthest moves the mouse. An unknown pad's second pair of axes may be its triggers.
   * @param {Gamepad[]} pads
   */
  #readSticks(pads) {
    const sticks = pads.flatMap(({ axes, mapping }) =>
      (mapping === "standard" ? [0, 2] : [0]).map((first) => ({ x: axes[first] ?? 0, y: axes[first + 1] ?? 0 })),
    );
    const { x, y } = sticks.reduce((a, b) => (Math.hypot(b.x, b.y) > Math.hypot(a.x, a.y) ? b : a));
    this.#coverdisk.padStick(x, y);
    if (Math.hypot(x, y) > PUSHED) this.#wakeLock.renew();
  }
}

function connectedPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // They are refused on plain http, and in a frame without the permission.
    return [];
  }
}
