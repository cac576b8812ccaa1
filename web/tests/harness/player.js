// Someone at the page, who finds things by their labels and uses real keys, a mouse or a finger.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

/**
 * @import { CDPSession, Locator, Page } from "playwright-core"
 * @import { Site } from "./server.js"
 * @typedef {{ x: number, y: number }} Point
 */

export class Player {
  /** @type {Promise<CDPSession> | undefined} */
  #devtools;

  /**
   * @param {Page} page
   * @param {Site} site
   */
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.screen = page.getByRole("application");
  }

  /** @param {string} path */
  async go(path) {
    await this.page.goto(this.site.url + path);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** @param {string} path */
  async newTab(path) {
    const other = new Player(await this.page.context().newPage(), this.site);
    await other.go(path);
    return other;
  }

  /** Waits until the machine has taken all input, has been drawn, and waits for the person. */
  async settle() {
    await this.page.waitForFunction(async () => {
      const isIdle = () => globalThis.coverdisk?.state().idle;
      for (let calm = 0; calm < 2; calm = isIdle() ? calm + 1 : 0) await new Promise(requestAnimationFrame);
      return true;
    });
  }

  // Looking

  state() {
    return this.page.evaluate(() => coverdisk.state());
  }

  async moves() {
    return (await this.state()).moves;
  }

  /** What a screen reader would announce. */
  async message() {
    return (await this.screen.getByRole("status").allTextContents()).join(" ");
  }

  /**
   * Waits for a notice, and gives its words.
   * @param {RegExp} words
   */
  async notice(words) {
    return (await this.page.getByRole("log").getByText(words).first().textContent()) ?? "";
  }

  /**
   * A cell such as `f6`, or a column such as `4`.
   * @param {string} name
   */
  place(name) {
    return this.screen.getByText(new RegExp(`^(Column )?${name},`));
  }

  /**
   * The names of the cells and columns whose words match.
   * @param {RegExp} words
   */
  async places(words) {
    const found = await this.screen.getByText(words).allTextContents();
    return found.map((text) => text.replace(/^Column |,.*/g, ""));
  }

  /**
   * Anything else on the machine's screen.
   * @param {string} text
   */
  label(text) {
    return this.screen.getByText(text, { exact: true }).last();
  }

  /**
   * One of the page's own buttons.
   * @param {string | RegExp} name
   */
  control(name) {
    return this.page.locator("nav, aside").getByRole("button", { name, exact: true });
  }

  /**
   * A large button in the touch panel.
   * @param {string} text
   */
  bigButton(text) {
    return this.page.locator("#touch-panel").getByText(text, { exact: true });
  }

  /** @param {Locator} target */
  async middleOf(target) {
    const box = await target.boundingBox();
    assert(box, `${target} is not shown`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  // Keys and the mouse

  /** @param {...string} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.settle();
  }

  /**
   * @param {Locator} target
   * @param {"left" | "middle" | "right"} button
   */
  async click(target, button = "left") {
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await this.middleOf(target);
    await this.page.mouse.click(x, y, { button });
    await this.settle();
  }

  /**
   * @param {Locator} from
   * @param {Locator} to
   */
  async drag(from, to) {
    const [start, end] = [await this.middleOf(from), await this.middleOf(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
    await this.settle();
  }

  // A finger

  /** @param {Locator} target */
  async tap(target) {
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await this.middleOf(target);
    await this.page.touchscreen.tap(x, y);
    await this.settle();
  }

  /**
   * Puts a finger down on the first, and slides it through the rest. The events are sent together, so that a slow
   * computer doesn't turn a slide into a long press.
   * @param {...Locator} targets
   */
  async touch(...targets) {
    const points = await Promise.all(targets.map((target) => this.middleOf(target)));
    await Promise.all(points.map((point, n) => this.sendTouch(n === 0 ? "touchStart" : "touchMove", [point])));
  }

  async lift() {
    await this.sendTouch("touchEnd", []);
    await this.settle();
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Point[]} touchPoints
   */
  async sendTouch(type, touchPoints) {
    await (await this.devtools()).send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  devtools() {
    this.#devtools ??= this.page.context().newCDPSession(this.page);
    return this.#devtools;
  }

  // Files

  /**
   * Uses a button on the More panel.
   * @param {string | RegExp} name
   */
  async more(name) {
    if (await this.page.locator("#more").isHidden()) await this.control("More").click();
    await this.control(name).click();
  }

  /**
   * @param {string} name
   * @param {string | Uint8Array} contents
   */
  async pick(name, contents, button = "Open a record, snapshot or ROM") {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.more(button)]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  }

  /**
   * Gives the file that a button on the More panel saves.
   * @param {string | RegExp} button
   */
  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.more(button)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }
}
