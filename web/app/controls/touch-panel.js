// On a touch screen, the game's message and the buttons of the window or menu in front, at a finger's size.

import { byId, element, setChildren, setText } from "../dom.js";
import { activePanel, hasBoard, middleOf, panelsOf } from "../labels/structure.js";
import { touchChoices } from "./touch-choices.js";

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { Label } from "../core/types.js"
 * @import { Aim } from "../input/aim.js"
 * @import { Panel } from "../labels/structure.js"
 */

/** A button is made as wide as this many letters at most, and longer words wrap. */
const MOST_LETTERS = 12;

export class TouchPanel {
  #coverdisk;
  #aim;
  #isWanted = matchMedia("(pointer: coarse)");
  #rows = byId("touch-rows");

  /**
   * @param {Coverdisk} coverdisk
   * @param {Aim} aim
   */
  constructor(coverdisk, aim) {
    this.#coverdisk = coverdisk;
    this.#aim = aim;
    this.#isWanted.addEventListener("change", () => this.show(coverdisk.labels()));
    byId("touch-play").addEventListener("click", () => aim.play());
    byId("touch-back").addEventListener("click", () => {
      coverdisk.chordDown("escape");
      coverdisk.chordUp("escape");
    });
  }

  /** @param {readonly Label[]} labels */
  show(labels) {
    if (!this.#isWanted.matches) return;
    const active = activePanel(panelsOf(labels));
    const { cell } = this.#aim;
    setText(byId("touch-message"), cell ? `Tap ${cell.text} again to play there.` : this.#message(active));
    setText(byId("touch-play"), `Play ${cell?.text ?? ""}`);
    byId("touch-play").hidden = !cell;
    byId("touch-zoom").hidden = !hasBoard(active);
    byId("touch-back").hidden = !active.frame || hasBoard(active);

    // Elements are used again, so that a tap isn't lost when the labels change under it.
    const rows = touchChoices(labels, active);
    setChildren(
      this.#rows,
      rows.map((row, n) => this.#fill(this.#rows.children[n] ?? element("div"), row)),
    );
  }

  /** @param {Panel} active */
  #message({ frame, labels }) {
    const messages = labels.filter(({ role }) => role === "message").map(({ text }) => text);
    return messages.join("\n").trim() || frame?.text || this.#coverdisk.state().title;
  }

  /**
   * @param {Element} row
   * @param {Label[]} labels
   */
  #fill(row, labels) {
    const letters = Math.min(Math.max(...labels.map(({ text }) => text.length)), MOST_LETTERS);
    if (row instanceof HTMLElement) row.style.setProperty("--letters", `${letters}`);
    const old = row.querySelectorAll("button");
    setChildren(
      row,
      labels.map((label, n) => this.#dress(old[n] ?? element("button"), label)),
    );
    return row;
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {Label} label
   */
  #dress(button, label) {
    setText(button, label.text);
    button.tabIndex = -1;
    button.disabled = label.disabled;
    button.dataset.role = label.role;
    button.classList.toggle("checked", label.checked);
    button.classList.toggle("submenu", label.submenu);
    button.onclick = () => {
      const { x, y } = middleOf(label);
      this.#aim.set(undefined);
      this.#coverdisk.clickAt(x, y);
    };
    return button;
  }
}
