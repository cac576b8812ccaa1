// The ring round the cell that a finger has chosen and not yet played.

import { byId } from "../dom.js";
import { activePanel, middleOf, panelsOf } from "../labels/structure.js";

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { Label } from "../core/types.js"
 * @import { Screen } from "../display/screen.js"
 */

export class Aim {
  /** @type {Label | undefined} */
  cell;
  #ring = byId("aim");
  #coverdisk;
  #screen;
  #onChange;

  /**
   * @param {Coverdisk} coverdisk
   * @param {Screen} screen
   * @param {() => void} onChange
   */
  constructor(coverdisk, screen, onChange) {
    this.#coverdisk = coverdisk;
    this.#screen = screen;
    this.#onChange = onChange;
  }

  /** @param {Label | undefined} cell */
  set(cell) {
    this.cell = cell;
    this.#ring.hidden = !cell;
    if (cell) {
      const { left, top, width } = this.#screen.styleOf({ ...middleOf(cell), width: cell.width * 1.2, height: 0 });
      Object.assign(this.#ring.style, { left, top, width });
      this.#ring.dataset.name = cell.text;
    }
    this.#onChange();
  }

  play() {
    if (!this.cell) return;
    const { x, y } = middleOf(this.cell);
    this.#coverdisk.clickAt(x, y);
    this.#coverdisk.pointerLeft();
    this.set(undefined);
  }

  /**
   * Keeps the ring on its cell when the picture changes size, and removes it when the cell is taken or covered.
   * @param {readonly Label[]} labels
   */
  follow(labels) {
    const name = this.cell?.text;
    if (name === undefined) return;
    const near = activePanel(panelsOf(labels)).labels;
    this.set(near.find(({ role, text, occupied }) => role === "cell" && text === name && !occupied));
  }
}
