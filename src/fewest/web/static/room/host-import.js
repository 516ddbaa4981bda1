/** Imports a class list, after a preview in which the host can correct how it is read. */

import { Refused, explain, request } from "../api.js";
import { byId, redraw } from "../dom.js";
import { tr, trn } from "../messages.js";
import { columnPickers, previewParts } from "./import-preview.js";
import { attempt, feed } from "./page.js";
import { button } from "./parts.js";

/** @import { ListedRow, Roster } from "./import-preview.js" */

const TYPING_MS = 400;

const dialog = /** @type {HTMLDialogElement} */ (byId("import"));
const file = /** @type {HTMLInputElement} */ (byId("list-file"));
const text = /** @type {HTMLTextAreaElement} */ (byId("list-text"));
const encoding = /** @type {HTMLSelectElement} */ (byId("list-encoding"));
const go = /** @type {HTMLButtonElement} */ (byId("do-import"));

/** @type {Blob | null} */
let list = null;
/** @type {Roster | null} The reading of `list` with `picks`, or null until it arrives. */
let roster = null;
/** @type {Record<string, string>} The host's choices, as the API's query. */
let picks = {};
/** @type {Map<string, boolean>} The ticks that the host has changed, keyed by row id. */
const ticks = new Map();
let latest = 0;
let timer = 0;

/** @param {ListedRow} row */
const isTicked = (row) => !row.problem && (ticks.get(row.id) ?? !row.reason);

/** @param {Record<string, string>} query */
const send = (query) =>
  request(`${feed.path}/roster?${new URLSearchParams({ ...picks, ...query })}`, list ?? new Blob());

function showCount() {
  const count = roster?.rows.filter(isTicked).length ?? 0;
  go.textContent = count ? trn("Add {count} person", "Add {count} people", count) : tr("Add them");
  go.disabled = !count;
}

/** Drops the reading on show, and any that is on its way. */
function expire() {
  clearTimeout(timer);
  roster = null;
  showCount();
  return ++latest;
}

/**
 * @param {string} id
 * @param {boolean} checked
 */
function tick(id, checked) {
  ticks.set(id, checked);
  showCount();
}

/** @param {Record<string, string>} changed */
function pick(changed) {
  picks = Object.fromEntries(Object.entries({ ...picks, ...changed }).filter(([, to]) => to));
  preview();
}

/** @param {Blob | null} chosen */
function start(chosen) {
  list = chosen;
  picks = {};
  ticks.clear();
  encoding.value = "";
  preview();
}

async function preview() {
  const turn = expire();
  let found = null;
  let failure = null;
  try {
    found = list && (await send({ preview: "true" }));
  } catch (error) {
    failure = error;
  }
  if (turn !== latest) return;
  roster = found;
  byId("list-warning").textContent = failure ? explain(failure) : "";
  // Pasted text and workbooks have no encoding to choose.
  const hasEncoding = list instanceof File && Boolean(roster?.encoding ?? picks.encoding);
  byId("encoding-field").hidden = !hasEncoding;
  byId("undo-picks").hidden = Object.keys(picks).length === 0;
  redraw(byId("list-columns"), roster && columnPickers(roster, pick));
  const mayPass = failure && !(failure instanceof Refused && [400, 413].includes(failure.status));
  redraw(
    byId("preview"),
    roster && previewParts(roster, isTicked, tick),
    Boolean(mayPass) && button("read-again", tr("Try again"), preview),
  );
  showCount();
}

byId("open-import").addEventListener("click", () => dialog.showModal());
byId("cancel-import").addEventListener("click", () => dialog.close());
byId("undo-picks").addEventListener("click", () => {
  start(list);
  (list instanceof File ? file : text).focus();
});
encoding.addEventListener("change", () => pick({ encoding: encoding.value }));
// Otherwise, choosing the same file again after correcting it would not count as a change.
file.addEventListener("click", () => (file.value = ""));
file.addEventListener("cancel", () => list instanceof File && start(null));
file.addEventListener("change", () => {
  text.value = "";
  start(file.files?.[0] ?? null);
});
text.addEventListener("input", () => {
  file.value = "";
  expire();
  timer = setTimeout(() => start(text.value.trim() ? new Blob([text.value]) : null), TYPING_MS);
});
go.addEventListener("click", async () => {
  const rows = roster?.rows.filter(isTicked).map((row) => row.id) ?? [];
  go.disabled = true;
  if (!(await attempt(() => send({ rows: rows.join() })))) {
    showCount();
    byId("list-warning").scrollIntoView({ block: "nearest" });
    return;
  }
  dialog.close();
  file.value = text.value = "";
  start(null);
});
