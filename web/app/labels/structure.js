// What can be worked out from the list of labels: panels, the focus, and places.

/**
 * @import { Label } from "../core/types.js"
 * @import { Point } from "../display/screen.js"
 * @typedef {{ frame?: Label, labels: Label[] }} Panel A window or a menu with what it holds, or the backdrop.
 */

const INERT = new Set(["text", "message", "window", "menu", "title", "board"]);

/**
 * From the back to the front, starting with the backdrop.
 * @param {readonly Label[]} labels
 */
export function panelsOf(labels) {
  /** @type {Panel[]} */
  const panels = [{ labels: [] }];
  for (const label of labels) {
    if (label.role === "window" || label.role === "menu") panels.push({ frame: label, labels: [] });
    else panels.at(-1)?.labels.push(label);
  }
  return panels;
}

/**
 * The open menu, or else the window that has the keyboard, or else whatever the cartridge has in front.
 * @param {Panel[]} panels
 * @returns {Panel}
 */
export function activePanel(panels) {
  const active = panels.findLast(({ frame }) => frame?.role === "menu" || frame?.focused);
  return active ?? panels.findLast(({ frame }) => !frame?.host) ?? { labels: [] };
}

/**
 * The label that the keyboard's cursor is on. A board or a field keeps its cursor while Tab goes round the
 * buttons, and a prompt says less than the cell that it names.
 * @param {Panel[]} panels
 */
export function focusOf(panels) {
  const rank = (/** @type {Label} */ { role }) =>
    role === "text" ? 0 : ["cell", "column", "field"].includes(role) ? 1 : 2;
  const { frame, labels } = activePanel(panels);
  const focused = labels.filter((label) => label.focused);
  return focused.sort((a, b) => rank(a) - rank(b)).at(-1) ?? frame;
}

/** @param {Panel} panel */
export function hasBoard(panel) {
  return panel.labels.some(({ role }) => role === "board");
}

/**
 * Whether a click on it does something.
 * @param {Label} label
 */
export function isControl(label) {
  return !INERT.has(label.role);
}

/**
 * @param {Label} label
 * @returns {Point}
 */
export function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * How far a point is outside a label: 0 if it is on it.
 * @param {Label} label
 * @param {Point} point
 */
export function distanceTo({ x, y, width, height }, point) {
  return Math.hypot(Math.max(x - point.x, 0, point.x - x - width), Math.max(y - point.y, 0, point.y - y - height));
}
