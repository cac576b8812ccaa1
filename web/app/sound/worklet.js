// Runs on the sound thread, and plays the samples that the page posts.

import { JitterBuffer } from "./jitter-buffer.js";

class Beeper extends AudioWorkletProcessor {
  #buffer = new JitterBuffer(sampleRate);

  constructor() {
    super();
    this.port.onmessage = (event) => this.#buffer.push(event.data);
  }

  /**
   * @param {Float32Array[][]} _inputs
   * @param {Float32Array[][]} outputs
   */
  process(_inputs, outputs) {
    const channel = outputs[0]?.[0];
    if (channel) this.#buffer.fill(channel);
    return true;
  }
}

registerProcessor("beeper", Beeper);
