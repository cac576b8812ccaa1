// The beeper, as far as the browser's own output.

import assert from "node:assert/strict";
import { test } from "node:test";
import { JitterBuffer } from "../app/sound/jitter-buffer.js";
import { visit } from "./harness/browser.js";

/** Puts a meter on whatever goes to the speakers, and marks the page when it has heard something. */
function listen() {
  const { connect } = AudioNode.prototype;
  Object.assign(AudioNode.prototype, {
    /**
     * @this {AudioNode}
     * @param {AudioNode} output
     */
    connect(output) {
      const meter = new AnalyserNode(this.context, { fftSize: 32768 });
      const wave = new Float32Array(meter.fftSize);
      setInterval(() => {
        meter.getFloatTimeDomainData(wave);
        if (wave.some((sample) => Math.abs(sample) > 0.01)) document.body.classList.add("heard");
      }, 50);
      for (const node of [meter, output]) Reflect.apply(connect, this, [node]);
    },
  });
}

test("the first key starts the sound, and the button turns it off", async (t) => {
  const player = await visit(t, { before: listen, hurry: false });
  await player.page.keyboard.press("1");
  await player.page.locator("body.heard").waitFor();

  await player.control("Sound").click();
  await player.notice(/Sound off/);
  assert.equal(await player.control("Sound").getAttribute("aria-pressed"), "false");
});

for (const [card, speed] of Object.entries({ fast: 1.005, slow: 0.995 })) {
  test(`with late frames and a ${card} sound card, notes are whole and don't lag`, () => {
    const [rate, frame, note] = [48_000, 960, 25];
    const buffer = new JitterBuffer(rate);
    const lengths = [0];
    let played = 0;
    for (let n = 0; n < 101 * note; n++) {
      const lateness = (n * 7919) % frame;
      for (; played < (n * frame + lateness) * speed; played += 128) {
        const output = new Float32Array(128);
        buffer.fill(output);
        for (const sample of output) {
          if (sample !== 0) lengths.push((lengths.pop() ?? 0) + 1);
          else if (lengths.at(-1)) lengths.push(0);
        }
      }
      buffer.push(new Float32Array(frame).fill(Math.floor(n / note) % 2));
    }
    assert.deepEqual(lengths, [...Array(50).fill(note * frame), 0]);
    assert(buffer.seconds < 0.15);
  });
}
