// Which labels get a large button on a touch screen, and how those are grouped.

import { hasBoard } from "../labels/structure.js";

/**
 * @import { Label } from "../core/types.js"
 * @import { Panel } from "../labels/structure.js"
 */

/**
 * Rows of labels, with any words changed that would mean little away from the picture. The menu bar and the buttons
 * come first, so that a long list of options can't push OK out of sight.
 * @param {readonly Label[]} labels
 * @param {Panel} active
 * @returns {Label[][]}
 */
export function touchChoices(labels, active) {
  const isDialogue = active.frame?.role === "window" && !hasBoard(active);
  const ofRole = (/** @type {string} */ role) => active.labels.filter((label) => label.role === role);
  const rows = [
    isDialogue ? [] : labels.filter(({ role }) => role === "menuTitle"),
    ...buttons(active.labels),
    ofRole("menuItem"),
    ...options(active.labels),
    ofRole("link"),
  ];
  return rows.filter((row) => row.length > 0);
}

/**
 * Those that follow a message are its answers, and get a row of their own.
 * @param {Label[]} labels
 */
function buttons(labels) {
  /** @type {Label[][]} */
  const rows = [[]];
  for (const label of labels) {
    if (label.role === "message") rows.push([]);
    else if (label.role === "button") rows.at(-1)?.push(withCaption(label, labels));
  }
  return rows;
}

/**
 * Each set of radio buttons, each run of switches, and each field with the arrows that follow it.
 * @param {Label[]} labels
 */
function options(labels) {
  /** @type {Label[][]} */
  const runs = [];
  for (const label of labels) {
    const run = runs.at(-1);
    const first = run?.[0]?.role;
    if (first === "field" ? label.role === "gadget" : label.role === first) run?.push(label);
    else runs.push([label.role === "field" ? { ...label, text: `${label.text}: ${label.detail}` } : label]);
  }
  return runs.filter(([first]) => first && ["radio", "switch", "field"].includes(first.role));
}

/**
 * Such as "Yellow: Human", for a button that stands just after a word.
 * @param {Label} button
 * @param {Label[]} labels
 */
function withCaption(button, labels) {
  const caption = labels[labels.indexOf(button) - 1];
  if (caption?.role !== "text" || caption.text.includes(" ")) return button;
  const gap = button.x - caption.x - caption.width;
  const isBeside = Math.abs(caption.y - button.y) < button.height / 2 && gap >= 0 && gap < button.width / 2;
  return isBeside ? { ...button, text: `${caption.text}: ${button.text}` } : button;
}
