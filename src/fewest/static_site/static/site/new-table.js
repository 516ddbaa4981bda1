/** A table that is still to be opened. Its terms follow the "#" in the address of its page. */

import { currentPath } from "/static/addresses.js";

/** @import { Terms } from "/static/transport.js" */

/** @param {Terms} terms */
export function linkToNewTable(terms) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(8))];
  const id = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return `/tables/${id}#new=${encodeURIComponent(JSON.stringify(terms))}`;
}

/** The id of the table whose page this is, if it is one. */
export const tableId = () => currentPath().match(/^\/tables\/([^/]+)$/)?.[1];

/** @returns {{id: string, terms: Terms} | undefined} */
export function newTable() {
  const id = tableId();
  if (!id || !location.hash.startsWith("#new=")) return undefined;
  try {
    return { id, terms: JSON.parse(decodeURIComponent(location.hash.slice("#new=".length))) };
  } catch {
    return undefined; // The page then says that there is no such table.
  }
}

export function forgetNewTable() {
  history.replaceState(history.state, "", location.pathname + location.search);
}
