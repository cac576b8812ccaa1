// What a finger is meant for, judged by the labels alone.

import { activePanel, distanceTo, hasBoard, isControl, middleOf, panelsOf } from "../labels/structure.js";

/**
 * @import { Label } from "../core/types.js"
 * @import { Point } from "../display/screen.js"
 */

/** In CSS pixels, which are about a sixth of a millimetre on a phone. */
const FINGERTIP = 34;
/** How far outside a control a tap still counts, in CSS pixels. */
const REACH = 14;

/**
 * The column or the cell at a point, unless a menu or another window is in the way.
 * @param {readonly Label[]} labels
 * @param {Point} point
 */
export function placeAt(labels, point) {
  const near = activePanel(panelsOf(labels)).labels;
  const column = near.find((label) => label.role === "column" && distanceTo(label, point) === 0);
  // Hexagons' labels don't cover the board, so the nearest middle decides.
  const toMiddle = (/** @type {Label} */ cell) => Math.hypot(middleOf(cell).x - point.x, middleOf(cell).y - point.y);
  const cells = near.filter((label) => label.role === "cell" && distanceTo(label, point) < label.width / 4);
  return column ?? cells.sort((a, b) => toMiddle(a) - toMiddle(b))[0];
}

/**
 * Where to click for a tap: on a control that it has only just missed, or else where it is.
 * @param {readonly Label[]} labels
 * @param {Point} point
 * @param {number} density The canvas's pixels to a CSS pixel.
 */
export function snapped(labels, point, density) {
  const panel = panelsOf(labels).findLast(({ frame }) => !frame || distanceTo(frame, point) === 0);
  const controls = panel?.labels.filter(
    (label) => isControl(label) && label.role !== "cell" && label.role !== "column",
  );
  const nearest = controls?.sort((a, b) => distanceTo(a, point) - distanceTo(b, point))[0];
  const distance = nearest ? distanceTo(nearest, point) : 0;
  if (!nearest || distance === 0 || distance > REACH * density) return point;
  // Where a slider or a graph is pressed says which value is wanted.
  const keepsX = nearest.role === "slider" || nearest.role === "graph";
  return keepsX ? { x: point.x, y: middleOf(nearest).y } : middleOf(nearest);
}

/**
 * Whether a point is on the keyboard or the set-up screen, which are made for a finger and need no help.
 * @param {readonly Label[]} labels
 * @param {Point} point
 */
export function isOnHostPanel(labels, point) {
  return labels.some((label) => label.host && label.role === "window" && distanceTo(label, point) === 0);
}

/**
 * Whether a point is on the words in a window that has no board.
 * @param {readonly Label[]} labels
 * @param {Point} point
 */
export function isOnText(labels, point) {
  const panel = activePanel(panelsOf(labels));
  const isThere = (/** @type {Label} */ label) => label.role === "text" && distanceTo(label, point) < label.height / 2;
  return panel.frame?.role === "window" && !hasBoard(panel) && panel.labels.some(isThere);
}

/**
 * @param {Label} place
 * @param {number} density
 */
export function isSmall({ width, height }, density) {
  return Math.max(width, height) < FINGERTIP * density;
}

/**
 * Whether the cartridge itself asks before it makes a move.
 * @param {readonly Label[]} labels
 */
export function boardConfirms(labels) {
  return labels.some(({ role, confirms }) => role === "board" && confirms);
}
