// The rubber keyboard, with keys as large as the page allows.

import { byId, element } from "../dom.js";
import { onHold } from "./hold.js";

/** @import { Coverdisk } from "../core/coverdisk.js" */

/** One finger can't hold two keys, so these stay down until after the next. */
const SHIFTS = new Set(["caps", "symbol", "ctrl"]);
/** @type {Record<string, string>} */
const SIGNS = { left: "←", down: "↓", up: "↑", right: "→", backspace: "⌫" };
/** @type {Record<string, string>} */
const SHORT_WORDS = { symbol: "sym shift" };

/** @param {Coverdisk} coverdisk */
export function buildKeyboard(coverdisk) {
  /** @type {Map<string, HTMLElement>} */
  const latched = new Map();

  /**
   * @param {string} name
   * @param {HTMLElement} button
   * @param {boolean} isDown
   */
  function latch(name, button, isDown) {
    button.setAttribute("aria-pressed", `${isDown}`);
    if (isDown) {
      latched.set(name, button);
      coverdisk.chordDown(name);
    } else if (latched.delete(name)) {
      coverdisk.chordUp(name);
    }
  }

  function unlatchAll() {
    for (const [name, button] of latched) latch(name, button, false);
  }

  for (const { name, legend, symbol } of coverdisk.caps()) {
    const button = element("button", ...faceOf(name, legend, symbol));
    button.setAttribute("aria-label", name);
    if (SHIFTS.has(name)) {
      latch(name, button, false);
      onHold(button, { down: () => latch(name, button, !latched.has(name)), up: () => {} });
    } else {
      const up = () => {
        coverdisk.chordUp(name);
        unlatchAll();
      };
      onHold(button, { down: () => coverdisk.chordDown(name), up });
    }
    byId("keyboard").append(button);
  }
  byId("keyboard").addEventListener("panelclose", unlatchAll);
  addEventListener("blur", unlatchAll);
}

/**
 * @param {string} name
 * @param {string} legend
 * @param {string} symbol
 */
function faceOf(name, legend, symbol) {
  const sign = SIGNS[name];
  if (sign) return [element("b", sign)];
  if (name.length === 1) return [element("b", name), element("i", symbol), element("small", legend)];
  return [SHORT_WORDS[name] ?? legend];
}
