// One finger on the picture. A tap clicks, and a long press opens the menu. A slide aims from an empty cell,
// scrolls from a window's text, and drags anything else. Two fingers are left to the browser, which zooms.
// On the keyboard and the set-up screen, a finger is simply the mouse.

import { middleOf } from "../labels/structure.js";
import { Loupe } from "./loupe.js";
import { boardConfirms, isOnHostPanel, isOnText, isSmall, placeAt, snapped } from "./targets.js";

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { Label } from "../core/types.js"
 * @import { Point, Screen } from "../display/screen.js"
 * @import { Aim } from "./aim.js"
 */

/**
 * @typedef {object} Gesture
 * @property {"resting" | "aiming" | "dragging" | "scrolling" | "pressing"} kind
 * @property {PointerEvent} down
 * @property {PointerEvent} last
 * @property {Point} start Where a click would go.
 * @property {Label | undefined} place The cell or column that it started on.
 * @property {ReturnType<typeof setTimeout>} [longPress]
 */

const LONG_PRESS_MS = 600;
/** How far a resting finger may wander, in CSS pixels. */
const SLOP = 8;
/** How far a finger slides for each notch of the wheel. */
const NOTCH = 30;
const LEFT_BUTTON = 0;

export class TouchInput {
  #coverdisk;
  #screen;
  #aim;
  #loupe;
  /** @type {Gesture | undefined} */
  #gesture;

  /**
   * @param {Coverdisk} coverdisk
   * @param {Screen} screen
   * @param {Aim} aim
   */
  constructor(coverdisk, screen, aim) {
    this.#coverdisk = coverdisk;
    this.#screen = screen;
    this.#aim = aim;
    this.#loupe = new Loupe(screen);
    const { element } = screen;
    element.addEventListener("pointerdown", (event) => event.pointerType === "touch" && this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", () => this.#cancel());
    // Chromium would take a quick slide for a fling, and the next tap only for the end of it.
    element.addEventListener("touchmove", (event) => this.#gesture && event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }

  redrawLoupe() {
    this.#loupe.redraw();
  }

  /** @param {PointerEvent} down */
  #down(down) {
    const point = this.#screen.pointOf(down);
    const isOnPanel = isOnHostPanel(this.#coverdisk.labels(), point);
    // In quick typing, the next finger lands before the last has lifted.
    if (isOnPanel && this.#gesture?.kind === "pressing") this.#up(this.#gesture.last);
    this.#cancel();
    if (!down.isPrimary && !isOnPanel) return;
    // The label under the finger may be gone before it lifts.
    this.#screen.element.setPointerCapture(down.pointerId);
    if (isOnPanel) {
      this.#gesture = { kind: "pressing", down, last: down, start: point, place: undefined };
      this.#point(point);
      return this.#coverdisk.buttonDown(LEFT_BUTTON);
    }
    const place = this.#magnify(down);
    const start = place ? middleOf(place) : snapped(this.#coverdisk.labels(), point, this.#screen.density);
    const longPress = setTimeout(() => this.#openMenu(), LONG_PRESS_MS);
    this.#gesture = { kind: "resting", down, last: down, start, place, longPress };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const gesture = this.#gesture;
    if (gesture?.down.pointerId !== event.pointerId) return;
    if (gesture.kind === "pressing") return this.#point(this.#screen.pointOf(event));
    if (gesture.kind === "resting") {
      if (Math.hypot(event.clientX - gesture.down.clientX, event.clientY - gesture.down.clientY) < SLOP) return;
      this.#startSliding(gesture);
    }
    if (gesture.kind === "scrolling") this.#coverdisk.wheel((gesture.last.clientY - event.clientY) / NOTCH);
    gesture.last = event;
    const place = this.#magnify(event);
    // The machine's pointer would hide a small cell that is being aimed at.
    if (gesture.kind === "dragging" || place?.role === "column") this.#point(this.#screen.pointOf(event));
  }

  /** @param {Gesture} gesture */
  #startSliding(gesture) {
    clearTimeout(gesture.longPress);
    this.#aim.set(undefined);
    if (gesture.place && !gesture.place.occupied) {
      gesture.kind = "aiming";
      return;
    }
    gesture.kind = isOnText(this.#coverdisk.labels(), gesture.start) ? "scrolling" : "dragging";
    this.#point(gesture.start);
    if (gesture.kind === "dragging") this.#coverdisk.buttonDown(LEFT_BUTTON);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const gesture = this.#gesture;
    if (gesture?.down.pointerId !== event.pointerId) return;
    if (gesture.kind === "pressing") {
      this.#end();
      this.#coverdisk.buttonUp(LEFT_BUTTON);
      return this.#coverdisk.pointerLeft();
    }
    const place = gesture.kind === "resting" ? gesture.place : this.#placeAt(event);
    this.#end();
    if (gesture.kind === "dragging") {
      this.#point(place ? middleOf(place) : this.#screen.pointOf(event));
      this.#coverdisk.buttonUp(LEFT_BUTTON);
    } else if (place && this.#needsAiming(place)) {
      this.#aim.set(place);
    } else if (place || gesture.kind === "resting") {
      const { x, y } = place ? middleOf(place) : gesture.start;
      this.#aim.set(undefined);
      this.#coverdisk.clickAt(x, y);
    }
    // The machine's pointer would hide the move.
    if (place) this.#coverdisk.pointerLeft();
  }

  /** @param {Label} place */
  #needsAiming(place) {
    const isAimedAt = place.text === this.#aim.cell?.text;
    return (
      !isAimedAt && !place.occupied && isSmall(place, this.#screen.density) && !boardConfirms(this.#coverdisk.labels())
    );
  }

  #openMenu() {
    this.#end();
    this.#aim.set(undefined);
    this.#coverdisk.command("game_menu");
  }

  /** Whatever was being dragged is let go off the picture, so that it goes back. */
  #cancel() {
    if (this.#gesture?.kind === "dragging" || this.#gesture?.kind === "pressing") this.#coverdisk.letGo();
    this.#end();
  }

  #end() {
    clearTimeout(this.#gesture?.longPress);
    this.#gesture = undefined;
    this.#loupe.hide();
  }

  /**
   * Shows the loupe if the finger hides a cell, and gives the cell or column that it is on.
   * @param {PointerEvent} event
   */
  #magnify(event) {
    const place = this.#placeAt(event);
    if (place && isSmall(place, this.#screen.density)) this.#loupe.show(place, event);
    else this.#loupe.hide();
    return place;
  }

  /** @param {PointerEvent} event */
  #placeAt(event) {
    return placeAt(this.#coverdisk.labels(), this.#screen.pointOf(event));
  }

  /** @param {Point} point */
  #point({ x, y }) {
    this.#coverdisk.point(x, y);
  }
}
