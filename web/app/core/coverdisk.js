// The running machine, as the page sees it. Places and sizes are in the canvas's own pixels.

import { Session } from "../generated/page.js";
import { fragment, friendsLink, linkTo, showInAddress } from "./links.js";
import { keepEverything } from "./offline.js";
import { TOP } from "./site.js";

/** @import { Engines } from "./engines.js" */
/** @import { Outputs } from "./outputs.js" */
/** @import { Label, Notice, Scene, SoftwareScene, State } from "./types.js" */

/** A label's flags, from the lowest bit. */
const FLAGS = ["disabled", "checked", "focused", "submenu", "marked", "offered", "special", "slanted", "confirms"];
const RGBA = 4;

export class Coverdisk {
  /** How many frames the machine has run. */
  frames = 0;
  sampleRate = Session.sampleRate();
  #session;
  #memory;
  #engines;
  #outputs;
  #gamesArrived;
  #state = /** @type {State} */ ({});
  /** @type {Label[]} */
  #labels = [];

  /**
   * @param {Session} session
   * @param {WebAssembly.Memory} memory
   * @param {Engines} engines
   * @param {Outputs} outputs
   * @param {Promise<void>} gamesArrived
   */
  constructor(session, memory, engines, outputs, gamesArrived) {
    this.#gamesArrived = gamesArrived;
    this.#session = session;
    this.#memory = memory;
    this.#engines = engines;
    this.#outputs = outputs;
    addEventListener("hashchange", async () => {
      const [link, fromFriend] = [fragment(), friendsLink()];
      await gamesArrived;
      if (fromFriend) session.paste(fromFriend);
      else session.followLink(link);
      showInAddress(this.state().cartridge);
    });
    // Whoever is sending the link has this tab hidden, and should not seem to have gone.
    setInterval(() => document.hidden && session.serveModem(), 1000);
  }

  // Time

  /** Runs the frames that are due, and gives how many there were. */
  tick() {
    const frames = this.#session.tick();
    this.frames += frames;
    return frames;
  }

  /** Call this when the page shows again, so that the time between is not made up. */
  resume() {
    this.#session.resume();
  }

