// Runs each search in a Web Worker. The worker of one that has finished is kept for the next, with its tables.

import { keepOffline } from "./offline.js";
import { download, site } from "./site.js";

/** @import { Reply, Request } from "./engine-worker.js" */

const RETRY_MS = 2000;
/** The levels from this one up are Even match's, and their numbers mean nothing to the person. */
const FIRST_EVEN_LEVEL = 128;

/**
 * @typedef {object} Search
 * @property {string} query
 * @property {Worker} [worker] While it runs.
 * @property {Uint8Array} [answer] The latest, until it is taken.
 * @property {string} [failure]
 * @property {string} [obstacle] Why something that it needs could not be fetched.
 * @property {boolean} isOver Whether it has finished, failed or been cancelled.
 */

export class Engines {
  /** @type {Map<number, Search>} */
  #searches = new Map();
  /** @type {Worker | undefined} */
  #idleWorker;
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {Map<string, Promise<Uint8Array>>} */
  #files = new Map();
  /** What has been said since a download last worked. */
  #told = new Set();
  #onProblem;

  /** @param {(text: string) => void} onProblem */
  constructor(onProblem) {
    this.#onProblem = onProblem;
  }

  get isThinking() {
    return [...this.#searches.values()].some((search) => !search.isOver);
  }

  /**
   * @param {number} handle
   * @param {string} query
   */
  start(handle, query) {
    const search = { query, isOver: false };
    this.#searches.set(handle, search);
    this.#run(search);
  }

  /** @param {number} handle */
  takeAnswer(handle) {
    const search = this.#searches.get(handle);
    const answer = search?.answer;
    if (search) search.answer = undefined;
    return answer;
  }

  /** @param {number} handle */
  failure(handle) {
    return this.#searches.get(handle)?.failure;
  }

  /** @param {number} handle */
  end(handle) {
    const search = this.#searches.get(handle);
    if (search) stop(search);
    this.#searches.delete(handle);
  }

  /** @param {Search} search */
  async #run(search) {
    try {
      this.#module ??= download(site.worker).then((bytes) => WebAssembly.compile(bytes));
      const module = await this.#module;
      if (search.isOver) return;
      const worker = this.#idleWorker ?? new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
      [search.worker, this.#idleWorker] = [worker, undefined];
      const request = { module, query: search.query };
      worker.onmessage = ({ data }) => search.isOver || this.#hear(search, request, data);
      worker.onerror = (event) => {
        event.preventDefault();
        this.#retry(search, "the engines could not be started");
      };
      worker.postMessage(request);
    } catch (error) {
      this.#module = undefined;
      this.#retry(search, messageOf(error));
    }
  }

  /**
   * @param {Search} search
   * @param {Request} request
   * @param {Reply} reply
   */
  #hear(search, request, reply) {
    if (reply instanceof Uint8Array) {
      search.answer = reply;
    } else if ("answer" in reply) {
      this.#idleWorker?.terminate();
      this.#idleWorker = search.worker;
      Object.assign(search, { answer: reply.answer, worker: undefined, isOver: true });
    } else if ("level" in reply) {
      const weaker = reply.level < FIRST_EVEN_LEVEL ? `at level ${reply.level}` : "less well";
      this.#tell(`This level needs a download, but ${search.obstacle}. Until then the computer plays ${weaker}`);
    } else if ("failure" in reply) {
      search.failure = reply.failure;
      stop(search);
    } else if (search.obstacle) {
      this.#retry(search, search.obstacle);
    } else {
      this.#supply(search, request, reply.missing);
    }
  }

  /**
   * @param {Search} search
   * @param {Request} request
   * @param {string[]} paths
   */
  async #supply(search, request, paths) {
    const files = new Map();
    try {
      for (const path of paths) files.set(path, await this.#file(path));
    } catch (error) {
      search.obstacle = messageOf(error);
    }
    search.worker?.postMessage({ ...request, files, mayPlayWeaker: true });
  }

  /** @param {string} path */
  async #file(path) {
    const [file, known] = [site.data[path], this.#files.get(path)];
    if (known) return known;
    if (!file) throw new Error(`this site has no ${path}`);
    const bytes = download(file);
    this.#files.set(path, bytes);
    await bytes.catch((error) => {
      this.#files.delete(path);
      throw error;
    });
    this.#told.clear();
    keepOffline([file]);
    return bytes;
  }

  /**
   * @param {Search} search
   * @param {string} cause
   */
  #retry(search, cause) {
    if (search.isOver) return;
    search.worker?.terminate();
    search.worker = search.obstacle = undefined;
    this.#tell(`The computer can't think yet: it needs a download, but ${cause}. It will keep trying`);
    setTimeout(() => search.isOver || this.#run(search), RETRY_MS);
  }

  /** @param {string} text */
  #tell(text) {
    if (!this.#told.has(text)) this.#onProblem(text);
    this.#told.add(text);
  }
}

/** @param {Search} search */
function stop(search) {
  search.worker?.terminate();
  Object.assign(search, { worker: undefined, isOver: true });
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
