// The modem's network: one WebSocket at a time, and the browser's time and randomness.

import { TOP } from "./site.js";

/** A server that sends more than this before the modem has looked is hung up on. */
const MAX_EVENTS = 1000;

export class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /**
   * Each is `opened`, `received` or `closed`, a space, and any text.
   * @type {string[]}
   */
  #events = [];
  #latest = 0;
  #elapsed = 0;

  /** @param {string} url */
  open(url) {
    this.close();
    try {
      this.#socket = new WebSocket(url);
    } catch {
      this.#events.push("closed a page that came by https can only reach a server that has https");
      return;
    }
    this.#socket.onopen = () => this.#events.push("opened ");
    this.#socket.onclose = () => this.#events.push("closed no Coverdisk server answers there");
    this.#socket.onmessage = ({ data }) => {
      if (this.#events.push(`received ${data}`) > MAX_EVENTS) this.#socket?.close();
    };
  }

  /** @param {string} text */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  close() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onclose: null, onmessage: null }).close();
    [this.#socket, this.#events] = [undefined, []];
  }

  nextEvent() {
    return this.#events.shift();
  }

  /** It goes by the date, since `performance.now()` stops while a phone sleeps. It never goes back. */
  milliseconds() {
    const now = Date.now();
    this.#elapsed += this.#latest && Math.max(now - this.#latest, 0);
    this.#latest = now;
    return this.#elapsed;
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  random(bytes) {
    crypto.getRandomValues(bytes);
  }

  site() {
    return TOP.href;
  }
}