  // What there is to see and hear

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} fingertip How large a button must be on a touch screen, or else 0.
   */
  resize(width, height, fingertip = 0) {
    this.#session.setFingertip(fingertip);
    this.#session.resize(width, height);
  }

  /**
   * Null when nothing has changed.
   * @returns {Scene | null}
   */
  scene() {
    const uniforms = this.#session.prepareScene();
    if (!uniforms) return null;
    const textures = [0, 1, 2].map((number) => {
      const [address, width = 0, height = 0] = this.#session.newTexture(number) ?? [];
      if (!address) return null;
      return { width, height, pixels: new Uint8Array(this.#memory.buffer, address, RGBA * width * height) };
    });
    return { uniforms, textures };
  }

  /**
   * In place of `scene`, for a plain canvas.
   * @returns {SoftwareScene | null}
   */
  softwareScene() {
    const drawn = this.#session.prepareCanvas();
    if (!drawn) return null;
    const [address = 0, width = 0, height = 0, top = 0, bottom = 0] = drawn;
    const pixels = new Uint8ClampedArray(this.#memory.buffer, address, RGBA * width * height);
    return { width, height, pixels, top, bottom };
  }

  /** Makes the next scene a whole one. Call it before changing from one kind to the other. */
  invalidate() {
    this.#session.invalidate();
  }

  /** The sound since the last call. */
  takeSamples() {
    return this.#outputs.takeSamples();
  }

  /** The same object until something in it changes. */
  state() {
    const [changed, thinking, before] = [this.#session.changedState(), this.#engines.isThinking, this.#state];
    if (changed || thinking !== before.thinking)
      this.#state = { ...(changed ? JSON.parse(changed) : before), thinking };
    const { cartridge, demo } = this.#state;
    if (cartridge !== before.cartridge || demo !== before.demo) showInAddress(demo ? "" : cartridge);
    return this.#state;
  }

  /** From the back to the front. The same array until something in it changes. */
  labels() {
    const changed = this.#session.changedLabels();
    if (changed) this.#labels = JSON.parse(changed).map(withFlagsByName);
    return this.#labels;
  }

  /**
   * Each is given once.
   * @returns {Notice[]}
   */
  takeNotices() {
    const notices = this.#session.takeNotices();
    return notices ? JSON.parse(notices) : [];
  }

  /** @param {string} text */
  tell(text, problem = false) {
    this.#session.tell(text, problem);
  }

  // Keys

  /**
   * Says whether the key means anything here. The machine repeats keys itself.
   * @param {Pick<KeyboardEvent, "code" | "key"> & Partial<KeyboardEvent>} event
   */
  keyDown(event) {
    return this.#session.keyDown(event.code, event.key, modifiersOf(event), event.repeat ?? false);
  }

  /**
   * The name of the command that a key would run.
   * @param {KeyboardEvent} event
   */
  commandOf(event) {
    return this.#session.commandOf(event.code, event.key, modifiersOf(event));
  }

  /** @param {string} code */
  keyUp(code) {
    this.#session.keyUp(code);
  }

  /** @param {string} name As in a script, such as `enter` or `ctrl+n`. */
  chordDown(name) {
    this.#session.chordDown(`chord ${name}`, name);
  }

  /** @param {string} name */
  chordUp(name) {
    this.#session.keyUp(`chord ${name}`);
  }

  /** Lets go of every key and button. */
  letGo() {
    this.#session.letGo();
  }

  // The pointer and gamepads

  /**
   * @param {number} x
   * @param {number} y
   */
  point(x, y) {
    this.#session.point(x, y);
  }

  pointerLeft() {
    this.#session.pointerLeft();
  }

  /** @param {number} button As in a MouseEvent. */
  buttonDown(button) {
    this.#session.button(button, true);
  }

  /** @param {number} button */
  buttonUp(button) {
    this.#session.button(button, false);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  clickAt(x, y) {
    this.point(x, y);
    this.buttonDown(0);
    this.buttonUp(0);
  }

  /** @param {number} notches Positive is down, and fractions add up. */
  wheel(notches) {
    this.#session.wheel(notches);
  }

  /**
   * @param {number} index In the standard mapping.
   * @param {boolean} isDown
   */
  padButton(index, isDown) {
    this.#session.padButton(index, isDown);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  padStick(x, y) {
    this.#session.padStick(x, y);
  }

  padUnplugged() {
    this.letGo();
  }

  // The card's commands

  /** @param {string} name As in the settings' `keys`, or `set_up` or `snapshots`. */
  commandDown(name) {
    this.#session.commandDown(`command ${name}`, name);
  }

  /** @param {string} name */
  commandUp(name) {
    this.#session.keyUp(`command ${name}`);
  }

  /** @param {string} name */
  command(name) {
    this.commandDown(name);
    this.commandUp(name);
  }

  /** Puts away the card, the keyboard and the set-up screen. */
  closePanels() {
    this.#session.closePanels();
  }

  /** Takes fullscreen off the card and the set-up screen. */
  lackFullscreen() {
    this.#session.lackFullscreen();
  }

  /** @param {boolean} isOn */
  setFullscreen(isOn) {
    this.#session.setFullscreen(isOn);
  }

  // Files and links. Each outcome is a notice.

  /** @param {File} file A record, a snapshot, a ROM or a backup. */
  async openFile(file) {
    const limit = Session.maxFileBytes();
    if (file.size > limit) return this.tell(`${file.name}: the file is larger than the limit of ${limit} bytes`, true);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    await this.#gamesArrived;
    if (bytes) this.#session.openFile(file.name, new Uint8Array(bytes));
    else this.tell(`${file.name} can't be read. It may be a folder`, true);
  }

  /** @param {string} text A record. */
  async openText(text) {
    await this.#gamesArrived;
    this.#session.paste(text);
  }

  /** The present game as text for the clipboard, if there is one. */
  gameText() {
    return this.#session.copy();
  }

  /** Gives `copy`, `copy-link` or `paste`, once the person has chosen that from a cartridge's menu. */
  takeClipboardCommand() {
    return this.#session.takeClipboardCommand();
  }

  /** Offers all that is kept as one file. */
  exportAll() {
    try {
      const name = `coverdisk-${new Date().toISOString().slice(0, 10)}.backup`;
      const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (this.#session.backup());
      this.#outputs.download(name, "application/octet-stream", bytes);
    } catch (error) {
      this.tell(`Nothing was exported: ${/** @type {Error} */ (error).message}`, true);
    }
  }

  /** Fetches every level's books and weights now, and not when they are needed. */
  async keepOffline() {
    if (await keepEverything()) this.tell("Every game and level now plays offline");
    else this.tell("The games could not be kept for playing offline. That needs a connection, HTTPS and storage", true);
  }

  /** The link that a friend joins or answers by, in a game with one. */
  friendsLink() {
    return this.#session.friendsLink();
  }

  /** The address of the position on the screen, or else of its game. */
  link() {
    return linkTo(this.state().cartridge, this.#session.gameLine(), TOP.href);
  }
}

/** @param {Partial<KeyboardEvent>} event */
function modifiersOf({ shiftKey, ctrlKey, altKey, metaKey }) {
  return (shiftKey ? 1 : 0) | (ctrlKey ? 2 : 0) | (altKey ? 4 : 0) | (metaKey ? 8 : 0);
}

/** @param {{ flags: number } & Record<string, unknown>} label */
function withFlagsByName(label) {
  for (const [bit, name] of FLAGS.entries()) label[name] = ((label.flags >> bit) & 1) === 1;
  return label;
}
