// The console's files, in localStorage. It alone is read and written at once, as a frame needs, and what is
// written is safe from then on even if the tab is killed. docs/formats.md gives the layout.

const PREFIX = "coverdisk/1/";
/** The most arguments to give a function at once. */
const CHUNK = 8192;

const ADVICE = "You can play on, but what you play may be gone when this page is closed. Export saves it all as a file";

export class Files {
  /**
   * What the browser would not take, which lasts as long as the page.
   * @type {Map<string, Uint8Array>}
   */
  #unwritten = new Map();
  /**
   * Files that must not be overwritten, because the copy that was to keep them could not be made.
   * @type {Set<string>}
   */
  #protected = new Set();
  /** @type {string | undefined} */
  #problem;
  #hasComplained = false;

  /**
   * @param {string} name
   * @returns {Uint8Array | undefined}
   */
  read(name) {
    if (this.#unwritten.has(name)) return this.#unwritten.get(name);
    const text = this.#attempt(() => localStorage.getItem(PREFIX + name));
    return typeof text === "string" ? bytesOf(text) : undefined;
  }

  /**
   * Says whether the browser took it.
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  write(name, bytes) {
    const store = () => {
      localStorage.setItem(PREFIX + name, textOf(bytes));
      return true;
    };
    if (!this.#protected.has(name) && this.#attempt(store)) {
      this.#unwritten.delete(name);
      return true;
    }
    this.#unwritten.set(name, bytes.slice());
    if (name.includes(".before-")) this.#protected.add(name.slice(0, name.indexOf(".before-")));
    return false;
  }

  /** @param {string} name */
  remove(name) {
    this.#unwritten.delete(name);
    this.#attempt(() => localStorage.removeItem(PREFIX + name));
  }

  names() {
    const keys = this.#attempt(() => Object.keys(localStorage)) ?? [];
    const written = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...written, ...this.#unwritten.keys()])];
  }

  /** Says, once, that the browser has refused something. */
  takeProblem() {
    const problem = this.#problem;
    this.#problem = undefined;
    return problem;
  }

  /**
   * @template T
   * @param {() => T} work
   * @returns {T | undefined}
   */
  #attempt(work) {
    try {
      return work();
    } catch (error) {
      if (!this.#hasComplained) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        this.#problem = `${isFull ? "This browser's storage is full" : "This browser refuses storage"}. ${ADVICE}`;
        this.#hasComplained = true;
      }
      return undefined;
    }
  }
}

/**
 * A character for each byte.
 * @param {Uint8Array} bytes
 */
function textOf(bytes) {
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    text += String.fromCharCode(...bytes.subarray(start, start + CHUNK));
  }
  return text;
}

/** @param {string} text */
function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
  return bytes;
}
