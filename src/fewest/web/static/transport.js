/** How the pages reach the service: over HTTP. The static site has its own version of this module. */

import { LANGUAGE } from "./messages.js";

/** @typedef {{status: number, data: any, retryAfter?: number}} Reply */
/** @typedef {{game: string, options: object, seats: string[], games: number}} Terms */

// This is longer than the server waits for its bots or its database.
const PATIENCE_MS = 40_000;

/** Whether the service runs in this browser. */
export const IS_LOCAL = false;

/**
 * It throws if no reply arrives.
 * @param {string} path
 * @param {object | undefined} body A file goes as it is, and anything else as JSON.
 * @param {string} method
 * @returns {Promise<Reply>}
 */
export async function exchange(path, body, method) {
  const isFile = body instanceof Blob;
  const headers = new Headers({ "Fewest-Language": LANGUAGE });
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const sent = { headers, body: isFile ? body : JSON.stringify(body) };
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), PATIENCE_MS);
  try {
    const reply = await fetch(path, { method, signal: waiting.signal, ...sent });
    const retryAfter = Number(reply.headers.get("Retry-After")) || 0;
    return { status: reply.status, data: await reply.json(), retryAfter };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} path */
export function openSocket(path) {
  const address = new URL(location.origin.replace(/^http/, "ws") + path);
  address.searchParams.set("lang", LANGUAGE);
  return new WebSocket(address);
}

/**
 * The address of a page that opens the table itself, where that is quicker than asking first.
 * @type {(terms: Terms) => string | null}
 */
export const shortcutToTable = () => null;
