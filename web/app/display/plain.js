// Shows the picture on a plain canvas. The processor has put it through the filter.

/** @import { Coverdisk } from "../core/coverdisk.js" */

export class PlainPainter {
  #context;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    /** The filters cost by the pixel, so a larger screen gets each pixel doubled. */
    this.maxPixels = 1920 * 1080;
    this.#context = canvas.getContext("2d", { alpha: false });
  }

  /**
   * Says whether anything had changed.
   * @param {Coverdisk} coverdisk
   */
  draw(coverdisk) {
    const scene = coverdisk.softwareScene();
    if (!scene) return false;
    const { width, height, pixels, top, bottom } = scene;
    this.#context?.putImageData(new ImageData(pixels, width, height), 0, 0, 0, top, width, bottom - top);
    return true;
  }
}
