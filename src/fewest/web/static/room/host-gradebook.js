/** The host's Gradebook tab: pupils against assignments and events, a page of pupils at a time. */

import { request } from "../api.js";
import { aside, byId, el, list, redraw } from "../dom.js";
import { LOCALE, decimal, tr, trn } from "../messages.js";
import { attempt, feed, id } from "./page.js";
import { button, downloads, name, searchable } from "./parts.js";

/** @import { Api } from "../table/types.js" */

/** A whole class fits on a page, unless it has so many columns that drawing it would be slow. */
const PUPILS_ON_A_PAGE = 40;
const CELLS_ON_A_PAGE = 2000;
/** On a laptop, so many columns have room for level headings, and so many fit at all. */
const [FEW_COLUMNS, COLUMNS_THAT_FIT] = [8, 20];
const PAUSE_MS = 1000;

const search = /** @type {HTMLInputElement} */ (byId("find-pupil"));
/** @type {Api["Gradebook"] | undefined} */
let book;
let first = 0;
let loads = 0;

const pageOf = (/** @type {string} */ member) => `/rooms/${id}/marks?member=${member}`;
const whole = (/** @type {number} */ mark) => decimal(mark, 0);

/** @param {Api["GradebookCell"]} cell */
function signOf({ status, mark, notes = [] }) {
  if (notes.includes("waiting")) return "?";
  if (typeof mark === "number") return whole(mark) + (notes.length ? "*" : "");
  return { "not-started": "–", started: "…", done: "✓", late: "✓" }[status];
}

/**
 * @param {Api["Gradebook"]} shown
 * @param {Api["GradebookRow"]} pupil
 */
function rowOf({ columns, labels }, pupil) {
  const cells = columns.map((column) => {
    const cell = pupil.marks[column.id];
    const words = [
      typeof cell.mark === "number" && decimal(cell.mark),
      labels[cell.status],
      typeof cell.so_far === "number" && tr("{mark} so far", { mark: decimal(cell.so_far) }),
      ...(cell.notes ?? []).map((note) => labels[note]),
    ];
    const title = words.filter(Boolean).join(" · ");
    const spoken = typeof cell.mark === "number" ? null : title;
    const link = { href: `${pageOf(pupil.id)}#work-${column.id}`, title, "aria-label": spoken };
    const late = cell.status === "late" && el("small", {}, labels.late);
    return el("td", { class: cell.status }, el("a", link, signOf(cell), late));
  });
  return el(
    "tr",
    {},
    el("th", { scope: "row" }, el("a", { href: pageOf(pupil.id) }, name(pupil.name))),
    el("td", { class: "mean" }, pupil.mean === null ? "–" : decimal(pupil.mean, 1)),
    cells,
  );
}

/** @param {Api["GradebookColumn"]} column */
function headOf({ id: key, title, due, game, kind }) {
  const day = due && new Date(due).toLocaleDateString(LOCALE, { day: "numeric", month: "short" });
  // Events often share a title, so they are numbered as under Results.
  const number = kind !== "assignment" && `${key.replace("event-", "")}. `;
  const text = el("span", {}, number, name(title), day && el("small", {}, day));
  return el("th", { scope: "col", class: "work", title, "data-game": game }, text);
}

/** @param {Api["Gradebook"]} shown */
function countsOf({ columns, pupils }) {
  const idle = columns.map(
    (column) => pupils.filter((pupil) => pupil.marks[column.id].status === "not-started").length,
  );
  const cells = idle.map((count) => el("td", {}, decimal(count)));
  return el("tr", {}, el("th", { scope: "row" }, tr("Not started")), el("td"), cells);
}

/**
 * @param {number} count How many pupils there are to page through.
 * @param {number} size How many a page holds.
 */
function pagesOf(count, size) {
  const turn = (/** @type {string} */ key, /** @type {string} */ label, /** @type {number} */ to) =>
    button(key, label, () => show(to), "", { disabled: to < 0 || to >= count });
  const last = Math.min(first + size, count);
  return [
    turn("earlier-pupils", tr("Previous pupils"), first - size),
    aside(tr("{first} to {last} of {all}", { first: first + 1, last, all: count })),
    turn("later-pupils", tr("Next pupils"), first + size),
  ];
}

/** @param {Api["Gradebook"]} shown */
function keyOf({ labels, rules }) {
  const signs = Object.entries({
    "–": labels["not-started"],
    "…": labels.started,
    "?": labels.waiting,
    "✓": tr("finished, with no mark"),
    "*": tr("has a note"),
  }).map(([sign, meaning]) => [el("b", {}, sign), ` ${meaning}`]);
  return [
    list("ul", { class: "signs" }, signs),
    aside(tr("A name or a mark opens that pupil’s work.")),
    el("h2", {}, tr("How marks are made")),
    list("ul", { class: "rules" }, Object.values(rules)),
  ];
}

/** @param {number} from The place of the page's first pupil. */
function show(from) {
  if (!book) return;
  const [shown, wanted] = [book, searchable(search.value)];
  const found = shown.pupils.filter((pupil) => searchable(pupil.name).includes(wanted));
  first = from < found.length ? from : 0;
  const size = Math.min(PUPILS_ON_A_PAGE, Math.ceil(CELLS_ON_A_PAGE / shown.columns.length));
  const rows = found.slice(first, first + size).map((pupil) => rowOf(shown, pupil));
  const pupils = trn("{count} pupil", "{count} pupils", found.length);
  const heads = [pupils, tr("Mean")].map((text) => el("th", { scope: "col" }, text));
  const parts = [
    el("thead", {}, el("tr", {}, heads, shown.columns.map(headOf))),
    el("tbody", {}, rows),
    el("tfoot", {}, countsOf(shown)),
  ];
  const count = shown.columns.length;
  const table = el("table", { class: count <= FEW_COLUMNS && "few", "--columns": count }, parts);
  byId("gradebook-table").classList.toggle("fits", count <= COLUMNS_THAT_FIT);
  redraw(byId("gradebook-table"), count > 0 && table);
  redraw(byId("gradebook-pages"), found.length > size && pagesOf(found.length, size));
  redraw(byId("gradebook-key"), count > 0 && keyOf(shown));
}

/** @param {Api["Gradebook"]} shown */
function stateOf({ columns, waiting }) {
  if (!columns.length) return tr("Marks appear here once the room has an assignment or an event.");
  if (!waiting) return "";
  return trn(
    "The coach is at work: {count} match to go…",
    "The coach is at work: {count} matches to go…",
    waiting,
  );
}

export function loadGradebook() {
  const load = (loads += 1);
  const again = button("reload-gradebook", tr("Refresh"), loadGradebook, "quiet");
  redraw(byId("gradebook-files"), again, downloads(`${feed.path}/gradebook`));
  byId("gradebook-state").textContent = tr("The coach is looking at the games…");
  return attempt(async () => {
    while (load === loads && !byId("tab-gradebook").hidden) {
      /** @type {Api["Gradebook"]} */
      const latest = await request(`${feed.path}/gradebook.json`);
      if (load !== loads) return;
      book = latest;
      show(first);
      byId("gradebook-state").textContent = stateOf(latest);
      if (!latest.waiting) return;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  });
}

search.addEventListener("input", () => show(0));
