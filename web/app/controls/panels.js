// Opens More beside the picture, and looks after the focus.

import { all, byId } from "../dom.js";

export class Panels {
  #buttons = all("button[data-panel]");
  #focusMachine;
  #onOpen;

  /**
   * @param {() => void} focusMachine
   * @param {() => void} onOpen
   */
  constructor(focusMachine, onOpen) {
    this.#onOpen = onOpen;
    this.#focusMachine = focusMachine;
    for (const button of this.#buttons) {
      button.addEventListener("click", (event) => {
        this.toggle(button.dataset.panel ?? "", { takeFocus: event.detail === 0 });
      });
    }
    // After a pointer has used a control, Enter should play a move and not press it again.
    for (const controls of all("nav, aside, #notices")) {
      controls.addEventListener("click", (event) => event.detail > 0 && focusMachine());
    }
  }

  /** The open panel's id. */
  get open() {
    return document.body.dataset.panel;
  }

  /**
   * @param {string} id
   * @param {{ takeFocus?: boolean }} options
   */
  toggle(id, { takeFocus = false } = {}) {
    if (this.open === id) return this.close();
    this.#onOpen();
    this.#show(id);
    if (takeFocus) byId(id).querySelector("button")?.focus();
    else this.#focusMachine();
  }

  close() {
    this.#show(undefined);
    this.#focusMachine();
  }

  /** @param {string | undefined} id */
  #show(id) {
    if (id) document.body.dataset.panel = id;
    else delete document.body.dataset.panel;
    for (const button of this.#buttons) {
      const { panel = "" } = button.dataset;
      button.setAttribute("aria-expanded", `${panel === id}`);
      byId(panel).hidden = panel !== id;
    }
  }
}
