/** A table's page and board without Python: as it was last stored, or as such a table begins. */

import { LANGUAGE } from "/static/messages.js";
import { get } from "./database.js";
import { newTable, tableId } from "./new-table.js";
import { STATIC_ROOT } from "./root.js";

/** @import { Terms } from "/static/transport.js" */
/** @typedef {{page: string, table: any}} Preview See `worker/previews.py`. */
/** @typedef {Record<string, string | null>} Looks By option, the view's field that lists it, if any. */

/** @param {string} game */
async function openingsOf(game) {
  const folder = LANGUAGE === "en" ? "" : `../locales/${LANGUAGE}/site/`;
  const file = new URL(`${folder}openings/${encodeURIComponent(game)}.json`, import.meta.url);
  return (await fetch(file)).json();
}

/**
 * The table with the looks that are asked for, or nothing if a list does not suit its board.
 * @param {any} table
 * @param {Looks} looks
 * @param {object} options
 */
function withLooks(table, looks, options) {
  const view = { ...table.view };
  const asked = Object.entries(options).filter(([name, value]) => name in looks && value);
  for (const [name, value] of asked) {
    const field = looks[name];
    if (!field) continue;
    view[field] = String(value).split(",");
    if (view[field].length !== table.view[field].length) return undefined;
  }
  const added = Object.fromEntries(asked);
  view.options = { ...view.options, ...added };
  return { ...table, view, options: { ...table.options, ...added } };
}

/**
 * @param {{defaults: object, looks: Looks, previews: Preview[]}} openings
 * @param {Terms} terms
 */
function matching({ defaults, looks, previews }, { options, seats, games }) {
  const wanted = Object.entries({ ...defaults, ...options }).filter(([name]) => !(name in looks));
  const found = previews.find(
    ({ table }) =>
      wanted.every(([name, value]) => table.options[name] === value) &&
      table.seats.length === seats.length &&
      seats.every((kind, seat) => table.seats[seat].mine === (kind === "me")),
  );
  if (!found || (games > 1 && found.page !== "usual")) return undefined;
  const seated = seats.map((kind, seat) => ({
    ...found.table.seats[seat],
    level: kind === "me" ? null : kind,
  }));
  const table = withLooks({ ...found.table, games, seats: seated }, looks, options);
  return table && { ...found, table };
}

/** @returns {Promise<{html: string, table: object} | null>} Null if Python is needed. */
export async function previewOfTable() {
  const [id, terms] = [tableId(), newTable()?.terms];
  if (!id || !/^\w+$/.test(id)) return null;
  try {
    const stored = JSON.parse((await get(`preview/${id}`)) ?? "null");
    // Another version of the site may draw from other fields.
    const suits = stored?.staticRoot === STATIC_ROOT && stored.language === LANGUAGE;
    if (stored ? !suits : !terms) return null;
    const openings = await openingsOf(stored?.table.game ?? terms?.game);
    const preview = stored ?? (terms && matching(openings, terms));
    if (!preview) return null;
    const html = openings.pages[preview.page].replaceAll(openings.id, id);
    return { html, table: { ...preview.table, id } };
  } catch {
    return null; // Whatever is wrong, Python will say so.
  }
}
