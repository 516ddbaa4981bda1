/** How the static site's pages reach the service: by messages to Python in a worker. */

import { tr } from "/static/messages.js";
import { addressOf } from "./addresses.js";
import { engine } from "./site/engine.js";
import { linkToNewTable } from "./site/new-table.js";
import { askForLastingStorageOnce } from "./site/lasting-storage.js";

/** @import { Reply, Terms } from "/static/transport.js" */

export const IS_LOCAL = true;

const NOT_LOADED = tr(
  "Part of Fewest could not be loaded. Check your connection, and reload the page.",
);
const NOT_READ = tr("That file could not be read. Choose it again.");

/** @param {URL | string} address One of the site's own files. */
async function fetchJson(address) {
  const reply = await fetch(address).catch(() => null);
  const data = reply?.ok && (await reply.json().catch(() => null));
  return data ? { status: 200, data } : { status: 503, data: { error: NOT_LOADED } };
}

/**
 * @param {string} path
 * @param {object | undefined} body
 * @param {string} method
 * @returns {Promise<Reply>}
 */
export async function exchange(path, body, method) {
  const { pathname, searchParams: query } = new URL(path, location.href);
  if (pathname.endsWith(".json")) return fetchJson(path);
  // Some strategies take a while to work out, so they were all written with the site.
  if (pathname === "/api/learn/strategy") {
    const file = `site/strategies/${query.get("board")}/${query.get("strategy")}.json`;
    return fetchJson(new URL(file, import.meta.url));
  }
  const bytes = body instanceof Blob ? await body.arrayBuffer().catch(() => null) : undefined;
  if (bytes === null) return { status: 400, data: { error: NOT_READ } };
  const file = bytes && new Uint8Array(bytes);
  const reply = await engine.ask({ kind: "request", method, path, body: file ? {} : body }, file);
  if (reply.hasStored) askForLastingStorageOnce();
  return reply;
}

/**
 * As much of a WebSocket as the pages use.
 * @param {string} path
 */
export function openSocket(path) {
  /** @type {{onmessage: ((event: {data: string}) => void) | null, onclose: (() => void) | null}} */
  const socket = { onmessage: null, onclose: null };
  const close = engine.watch(
    path,
    (table) => socket.onmessage?.({ data: JSON.stringify(table) }),
    () => socket.onclose?.(),
  );
  return Object.assign(socket, { close });
}

/**
 * While Python is still loading, the table's own page shows the board, and opens the table later.
 * @param {Terms} terms
 */
export const shortcutToTable = (terms) =>
  engine.isReady ? null : addressOf(linkToNewTable(terms));
