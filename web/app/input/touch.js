// One finger on the picture. A tap clicks, a long press opens the menu, and a slide drags what it started on
// or, from an empty cell, aims. Two fingers are left to the browser, which zooms.

import { middleOf } from "../labels/structure.js";
import { Loupe } from "./loupe.js";
import { boardConfirms, isSmall, placeAt, snapped } from "./targets.js";

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { Label } from "../core/types.js"
 * @import { Point, Screen } from "../display/screen.js"
 * @import { Aim } from "./aim.js"
 */

/**
 * @typedef {object} Gesture
 * @property {"resting" | "aiming" | "dragging"} kind
 * @property {PointerEvent} down
 * @property {Point} start Where a click would go.
 * @property {Label | undefined} place The cell or column that it started on.
 * @property {ReturnType<typeof setTimeout>} longPress
 */

const LONG_PRESS_MS = 600;
/** How far a resting finger may wander, in CSS pixels. */
const SLOP = 8;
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
  }

  redrawLoupe() {
    this.#loupe.redraw();
  }

  /** @param {PointerEvent} down */
  #down(down) {
    this.#cancel();
    if (!down.isPrimary) return;
    // The label under the finger may be gone before it lifts.
    this.#screen.element.setPointerCapture(down.pointerId);
    const place = this.#magnify(down);
    const start = place
      ? middleOf(place)
      : snapped(this.#coverdisk.labels(), this.#screen.pointOf(down), this.#screen.density);
    const longPress = setTimeout(() => this.#openMenu(), LONG_PRESS_MS);
    this.#gesture = { kind: "resting", down, start, place, longPress };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const gesture = this.#gesture;
    if (gesture?.down.pointerId !== event.pointerId) return;
    if (gesture.kind === "resting") {
      if (Math.hypot(event.clientX - gesture.down.clientX, event.clientY - gesture.down.clientY) < SLOP) return;
      this.#startSliding(gesture);
    }
    const place = this.#magnify(event);
    // The machine's pointer would hide a small cell that is being aimed at.
    if (gesture.kind === "dragging" || place?.role === "column") this.#point(this.#screen.pointOf(event));
  }

  /** @param {Gesture} gesture */
  #startSliding(gesture) {
    clearTimeout(gesture.longPress);
    this.#aim.set(undefined);
    gesture.kind = gesture.place && !gesture.place.occupied ? "aiming" : "dragging";
    if (gesture.kind === "dragging") {
      this.#point(gesture.start);
      this.#coverdisk.buttonDown(LEFT_BUTTON);
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const gesture = this.#gesture;
    if (gesture?.down.pointerId !== event.pointerId) return;
    const place = gesture.kind === "resting" ? gesture.place : this.#placeAt(event);
    this.#end();
    if (gesture.kind === "dragging") {
      this.#point(place ? middleOf(place) : this.#screen.pointOf(event));
      this.#coverdisk.buttonUp(LEFT_BUTTON);
    } else if (place && this.#needsAiming(place)) {
      this.#coverdisk.pointerLeft();
      this.#aim.set(place);
    } else if (place || gesture.kind === "resting") {
      const { x, y } = place ? middleOf(place) : gesture.start;
      this.#aim.set(undefined);
      this.#coverdisk.clickAt(x, y);
    }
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
    this.#coverdisk.command("F8");
  }

  /** Whatever was being dragged is let go off the picture, so that it goes back. */
  #cancel() {
    if (this.#gesture?.kind === "dragging") this.#coverdisk.letGo();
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
