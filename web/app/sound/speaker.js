// Sends the beeper's samples to the sound thread. Browsers allow sound only after a key, click or tap.

/** @import { Coverdisk } from "../core/coverdisk.js" */

export class Speaker {
  #coverdisk;
  /** @type {"unopened" | "opening" | "open" | "failed"} */
  #state = "unopened";
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {MessagePort | undefined} */
  #port;

  /** @param {Coverdisk} coverdisk */
  constructor(coverdisk) {
    this.#coverdisk = coverdisk;
    // A phone takes the sound away for a call, so every gesture asks again. These come after the page's own
    // listeners, so that the gesture that turns the sound on counts.
    for (const gesture of ["keydown", "mousedown", "pointerup", "click"]) {
      addEventListener(gesture, () => this.#wake());
    }
    addEventListener("gamepadconnected", () => this.#wake());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#context?.suspend();
      else this.#context?.resume();
    });
  }

  /** Passes on the sound of the frames that have just run. */
  feed() {
    // The machine keeps the first gesture's beep until there is somewhere to play it.
    if (this.#state === "opening") return;
    const samples = this.#coverdisk.takeSamples();
    if (samples.length > 0 && this.#context?.state === "running") this.#port?.postMessage(samples);
  }

  #wake() {
    if (this.#coverdisk.state().mute) return;
    if (this.#state === "unopened") this.#open();
    else if (this.#context?.state !== "running") this.#context?.resume();
  }

  async #open() {
    this.#state = "opening";
    try {
      if (!isSecureContext) throw new Error("browsers allow it only on https and localhost");
      this.#context = new AudioContext({ sampleRate: this.#coverdisk.sampleRate });
      await this.#context.audioWorklet.addModule(new URL("worklet.js", import.meta.url));
      const node = new AudioWorkletNode(this.#context, "beeper", { numberOfInputs: 0, outputChannelCount: [1] });
      node.connect(this.#context.destination);
      this.#port = node.port;
      this.#state = "open";
    } catch (error) {
      this.#state = "failed";
      this.#coverdisk.tell(`There is no sound: ${error instanceof Error ? error.message : error}`, true);
    }
  }
}
