// The mouse and the pen: three buttons and the wheel.

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { Screen } from "../display/screen.js"
 */

/** For each `MouseEvent.button`, its bit in `MouseEvent.buttons`. */
const BITS = [1, 4, 2];
/** How far a notch scrolls, for each `WheelEvent.deltaMode`: in pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/**
 * @param {Coverdisk} coverdisk
 * @param {Screen} screen
 */
export function connectMouse(coverdisk, screen) {
  const { element } = screen;
  let held = 0;

  /**
   * A second button going down or up comes as a move, so every event is read in the same way.
   * @param {PointerEvent} event
   */
  function follow(event) {
    if (event.pointerType === "touch" || event.pointerId < 0) return;
    const { x, y } = screen.pointOf(event);
    coverdisk.point(x, y);
    const bit = BITS[event.button] ?? 0;
    if (event.buttons & bit) {
      held |= bit;
      coverdisk.buttonDown(event.button);
      element.setPointerCapture(event.pointerId);
    }
    releaseAllBut(event.buttons);
  }

  /** @param {number} buttons */
  function releaseAllBut(buttons) {
    BITS.forEach((bit, button) => {
      if (held & bit & ~buttons) coverdisk.buttonUp(button);
    });
    held &= buttons;
  }

  /** @param {PointerEvent} event */
  function leave(event) {
    if (event.pointerType === "touch") return;
    releaseAllBut(0);
    coverdisk.pointerLeft();
  }

  element.addEventListener("pointerdown", follow);
  element.addEventListener("pointermove", follow);
  element.addEventListener("pointerup", follow);
  element.addEventListener("pointerleave", leave);
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener(
    "wheel",
    (event) => {
      // With Ctrl, the wheel zooms the page.
      if (event.ctrlKey) return;
      event.preventDefault();
      coverdisk.wheel(event.deltaY / (NOTCH[event.deltaMode] ?? 1));
    },
    { passive: false },
  );
}
