// Keeps the screen awake while a gamepad is in use, as the system counts only keys, the mouse and touches.

/** Time enough to think over a move. */
const HOLD_MS = 5 * 60_000;

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  constructor() {
    // The browser takes it away from a hidden page.
    document.addEventListener("visibilitychange", () => this.#release());
  }

  /** Call this at each use. */
  renew() {
    // Plain http has none, and a low battery may refuse it.
    this.#lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#release(), HOLD_MS);
  }

  #release() {
    this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
