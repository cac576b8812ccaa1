// Stands in for the modem until it is first needed, and then fetches it.

import { download, site } from "./site.js";

/** @import { Files } from "./files.js" */

/** Where the modem keeps its seats. */
const SEATS = "friends.json";

export class Modem {
  #files;
  /** @type {import("../generated/modem.js").LoadedModem | undefined} */
  #loaded;
  /** @type {Promise<void> | undefined} */
  #loading;
  /**
   * Commands from before it was loaded.
   * @type {string[]}
   */
  #waiting = [];
  /** @type {string | undefined} */
  #report;
  #failures = 0;

  /** @param {Files} files */
  constructor(files) {
    this.#files = files;
  }

  /** Whether a game that starts may have a seat to go back to. */
  hasSeats() {
    return this.#files.read(SEATS) !== undefined;
  }

  /** It never fails: the report says what went wrong. */
  load() {
    this.#loading ??= this.#fetch().catch(({ message }) => {
      this.#report = `problem ${++this.#failures} The modem could not be loaded: ${message}.\n`;
      [this.#loading, this.#waiting] = [undefined, this.#waiting.filter(isStart).slice(-1)];
    });
    return this.#loading;
  }

  async #fetch() {
    this.#report = "modem warming\n";
    const [{ default: init, LoadedModem }, { Socket }, module] = await Promise.all([
      import("../generated/modem.js"),
      import("./socket.js"),
      download(site.modem),
    ]);
    await init({ module_or_path: module });
    this.#loaded = new LoadedModem(new Socket(), this.#files);
    for (const line of this.#waiting.splice(0)) this.#loaded.command(line);
  }

  /** @param {string} line */
  command(line) {
    if (this.#loaded) return this.#loaded.command(line);
    this.#waiting.push(line);
    if (!isStart(line) || (line !== "cartridge menu" && this.hasSeats())) this.load();
  }

  /** The report, if it may have changed. */
  poll() {
    const report = this.#loaded ? this.#loaded.poll() : this.#report;
    this.#report = undefined;
    return report;
  }

  takeRecord() {
    return this.#loaded?.takeRecord();
  }
}

/** @param {string} line */
function isStart(line) {
  return line.startsWith("cartridge");
}
