// The machine's labels as unseen elements over the picture, for screen readers and voice control.

import { byId, element, setChildren, setText } from "../dom.js";
import { describe } from "./aria.js";
import { focusOf, isControl, middleOf, panelsOf } from "./structure.js";

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { Label } from "../core/types.js"
 * @import { Screen } from "../display/screen.js"
 * @import { Description } from "./aria.js"
 * @import { Panel } from "./structure.js"
 */

export class LabelElements {
  #root = byId("labels");
  #coverdisk;
  #screen;
  /**
   * An element is known by its role and its place, so that it stays the same one when its words change.
   * @type {Map<string, HTMLElement>}
   */
  #elements = new Map();
  /** @type {Map<string, HTMLElement>} */
  #previous = new Map();
  /** @type {WeakMap<Element, Label>} */
  #labelOf = new WeakMap();
  /** The element that the machine's own cursor is on. */
  #cursor = this.#root;
  #size = "";

  /**
   * @param {Coverdisk} coverdisk
   * @param {Screen} screen
   */
  constructor(coverdisk, screen) {
    this.#coverdisk = coverdisk;
    this.#screen = screen;
    this.#root.tabIndex = 0;
    this.#listen();
  }

  /** Gives the keyboard back to the machine. */
  focus() {
    this.#cursor.focus({ preventScroll: true });
  }

  /** @param {readonly Label[]} labels */
  show(labels) {
    const hadFocus = this.#root.contains(document.activeElement);
    const size = `${this.#screen.canvas.width}x${this.#screen.canvas.height}`;
    this.#previous = size === this.#size ? this.#elements : new Map();
    this.#elements = new Map();
    this.#size = size;

    const panels = panelsOf(labels);
    setChildren(
      this.#root,
      panels.flatMap((panel) => this.#panel(panel)),
    );

    const focus = focusOf(panels);
    const cursor = [...this.#elements.values()].find((it) => focus && this.#labelOf.get(it) === focus) ?? this.#root;
    const hasMoved = cursor !== this.#cursor;
    this.#cursor = cursor;
    if (hadFocus && (hasMoved || !this.#root.contains(document.activeElement))) this.focus();
  }

  /** @param {Panel} panel */
  #panel({ frame, labels }) {
    const cells = labels.filter(({ role }) => role === "cell");
    const board = labels.find(({ role }) => role === "board");
    const children = labels.flatMap((label) => {
      if (label === board) return [this.#group(label, this.#rows(cells))];
      // Cells that show round the edge of a window, which hides their board, can't be played.
      return label.role === "cell" ? [] : [this.#leaf(label)];
    });
    return frame ? [this.#group(frame, children)] : children;
  }

  /** @param {Label[]} cells */
  #rows(cells) {
    /** @type {HTMLElement[][]} */
    const rows = [];
    for (const cell of cells) rows[cell.row] = [...(rows[cell.row] ?? []), this.#leaf(cell)];
    return rows.flatMap((children, index) => {
      const row = this.#element(`row ${index}`, (made) => made.classList.add("group"));
      apply(row, { attributes: { role: "row", "aria-rowindex": `${index + 1}` } });
      setChildren(row, children);
      return [row];
    });
  }

  /**
   * @param {Label} label
   * @param {HTMLElement[]} children
   */
  #group(label, children) {
    const group = this.#element(`${label.role} ${label.text}`, (made) => made.classList.add("group"));
    this.#describe(group, label);
    setChildren(group, children);
    return group;
  }

  /** @param {Label} label */
  #leaf(label) {
    // News is spoken only when the words in an element change, so a message keeps its element wherever it is.
    const leaf = this.#element(label.role === "message" ? "message" : `${label.role} ${label.x} ${label.y}`);
    this.#describe(leaf, label);
    return leaf;
  }

  /**
   * @param {string} key
   * @param {(made: HTMLElement) => void} [prepare]
   */
  #element(key, prepare) {
    let unique = key;
    while (this.#elements.has(unique)) unique += "+";
    let found = this.#previous.get(unique);
    if (!found) {
      found = element("div");
      found.tabIndex = -1;
      prepare?.(found);
    }
    this.#elements.set(unique, found);
    return found;
  }

  /**
   * @param {HTMLElement} target
   * @param {Label} label
   */
  #describe(target, label) {
    const before = this.#labelOf.get(target);
    this.#labelOf.set(target, label);
    if (before && isSame(before, label)) return;
    apply(target, describe(label));
    if (!target.classList.contains("group")) Object.assign(target.style, this.#screen.styleOf(label));
  }

  #listen() {
    // A real pointer has been passed on already, and a screen reader's click comes without one.
    let wasRealPointer = false;
    this.#root.addEventListener("pointerdown", (event) => {
      wasRealPointer = event.pointerId >= 0;
    });
    this.#root.addEventListener("click", (event) => {
      if (!wasRealPointer || event.detail === 0) this.#activate(event.target);
      wasRealPointer = false;
    });
    this.#root.addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.focus();
    });
    // A screen reader may have moved the focus to where the machine's cursor is not.
    this.#root.addEventListener("keydown", (event) => {
      if (event.target === this.#cursor) return;
      if ((event.key === "Enter" || event.key === " ") && this.#activate(event.target)) event.preventDefault();
      else if (event.key.length === 1) this.focus();
    });
  }

  /** @param {EventTarget | null} target */
  #activate(target) {
    const label = target instanceof Element ? this.#labelOf.get(target) : undefined;
    if (!label || !isControl(label)) return false;
    const { x, y } = middleOf(label);
    this.#coverdisk.clickAt(x, y);
    return true;
  }
}

/**
 * @param {HTMLElement} target
 * @param {Description} description
 */
function apply(target, { text, attributes }) {
  for (const name of target.getAttributeNames()) {
    if (name.startsWith("aria-") && attributes[name] === undefined) target.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && target.getAttribute(name) !== value) target.setAttribute(name, value);
  }
  if (text !== undefined) setText(target, text);
}

/**
 * @param {Record<string, unknown>} a
 * @param {Record<string, unknown>} b
 */
function isSame(a, b) {
  return Object.keys(a).every((key) => a[key] === b[key]);
}
