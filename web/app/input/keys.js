// The keyboard. Every key is the machine's, but for a few of the page's and the browser's.

import { clipboardKey } from "../controls/clipboard.js";

/**
 * @import { Fullscreen } from "../controls/fullscreen.js"
 * @import { Panels } from "../controls/panels.js"
 * @import { Coverdisk } from "../core/coverdisk.js"
 */

/** What a button or a panel needs while it has the focus. */
const NAVIGATION = new Set(["Tab", "Enter", " ", "ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"]);
const ZOOM = new Set(["+", "=", "-", "0"]);

/**
 * @param {Coverdisk} coverdisk
 * @param {Panels} panels
 * @param {Fullscreen} fullscreen
 */
export function connectKeys(coverdisk, panels, fullscreen) {
  /** @param {KeyboardEvent} event */
  function actionOfPage(event) {
    const { key, target } = event;
    const command = coverdisk.commandOf(event);
    if (command === "card") return () => panels.toggle("more", { takeFocus: true });
    // A browser allows this only in answer to the key itself.
    if (command === "fullscreen") return () => fullscreen.toggle();
    if (key === "Escape" && (panels.open === "more" || isInControls(target))) return () => panels.close();
    return undefined;
  }

  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || isTheBrowsers(event) || clipboardKey(event)) return;
    const action = actionOfPage(event);
    if (action) {
      event.preventDefault();
      if (!event.repeat) action();
    } else if (!(NAVIGATION.has(event.key) && isInControls(event.target)) && coverdisk.keyDown(event)) {
      event.preventDefault();
      // macOS never reports a key coming up while Cmd is down.
      if (event.metaKey && event.key !== "Meta") coverdisk.keyUp(event.code);
    }
  });
  document.addEventListener("keyup", (event) => coverdisk.keyUp(event.code));
  addEventListener("blur", () => coverdisk.letGo());
}

/** @param {EventTarget | null} target */
function isInControls(target) {
  return target instanceof Element && target.closest("nav, aside, #notices") !== null;
}

/**
 * Zooming, closing the window, and shortcuts with Shift, which no game has.
 * @param {KeyboardEvent} event
 */
function isTheBrowsers({ key, shiftKey, ctrlKey, altKey, metaKey }) {
  if (altKey) return key === "F4";
  return (ctrlKey || metaKey) && (ZOOM.has(key) || (shiftKey && /^[a-z]$/i.test(key)));
}
