// Takes the sound and the files that the machine makes.

/** @import { Download } from "./types.js" */

export class Outputs {
  #samples;
  #length = 0;
  #onDownload;

  /**
   * @param {number} mostSamples Older ones are dropped when the page doesn't take them.
   * @param {(download: Download) => void} onDownload
   */
  constructor(mostSamples, onDownload) {
    this.#samples = new Float32Array(mostSamples);
    this.#onDownload = onDownload;
  }

  /** @param {Int16Array} samples */
  play(samples) {
    if (this.#length + samples.length > this.#samples.length) this.#length = 0;
    for (const sample of samples) this.#samples[this.#length++] = sample / 32768;
  }

  takeSamples() {
    const samples = this.#samples.slice(0, this.#length);
    this.#length = 0;
    return samples;
  }

  /**
   * @param {string} name
   * @param {string} type
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, type, bytes) {
    // The module is in the middle of a call, and can't take another.
    queueMicrotask(() => this.#onDownload({ name, type, bytes }));
  }
}
