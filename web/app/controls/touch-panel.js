// On a touch screen, the game's message and the buttons of the window or menu in front, at a finger's size.

import { byId, element, setChildren, setText } from "../dom.js";
import { activePanel, middleOf, panelsOf } from "../labels/structure.js";

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { Label } from "../core/types.js"
 * @import { Aim } from "../input/aim.js"
 * @import { Panel } from "../labels/structure.js"
 */

/**
 * @typedef {object} Choice
 * @property {string} role A label's, or "play" or "back".
 * @property {string} text
 * @property {() => void} choose
 * @property {boolean} [checked]
 * @property {boolean} [disabled]
 * @property {boolean} [submenu]
 */

const COPIED = new Set(["button", "menuItem", "radio", "switch", "link"]);

export class TouchPanel {
  #coverdisk;
  #aim;
  #isWanted = matchMedia("(pointer: coarse)");
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();

  /**
   * @param {Coverdisk} coverdisk
   * @param {Aim} aim
   */
  constructor(coverdisk, aim) {
    this.#coverdisk = coverdisk;
    this.#aim = aim;
    this.#isWanted.addEventListener("change", () => this.show(coverdisk.labels()));
  }

  /** @param {readonly Label[]} labels */
  show(labels) {
    if (!this.#isWanted.matches) return;
    const panels = panelsOf(labels);
    const active = activePanel(panels);
    setText(byId("touch-message"), this.#message(active));

    const previous = this.#elements;
    this.#elements = new Map();
    for (const [index, row] of this.#rows(labels, active).entries()) {
      for (const choice of row) {
        let key = `${choice.role} ${choice.text}`;
        while (this.#elements.has(key)) key += "+";
        this.#elements.set(key, dress(previous.get(key) ?? element("button"), choice));
      }
      this.#elements.set(`end ${index}`, previous.get(`end ${index}`) ?? element("hr"));
    }
    setChildren(byId("touch-buttons"), [...this.#elements.values()]);
  }

  /** @param {Panel} active */
  #message({ frame, labels }) {
    if (this.#aim.cell) return `Tap ${this.#aim.cell.text} again to play there, or slide to aim.`;
    const messages = labels.filter(({ role }) => role === "message").map(({ text }) => text);
    return messages.join(" ").trim() || frame?.text || this.#coverdisk.state().title;
  }

  /**
   * @param {readonly Label[]} labels
   * @param {Panel} active
   * @returns {Choice[][]}
   */
  #rows(labels, active) {
    const { cell } = this.#aim;
    const hasBoard = active.labels.some(({ role }) => role === "board");
    const controls = active.labels.filter(({ role }) => COPIED.has(role)).map((label) => this.#copy(label));
    const menuBar = labels.filter(({ role }) => role === "menuTitle").map((label) => this.#copy(label));
    const rows = [
      hasBoard || active.frame?.role === "menu" ? menuBar : [],
      ...runsOfOneRole(controls),
      active.frame && !hasBoard ? [{ role: "back", text: "Back", choose: () => this.#escape() }] : [],
      cell ? [{ role: "play", text: `Play ${cell.text}`, choose: () => this.#aim.play() }] : [],
    ];
    return rows.filter((row) => row.length > 0);
  }

  /**
   * @param {Label} label
   * @returns {Choice}
   */
  #copy(label) {
    const { x, y } = middleOf(label);
    const choose = () => {
      this.#aim.set(undefined);
      this.#coverdisk.clickAt(x, y);
    };
    return { ...label, choose };
  }

  #escape() {
    this.#coverdisk.chordDown("escape");
    this.#coverdisk.chordUp("escape");
  }
}

/** @param {Choice[]} choices */
function runsOfOneRole(choices) {
  /** @type {Choice[][]} */
  const runs = [];
  for (const choice of choices) {
    const run = runs.at(-1);
    if (run?.[0]?.role === choice.role) run.push(choice);
    else runs.push([choice]);
  }
  return runs;
}

/**
 * @param {HTMLElement} button
 * @param {Choice} choice
 */
function dress(button, { role, text, choose, checked = false, disabled = false, submenu = false }) {
  setText(button, text);
  button.tabIndex = -1;
  button.dataset.role = role;
  button.onclick = choose;
  button.toggleAttribute("disabled", disabled);
  button.classList.toggle("checked", checked);
  button.classList.toggle("submenu", submenu);
  return button;
}
