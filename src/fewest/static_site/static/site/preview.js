/** A table's page and board without Python: as it was last stored, or as such a table begins. */

import { LANGUAGE } from "/static/messages.js";
import { get } from "./database.js";
import { newTable, tableId } from "./new-table.js";
import { STATIC_ROOT } from "./root.js";

/** @import { Terms } from "/static/transport.js" */
/** @typedef {{page: string, table: any}} Preview See `worker/previews.py`. */

/** @param {string} game */
async function openingsOf(game) {
  const folder = LANGUAGE === "en" ? "" : `../locales/${LANGUAGE}/site/`;
  const file = new URL(`${folder}openings/${encodeURIComponent(game)}.json`, import.meta.url);
  return (await fetch(file)).json();
}

/**
 * @param {{defaults: object, previews: Preview[]}} openings
 * @param {Terms} terms
 */
function matching({ defaults, previews }, { options, seats, games }) {
  const wanted = Object.entries({ ...defaults, ...options });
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
  return { ...found, table: { ...found.table, games, seats: seated } };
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
