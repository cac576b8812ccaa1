// A magnified view of the cell that a finger hides.

import { byId } from "../dom.js";
import { middleOf } from "../labels/structure.js";

/**
 * @import { Label } from "../core/types.js"
 * @import { Screen } from "../display/screen.js"
 */

const CELLS_ACROSS = 3;
/** From the finger to the loupe's middle, and from there to its edge, in CSS pixels. */
const DISTANCE = 92;
const RADIUS = 62;

export class Loupe {
  #element = byId("loupe");
  #glass = byId("loupe-glass", HTMLCanvasElement);
  #screen;
  /** @type {Label | undefined} */
  #cell;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /**
   * Puts it above the finger, or beside it at the top of the page.
   * @param {Label} cell
   * @param {{ clientX: number, clientY: number }} finger
   */
  show(cell, { clientX, clientY }) {
    const y = Math.max(clientY - DISTANCE, RADIUS + 8);
    const aside = Math.sqrt(Math.max(0, DISTANCE ** 2 - (clientY - y) ** 2));
    const x = clientX + (clientX < innerWidth / 2 ? aside : -aside);
    Object.assign(this.#element.style, {
      left: `${Math.min(Math.max(x, RADIUS), innerWidth - RADIUS)}px`,
      top: `${y}px`,
    });
    byId("loupe-name").textContent = cell.text;
    this.#cell = cell;
    this.#element.hidden = false;
    this.redraw();
  }

  hide() {
    this.#cell = undefined;
    this.#element.hidden = true;
  }

  redraw() {
    const context = this.#glass.getContext("2d");
    if (!this.#cell || !context) return;
    const side = Math.round(2 * RADIUS * devicePixelRatio);
    const span = CELLS_ACROSS * this.#cell.width;
    const { x, y } = middleOf(this.#cell);
    this.#glass.width = side;
    this.#glass.height = side;
    context.drawImage(this.#screen.canvas, x - span / 2, y - span / 2, span, span, 0, 0, side, side);
    context.arc(side / 2, side / 2, side / CELLS_ACROSS / 1.8, 0, 2 * Math.PI);
    for (const [colour, width] of Object.entries({ black: side / 20, "#fd1": side / 40 })) {
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.stroke();
    }
  }
}
