/** The page's line to Python, which runs in a worker. `worker/connection.py` is the other end. */

import { LANGUAGE, tr } from "/static/messages.js";
import { showLoading } from "./loading.js";
import { forgetNewTable, newTable } from "./new-table.js";
import { keepSummary } from "./summary.js";

/** @typedef {{status: number, data: any, hasStored?: boolean}} Reply */
/** @typedef {{onReply: (reply: Reply) => void, onUpdate?: (table: any) => void, isQuiet?: boolean}} Waiter */

const WORKER = new URL("worker.js", import.meta.url);
const NOT_LOADED = tr("Fewest could not be loaded. Check your connection, and reload the page.");
const CANNOT_RUN = tr(
  "This browser could not start Fewest’s engine. Reload the page. If that does not help, the browser may be short of memory, have WebAssembly switched off, or need an update.",
);
const STOPPED = tr(
  "The browser stopped the game’s engine. Every move on show is safe, so try again.",
);

/** Whether a shared worker can outlive its last page, and so still be there for the next one. */
function canKeepWorker() {
  let can = false;
  try {
    // This throws in a browser that blocks storage, which refuses shared workers and locks too.
    localStorage.getItem("");
    const options = Object.defineProperty({}, "extendedLifetime", { get: () => (can = true) });
    // The options are read before the address is refused.
    new globalThis.SharedWorker("http://", options);
  } catch {
    // There is no such worker, or its address was refused as planned.
  }
  return can && "locks" in navigator;
}

class Engine {
  /** @type {MessagePort | Worker | null} */
  port = null;
  /** @type {Map<number, Waiter>} */
  waiters = new Map();
  asked = 0;
  isReady = false;
  /** How much has been downloaded, from 0 to 1. */
  progress = 0;
  /** Why Python cannot start, once that is known. */
  failure = "";
  /** The page was left while it waited for a reply, which will now never come. */
  wasInterrupted = false;

  /**
   * @param {object} message
   * @param {Uint8Array} [file]
   * @returns {Promise<Reply>} It is never rejected.
   */
  ask(message, file, isQuiet = false) {
    return new Promise((onReply) => this.send(message, { onReply, isQuiet }, file));
  }

  /**
   * @param {string} path
   * @param {(table: any) => void} onUpdate
   * @param {() => void} onEnd
   * @returns {() => void} Stops watching.
   */
  watch(path, onUpdate, onEnd) {
    const number = this.send({ kind: "watch", path }, { onUpdate, onReply: onEnd });
    return () => {
      if (this.waiters.delete(number)) this.post({ kind: "cancel", number });
    };
  }

  /**
   * @param {object} message
   * @param {Waiter} waiter
   * @param {Uint8Array} [file]
   */
  send(message, waiter, file) {
    const number = ++this.asked;
    this.waiters.set(number, waiter);
    if (this.failure) queueMicrotask(() => this.stop(this.failure));
    else {
      this.port ??= this.start();
      this.post({ ...message, number, newTable: newTable() }, file);
      this.showProgress();
    }
    return number;
  }

  /**
   * @param {object} message
   * @param {Uint8Array} [file]
   */
  post(message, file) {
    this.port?.postMessage({ text: JSON.stringify(message), file });
  }

  start() {
    const options = /** @type {const} */ ({ type: "module", extendedLifetime: true });
    const worker = new (canKeepWorker() ? globalThis.SharedWorker : Worker)(WORKER, options);
    const port = worker instanceof Worker ? worker : worker.port;
    worker.onerror = () => this.port === port && !this.isReady && this.fail(NOT_LOADED);
    port.onmessage = ({ data }) => this.port === port && this.receive(JSON.parse(data));
    port.postMessage({ language: LANGUAGE });
    return port;
  }

  /** @param {any} message */
  receive(message) {
    const { port } = this;
    const waiter = this.waiters.get(message.number);
    if (message.kind === "progress") this.progress = message.progress;
    else if (message.kind === "ready") this.isReady = true;
    else if (message.kind === "failed") this.fail(message.cannotRun ? CANNOT_RUN : NOT_LOADED);
    else if (message.kind === "stopped") this.stop(STOPPED);
    else if (message.kind === "summary") keepSummary(message.summary);
    else if (message.kind === "opened") forgetNewTable();
    else if (message.kind === "update") waiter?.onUpdate?.(message.data);
    else if (message.kind === "alive")
      // A phone may end a shared worker without a word, which frees the lock that it holds.
      navigator.locks.request(message.lock, async () => this.port === port && this.stop(STOPPED));
    else {
      this.waiters.delete(message.number);
      waiter?.onReply(message);
    }
    this.showProgress();
  }

  isAwaited() {
    return [...this.waiters.values()].some(({ isQuiet }) => !isQuiet);
  }

  showProgress() {
    showLoading(this.isAwaited() && !this.isReady ? this.progress : null);
  }

  /** @param {string} reason */
  fail(reason) {
    this.stop((this.failure = reason));
  }

  /** Lets the worker go, and refuses what is waiting. The next request starts afresh. */
  stop(error = STOPPED) {
    const [port, waiters] = [this.port, [...this.waiters.values()]];
    if (port instanceof Worker) port.terminate();
    else port?.postMessage({ isLeaving: true });
    [this.port, this.isReady, this.progress] = [null, false, 0];
    this.waiters.clear();
    this.showProgress();
    for (const { onReply } of waiters) onReply({ status: 503, data: { error } });
  }
}

export const engine = new Engine();

// A page that is kept for the Back button must not keep a whole Python in a phone's memory.
addEventListener("pagehide", () => {
  engine.wasInterrupted = engine.isAwaited() || Boolean(engine.failure);
  engine.waiters.clear();
  engine.stop();
});
