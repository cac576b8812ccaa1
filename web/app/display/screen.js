// The picture on the page: which canvas shows it, at what size, and where a place on the page is in it.

import { byId } from "../dom.js";
import { PlainPainter } from "./plain.js";
import { WebGlPainter } from "./webgl.js";

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { State } from "../core/types.js"
 * @typedef {{ x: number, y: number }} Point A place in the canvas's own pixels.
 */

/** The least size of a button on a touch screen, in CSS pixels. */
const FINGERTIP = 44;

export class Screen {
  element = byId("screen");
  #coverdisk;
  #plain = new PlainPainter(byId("plain", HTMLCanvasElement));
  /** @type {PlainPainter | WebGlPainter} */
  #painter = this.#plain;
  /** In the display's own pixels. */
  #room = devicePixels(this.element.getBoundingClientRect());
  #needsFitting = true;

  /** @param {Coverdisk} coverdisk */
  constructor(coverdisk) {
    this.#coverdisk = coverdisk;
    const { picture } = coverdisk.state();
    if (picture !== "software") this.#useWebGl(picture === "gpu");
    this.#plain.canvas.addEventListener("contextrestored", () => coverdisk.invalidate());
    this.#watchSize();
  }

  get canvas() {
    return this.#painter.canvas;
  }

  /** How many of the canvas's pixels go to one CSS pixel, as the person sees it when zoomed in. */
  get density() {
    return this.canvas.width / this.element.clientWidth / (visualViewport?.scale ?? 1);
  }

  /**
   * @param {{ clientX: number, clientY: number }} event
   * @returns {Point}
   */
  pointOf({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    return {
      x: ((clientX - box.left) * this.canvas.width) / box.width,
      y: ((clientY - box.top) * this.canvas.height) / box.height,
    };
  }

  /**
   * CSS that lays an element over a block of the canvas, whatever size the page gives that.
   * @param {Point & { width: number, height: number }} area
   */
  styleOf({ x, y, width, height }) {
    const across = (/** @type {number} */ pixels) => `${(100 * pixels) / this.canvas.width}%`;
    const down = (/** @type {number} */ pixels) => `${(100 * pixels) / this.canvas.height}%`;
    return { left: across(x), top: down(y), width: across(width), height: down(height) };
  }

  /** @param {State} state */
  show({ mode, bezel, needsPointer }) {
    if (this.element.dataset.mode !== mode) this.element.dataset.mode = mode;
    this.element.classList.toggle("own-pointer", !needsPointer);
    this.element.classList.toggle("bezel", bezel);
  }

  /** Says whether anything had changed. */
  draw() {
    // A canvas is cleared when its size is set, so that waits until it can be drawn again.
    if (this.#needsFitting) this.#fit();
    return this.#painter.draw(this.#coverdisk);
  }

  /** @param {boolean} acceptsSoftware */
  #useWebGl(acceptsSoftware) {
    const canvas = byId("webgl", HTMLCanvasElement);
    const open = () => this.#use(WebGlPainter.open(canvas, acceptsSoftware) ?? this.#plain);
    canvas.addEventListener("webglcontextlost", (event) => {
      // This asks for the context back.
      event.preventDefault();
      this.#use(this.#plain);
    });
    canvas.addEventListener("webglcontextrestored", open);
    open();
  }

  /** @param {PlainPainter | WebGlPainter} painter */
  #use(painter) {
    this.#painter.canvas.hidden = true;
    this.#painter = painter;
    this.#painter.canvas.hidden = false;
    this.#needsFitting = true;
  }

  #watchSize() {
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      this.#room = devicePixels(entry.contentRect, entry.devicePixelContentBoxSize?.[0]);
      this.#needsFitting = true;
    });
    try {
      observer.observe(this.element, { box: "device-pixel-content-box" });
    } catch {
      // Safari doesn't have that box.
      observer.observe(this.element);
    }
  }

  #fit() {
    const room = this.#room;
    const divisor = Math.max(1, Math.ceil(Math.sqrt((room.width * room.height) / this.#painter.maxPixels)));
    this.canvas.width = Math.max(1, Math.round(room.width / divisor));
    this.canvas.height = Math.max(1, Math.round(room.height / divisor));
    const fingertip = matchMedia("(pointer: coarse)").matches ? (FINGERTIP * devicePixelRatio) / divisor : 0;
    this.#coverdisk.resize(this.canvas.width, this.canvas.height, Math.round(fingertip));
    this.#coverdisk.invalidate();
    this.#needsFitting = false;
  }
}

/**
 * @param {DOMRectReadOnly} box In CSS pixels.
 * @param {ResizeObserverSize} [exact] As the browser has rounded it. It is wrong when a device is being emulated.
 */
function devicePixels(box, exact) {
  const [width, height] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
  return exact && Math.abs(exact.inlineSize - width) < 2
    ? { width: exact.inlineSize, height: exact.blockSize }
    : { width, height };
}
