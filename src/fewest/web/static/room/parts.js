/** Small pieces of a room's pages, and a way to redraw them while people are pointing at them. */

import { button as plainButton, classes, el, linkButton, list, piece } from "../dom.js";
import { LANGUAGE, decimal, tr, trn } from "../messages.js";

/** @import { Child } from "../dom.js" */

/**
 * Changes only what differs, so that a room's constant updates spoil no click, focus or scroll.
 * A control that looks the same is kept with its listeners, so its `data-key` must say what it acts on.
 * @param {Element} region
 * @param {Child[]} children
 */
export function refresh(region, ...children) {
  patch(region, el("div", {}, ...children));
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function patch(old, fresh) {
  const [had, wanted] = [[...old.childNodes], [...fresh.childNodes]];
  for (const gone of had.slice(wanted.length)) gone.remove();
  wanted.forEach((node, place) => {
    const was = had[place];
    if (!was) old.append(node);
    else if (was instanceof Element && node instanceof Element && isAlike(was, node)) {
      was.setAttribute("class", node.getAttribute("class") ?? "");
      patch(was, node);
    } else if (!was.isEqualNode(node)) was.replaceWith(node);
  });
}

/**
 * @param {Element} one
 * @param {Element} other
 */
function isAlike(one, other) {
  const outline = (/** @type {Element} */ node) =>
    [...node.attributes].flatMap(({ name, value }) =>
      ["class", "open"].includes(name) ? [] : [name, value],
    );
  return one.tagName === other.tagName && outline(one).join() === outline(other).join();
}

/** @type {typeof plainButton} A room's buttons may stand in a form, which they must not submit. */
export const button = (key, label, onclick, look, attributes) =>
  plainButton(key, label, onclick, look, { type: "button", ...attributes });

/**
 * A link to each form of an export.
 * @param {string} path The files' address, less the ending.
 * @param {Record<string, string>} query
 */
export const downloads = (path, query = {}) =>
  Object.entries({ xlsx: "Excel", csv: "CSV", json: "JSON" }).map(([kind, label]) => {
    // A download sends none of the page's headers, and only the workbook has a language.
    const asked = new URLSearchParams(kind === "xlsx" ? { ...query, lang: LANGUAGE } : query);
    return linkButton(`${path}.${kind}?${asked}`, label, "", { download: "", translate: "no" });
  });

/** @param {string} text Text that someone typed, which may run right to left. */
export const name = (text) => el("bdi", {}, text);

/**
 * A name without its accents, letter case and extra spaces, so that a search ignores them.
 * @param {string} text
 */
export const searchable = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").toLowerCase().trim();

/** @param {string} meaning What a screen reader says for the tick. */
export const tick = (meaning) => [
  piece("icon-check", "glyph"),
  el("span", { class: "visually-hidden" }, meaning),
];

/** @param {string[]} terms */
export const chips = (terms) =>
  terms.length > 0 && list("ul", { class: "terms", "aria-label": tr("Terms") }, terms);

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const sectionCard = (title, ...children) =>
  el("section", { class: "section-card" }, el("h2", {}, title), ...children);

/**
 * A card in a column of its own.
 * @param {string} width The column's classes.
 * @param {string} title
 * @param {Child[]} children
 */
export const cardColumn = (width, title, ...children) =>
  el("div", { class: classes("stack", width) }, sectionCard(title, ...children));

/**
 * A list item with a title, a smaller line under it, and buttons.
 * @param {Child} words
 * @param {Child} small
 * @param {Child[]} controls
 */
export const line = (words, small, ...controls) =>
  el(
    "li",
    {},
    el("span", { class: "words" }, el("b", {}, words), small !== "" && el("small", {}, small)),
    ...controls,
  );

/** @param {{price: number, stock: number | null}} prize */
export function priceAndStock({ price, stock }) {
  const cost = trn("{count} point", "{count} points", price);
  // Translators: how many of a prize are in stock.
  return stock === null ? cost : `${cost} · ${trn("{count} left", "{count} left", stock)}`;
}

/**
 * Formats a score, and writes a half as ½.
 * @param {number} number
 */
export function figure(number) {
  if (number % 1 === 0.5) return `${Math.floor(number) || ""}½`;
  return decimal(Math.round(number * 100) / 100);
}

/**
 * @param {string} label
 * @param {Child[]} heads
 * @param {{cells: Child[], look?: string | false}[]} rows The second cell names the row.
 */
export function ranking(label, heads, rows) {
  const cell = (/** @type {Child} */ content, /** @type {number} */ place) =>
    place === 1 ? el("th", { scope: "row" }, content) : el("td", {}, content);
  const head = heads.map((text) => el("th", { scope: "col" }, text));
  const body = rows.map(({ cells, look }) => el("tr", { class: look }, cells.map(cell)));
  const parts = [el("thead", {}, el("tr", {}, head)), el("tbody", {}, body)];
  return el("table", { class: "ranking", "aria-label": label }, parts);
}

/**
 * Whether a member is on the room's list of names, present or not.
 * @param {{status: string}} member
 */
export const isListed = ({ status }) => status === "in" || status === "away";
