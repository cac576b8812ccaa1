// The sound that waits between the machine's clock and the sound card's. The two drift, and resampling
// would bend the pitch, so the difference is made up in the silences.

/** Seconds kept queued, so that a late frame is not heard to be. Below half of this, silence is stretched. */
const DEPTH = 0.06;
/** Beyond this, silence is skipped. */
const SLACK = 0.1;
/** Beyond this even sound is dropped, or it would lag behind the picture. */
const MAX_DEPTH = 0.32;

export class JitterBuffer {
  /** @type {Float32Array[]} */
  #chunks = [];
  #queued = 0;
  #isRefilling = true;
  #rate;

  /** @param {number} rate Samples a second. */
  constructor(rate) {
    this.#rate = rate;
  }

  get seconds() {
    return this.#queued / this.#rate;
  }

  /** @param {Float32Array} samples */
  push(samples) {
    const isSilence = samples.every((sample) => sample === 0);
    if (isSilence && this.seconds > SLACK) return;
    if (isSilence && this.seconds < DEPTH / 2) this.#add(samples);
    while (this.seconds > MAX_DEPTH) this.#queued -= this.#chunks.shift()?.length ?? 0;
    this.#add(samples);
  }

  /** @param {Float32Array} output Silent to begin with. */
  fill(output) {
    if (this.#isRefilling && this.seconds < DEPTH) return;
    let filled = 0;
    while (filled < output.length) {
      const chunk = this.#chunks.shift();
      if (!chunk) break;
      const part = chunk.subarray(0, output.length - filled);
      output.set(part, filled);
      filled += part.length;
      if (part.length < chunk.length) this.#chunks.unshift(chunk.subarray(part.length));
    }
    this.#queued -= filled;
    this.#isRefilling = filled < output.length;
  }

  /** @param {Float32Array} samples */
  #add(samples) {
    this.#chunks.push(samples);
    this.#queued += samples.length;
  }
}
