/** The HTTP API, as the pages use it. */

import { addressOf } from "./addresses.js";
import { tr } from "./messages.js";
import { exchange, shortcutToTable } from "./transport.js";

const NO_ANSWER = tr("The server does not answer. Try again soon.");
// Either the request or its reply was lost, and the page cannot tell which.
const NO_ANSWER_TO_CHANGE = tr(
  "The server does not answer, so this may not have arrived. Try again soon.",
);

const BUSY = tr("The server is busy. Trying again…");
// These wait for the coach. A server that is too busy for one has done nothing that counts twice.
const RETRIED =
  /^\/api\/(coach\/(?!.*\/warnings$)|learn\/|rooms\/\w+\/(report|challenge|end|attempts|assignments\/\w+\/(steps|puzzles\/\d+))(\?|$))/;
const RETRYING_MS = 180_000;

/** The line that is on show while any request is being retried, and how many are. */
const busy = { line: document.createElement("p"), requests: 0 };

export class Refused extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 when the server could not be reached
   * @param {number} [retryAfter] The seconds after which a busy server asks to be tried again
   */
  constructor(message, status, retryAfter = 0) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

/**
 * Whether the request may have been carried out, although no reply said so.
 * @param {unknown} error
 */
export const isUnanswered = (error) => error instanceof Refused && error.status === 0;

/**
 * Sends a GET, or a POST when there is a body. A request that a busy coach refuses is sent again.
 * @param {string} path
 * @param {object} [body] A file goes as it is, and anything else as JSON.
 * @returns {Promise<any>}
 */
export async function request(path, body, method = body ? "POST" : "GET") {
  const giveUpAt = Date.now() + RETRYING_MS;
  let isRetrying = false;
  try {
    for (;;) {
      try {
        return await send(path, body, method);
      } catch (error) {
        const pause = error instanceof Refused && RETRIED.test(path) ? error.retryAfter * 1000 : 0;
        if (!pause || Date.now() + pause > giveUpAt) throw error;
        if (!isRetrying) countRetrying(1);
        isRetrying = true;
        // The pauses differ, so that a whole class does not come back at the same moment.
        await new Promise((resolve) => setTimeout(resolve, pause * (1 + Math.random() / 2)));
      }
    }
  } finally {
    if (isRetrying) countRetrying(-1);
  }
}

/** @param {number} change */
function countRetrying(change) {
  const { line } = busy;
  busy.requests += change;
  if (!busy.requests) return line.remove();
  if (line.isConnected) return;
  line.className = "callout server-busy";
  line.setAttribute("role", "status");
  line.textContent = "";
  (document.querySelector("dialog[open]") ?? document.body).append(line);
  // A screen reader speaks only the changes to a line that is already there.
  setTimeout(() => (line.textContent = BUSY), 100);
}

/**
 * @param {string} path
 * @param {object | undefined} body
 * @param {string} method
 */
async function send(path, body, method) {
  const { status, data, retryAfter } = await exchange(path, body, method).catch(() => {
    throw new Refused(method === "GET" ? NO_ANSWER : NO_ANSWER_TO_CHANGE, 0);
  });
  if (status < 300) return data;
  throw new Refused(data.error, status, retryAfter);
}

/**
 * Gives this browser's player the nickname. A first-time visitor becomes a player on the way.
 * @param {string} name
 */
export function setNickname(name) {
  return request("/api/me", { name }, "PATCH").catch((error) => {
    if (error.status !== 401) throw error;
    return request("/api/players", { name });
  });
}

/**
 * Sends a POST, and first makes a new visitor a player. Nobody needs a nickname to play alone.
 * @param {string} path
 * @param {object} body
 */
export function requestAsPlayer(path, body) {
  return request(path, body).catch(async (error) => {
    if (error.status !== 401) throw error;
    // This name stands for none, and the server shows it in each reader's language.
    await request("/api/players", { name: "Player" });
    return request(path, body);
  });
}

/**
 * Opens a table and goes to it.
 * @param {import("./transport.js").Terms} terms
 */
export async function startTable(terms) {
  const shortcut = shortcutToTable(terms);
  if (shortcut) location.assign(shortcut);
  else goTo(`/tables/${(await requestAsPlayer("/api/tables", terms)).id}`);
}

/** @param {string} page */
export const goTo = (page) => location.assign(addressOf(page));

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Does the work. If it fails, the line says why.
 * @param {Element} line
 * @param {() => Promise<unknown>} work
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function reportingTo(line, work) {
  line.textContent = "";
  try {
    await work();
    return true;
  } catch (error) {
    line.textContent = explain(error);
    return false;
  }
}

/**
 * Loads a script from a game's own folder.
 * @param {string} file
 * @param {string} [game] The page's own game, unless another is named.
 */
export const importFromGame = (file, game = document.body.dataset.game) =>
  import(`/static/games/${game}/${file}`);
