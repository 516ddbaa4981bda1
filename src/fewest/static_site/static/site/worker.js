/** Runs Python for one page or, where the browser keeps a shared worker alive, for all of them. */

import { ROOT, STATIC_ROOT } from "./root.js";
import * as database from "./database.js";
import { NotDownloaded, fetchCatalogue, loadPython } from "./python.js";

const scope = /** @type {any} */ (globalThis);
/** @type {Set<MessagePort>} */
const ports = new Set();
/** @type {object} What a page that connects is told first. */
let state = { kind: "progress", progress: 0 };
let hasEnded = false;

/** @param {object} message */
function announce(message) {
  if (hasEnded) return; // The other downloads go on after one has failed.
  state = message;
  for (const port of ports) port.postMessage(JSON.stringify(message));
}

/** @type {BroadcastChannel | undefined} */
let otherWorkers;
try {
  otherWorkers = new BroadcastChannel(database.DATABASE_NAME);
} catch {
  // Firefox refuses one where storage is blocked, and then there are no changes to tell of.
}

/**
 * Python's way to the database. Only JSON passes, so that neither side holds the other's objects.
 * @param {"get" | "scan" | "commit" | "clear"} name
 * @param {string} given
 */
async function callDatabase(name, given) {
  try {
    const value = await /** @type {Function} */ (database[name])(...JSON.parse(given));
    if (name === "commit" || name === "clear") otherWorkers?.postMessage(name);
    return JSON.stringify({ value });
  } catch (error) {
    return JSON.stringify({ error: Object(error).name ?? "" });
  }
}

/** @returns {Promise<any>} The `App` of `worker/app.py`. */
async function startApp() {
  try {
    const python = await loadPython((progress) => announce({ kind: "progress", progress }));
    const app = await python.start(callDatabase, ROOT, STATIC_ROOT);
    otherWorkers?.addEventListener("message", () => app.catch_up());
    announce({ kind: "ready" });
    return app;
  } catch (error) {
    console.error(error);
    return end({ kind: "failed", cannotRun: !(error instanceof NotDownloaded) });
  }
}

/** @type {(value?: unknown) => void} */
let onConnected;
const connected = new Promise((resolve) => (onConnected = resolve));

/**
 * Closing lets the next page start a new worker. A failure can come before the first page has
 * connected, and that page must still be told.
 * @param {object} message
 */
function end(message) {
  announce(message);
  hasEnded = true;
  connected.then(() => scope.close());
  return new Promise(() => {});
}

const starting = startApp();

for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, (/** @type {any} */ event) => {
    if ((event.error ?? event.reason)?.pyodide_fatal_error) end({ kind: "stopped" });
  });
}

/** @type {Set<string>} The languages whose catalogues Python has. */
const spoken = new Set(["en"]);

/**
 * @param {(text: string) => void} send
 * @param {string} language
 * @returns {Promise<any>} A `PageConnection`, or null if the language's catalogue did not arrive.
 */
async function connectionIn(send, language) {
  if (spoken.has(language)) return (await starting).connect(send, language);
  const catalogue = await fetchCatalogue(language).catch(() => null);
  if (!catalogue) return (send(JSON.stringify({ kind: "failed" })), null);
  const connection = (await starting).connect(send, language, catalogue);
  spoken.add(language);
  return connection;
}

/** A page's first message names its language. @param {MessagePort} port */
function connect(port) {
  ports.add(port);
  port.postMessage(JSON.stringify(state));
  onConnected();
  const send = (/** @type {string} */ text) => port.postMessage(text);
  /** @type {Promise<any>} */
  let connecting;
  port.onmessage = async ({ data }) => {
    if (data.language) return (connecting = connectionIn(send, data.language));
    if (data.isLeaving) ports.delete(port);
    const connection = await connecting;
    if (!data.isLeaving) return connection?.receive(data.text, data.file);
    connection?.close();
    connection?.destroy();
  };
}

if ("onconnect" in scope) {
  const lock = `${database.DATABASE_NAME}:${Math.random()}`;
  const holding = new Promise((held) =>
    navigator.locks.request(lock, () => new Promise(() => held(null))),
  );
  scope.onconnect = async (/** @type {MessageEvent} */ { ports: [port] }) => {
    connect(port);
    await holding;
    port.postMessage(JSON.stringify({ kind: "alive", lock }));
  };
} else connect(scope);
