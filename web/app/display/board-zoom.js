// On a touch screen, lets the board fill the picture's place. Menus and other windows still get the whole picture.

import { byId } from "../dom.js";
import { activePanel, middleOf, panelsOf } from "../labels/structure.js";

/**
 * @import { Label } from "../core/types.js"
 * @import { Screen } from "./screen.js"
 */

/** Zooming resizes the canvas, which rounds the labels afresh. So small a change must not zoom again. */
const ROUNDING = 0.01;

export class BoardZoom {
  #screen;
  #isOn = false;
  /** @type {readonly Label[]} */
  #labels = [];

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    const button = byId("touch-zoom");
    button.addEventListener("click", () => {
      this.#isOn = button.classList.toggle("checked");
      document.body.classList.toggle("big-board", this.#isOn);
      this.follow(this.#labels);
    });
  }

  /** @param {readonly Label[]} labels */
  follow(labels) {
    this.#labels = labels;
    const { element, canvas } = this.#screen;
    const near = this.#isOn ? activePanel(panelsOf(labels)).labels : [];
    const [board, cell] = ["board", "cell"].map((wanted) => near.find(({ role }) => role === wanted));
    element.classList.toggle("zoomed", Boolean(board && cell));
    if (!board || !cell) return;
    // Half a cell all round leaves room for the letters and numbers.
    const shares = {
      "--board-x": middleOf(board).x / canvas.width,
      "--board-y": middleOf(board).y / canvas.height,
      "--board-width": Math.max(board.width, (board.column + 1) * cell.width) / canvas.width,
      "--board-height": Math.max(board.height, (board.row + 1) * cell.height) / canvas.height,
    };
    for (const [name, share] of Object.entries(shares)) {
      const shown = Number(element.style.getPropertyValue(name));
      if (Math.abs(share - shown) > ROUNDING) element.style.setProperty(name, `${share}`);
    }
  }
}
