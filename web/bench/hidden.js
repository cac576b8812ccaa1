// What a hidden tab does. Playwright keeps every tab visible, so this speaks Chromium's DevTools protocol itself.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findChromium } from "../tests/harness/chromium.js";

const FLAGS = [
  "--headless",
  "--no-sandbox",
  "--disable-gpu",
  "--disable-background-networking",
  "--remote-debugging-pipe",
];

/**
 * Frames run, and calls that draw, in three seconds while a demo is behind another tab.
 * @param {unknown} _browser
 * @param {import("../tests/harness/server.js").Site} site
 */
export async function hidden(_browser, site) {
  const profile = await mkdtemp(join(tmpdir(), "coverdisk-"));
  const chromium = spawn(findChromium(), [...FLAGS, `--user-data-dir=${profile}`, "about:blank"], {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  const [send, exited] = [connect(chromium), once(chromium, "exit")];
  try {
    const { targetId } = await send("Target.createTarget", { url: `${site.url}?loading=off&demo#hex` });
    const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
    /** @param {string} expression */
    const evaluate = async (expression) => (await send("Runtime.evaluate", { expression }, sessionId))?.result.value;
    /** @param {string} condition */
    const until = async (condition) => {
      for (let tries = 0; !(await evaluate(condition)); tries++) {
        if (tries === 600) throw new Error(`${condition} never held`);
        await sleep(100);
      }
    };
    await until("globalThis.coverdisk?.frames > 0");
    await evaluate(`(${countDrawing})()`);
    await until('performance.getEntriesByName("drawn").length > 0');
    await send("Target.createTarget", { url: "about:blank" });
    await until("document.hidden");
    const count = () => evaluate('coverdisk.frames + performance.getEntriesByName("drawn").length');
    const before = await count();
    await sleep(3000);
    return (await count()) - before;
  } finally {
    send("Browser.close", {});
    await exited;
    await rm(profile, { recursive: true, maxRetries: 5 });
  }
}

/**
 * Gives a function that sends a command and waits for its result. Each message ends with a zero byte.
 * @param {import("node:child_process").ChildProcess} chromium
 */
function connect({ stdio }) {
  const [commands, replies] = [/** @type {NodeJS.WritableStream} */ (stdio[3]), new EventEmitter()];
  let [pending, lastId] = ["", 0];
  stdio[4]?.on("data", (chunk) => {
    const messages = (pending + chunk).split("\0");
    pending = messages.pop() ?? "";
    for (const { id, result } of messages.map((message) => JSON.parse(message))) replies.emit(String(id), result);
  });
  /**
   * @param {string} method
   * @param {object} params
   * @param {string} [sessionId]
   */
  async function send(method, params, sessionId) {
    commands.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    return (await once(replies, String(lastId)))[0];
  }
  return send;
}

/** Leaves a mark for each picture that is drawn, on either kind of canvas. */
function countDrawing() {
  const methods = { drawArrays: WebGL2RenderingContext.prototype, putImageData: CanvasRenderingContext2D.prototype };
  for (const [name, prototype] of Object.entries(methods)) {
    const counted = new Proxy(Reflect.get(prototype, name), {
      apply(draw, context, args) {
        performance.mark("drawn");
        return Reflect.apply(draw, context, args);
      },
    });
    Reflect.set(prototype, name, counted);
  }
}
