/** Tiles and maps of tiles, drawn and spoken. */

import { classes, counted, el, piece } from "/static/dom.js";

/**
 * @typedef {object} TileFields
 * @property {number} guesses
 * @property {string[]} orientations
 * @property {number[]} tiles The kinds in a whole set.
 * @property {{mark: string, tile: string | null}[]} cells What is established.
 */
/** @typedef {import("/static/boards/guessing.js").GuessingView & TileFields} TileView */

/** @type {Record<string, string>} */
const DIRECTIONS = { n: "north", e: "east", s: "south", w: "west" };
/** @type {Record<string, string>} */
export const MARK_NAMES = { M: "Master", P: "Perry", "-": "nothing" };
export const ROW = 4;

/**
 * @param {string} layout
 * @returns {string[]}
 */
export const tilesOf = (layout) => layout.match(/\d\w/g) ?? [];

/** @param {string} answer */
export const marksOf = (answer) => [...answer.replaceAll("/", "")];

/** @param {string[]} cells */
export const written = (cells) =>
  cells.map((cell, place) => (place && place % ROW === 0 ? `/${cell}` : cell)).join("");

/**
 * @param {string | null} name
 * @param {string} mark
 */
export function spokenTile(name, mark = "-") {
  if (name === null) return "empty";
  return `${counted(Number(name[0]), "stroke")} ${DIRECTIONS[name[1]]}${mark === "-" ? "" : `, ${MARK_NAMES[mark]}`}`;
}

/** @param {string} answer */
export function spokenMarks(answer) {
  const said = ["M", "P"].map((wanted) => {
    const cells = marksOf(answer).flatMap((mark, place) => (mark === wanted ? [place + 1] : []));
    return cells.length
      ? `${MARK_NAMES[wanted]} in ${cells.join(", ")}`
      : `No ${MARK_NAMES[wanted]}`;
  });
  return said.join(". ");
}

/**
 * @param {string} name
 * @param {string} mark
 * @param {(string | false)[]} looks
 */
export function tile(name, mark = "-", ...looks) {
  return el(
    "span",
    {
      class: classes("tile", mark !== "-" && MARK_NAMES[mark].toLowerCase(), ...looks),
      "data-turn": name[1],
    },
    piece(`strokes-${name[0]}`, "strokes"),
    mark !== "-" && el("span", { class: "badge", "data-mark": mark, "aria-hidden": true }, mark),
  );
}

/**
 * @param {number} place
 * @param {string} spoken
 * @param {import("/static/dom.js").Child[]} content
 */
export function cell(place, spoken, ...content) {
  const picture = { role: "img", "aria-label": `Cell ${place + 1}: ${spoken}` };
  return el("div", { class: "cell", ...picture, "--order": place / 3 }, ...content);
}

/** @type {(title: string, className: string, content: HTMLElement) => HTMLElement} */
const section = (title, className, content) =>
  el("section", { class: `map ${className}`, "aria-label": title }, el("h2", {}, title), content);

/**
 * @param {string} title
 * @param {string} className
 * @param {HTMLElement[]} cells
 */
export const map = (title, className, cells) =>
  section(title, className, el("div", { class: "tile-map" }, cells));

/**
 * The cells of a whole layout, with its marks if it has been answered.
 * @param {string} layout
 * @param {string} answer
 * @param {(string | false)[]} looks
 */
export function laidOut(layout, answer = "", ...looks) {
  const marks = marksOf(answer);
  return tilesOf(layout).map((name, place) =>
    cell(place, spokenTile(name, marks[place]), tile(name, marks[place], ...looks)),
  );
}

/**
 * The tiles of a whole set that remain once these are taken out.
 * @param {TileView} view
 * @param {(string | null)[]} used
 */
export function leftOver(view, used) {
  const kinds = view.tiles.map(String);
  for (const name of used)
    if (name && kinds.includes(name[0])) kinds.splice(kinds.indexOf(name[0]), 1);
  return kinds;
}

/**
 * The first guess in black, with a marking tile over each cell that is established.
 * @param {TileView} view
 * @param {TileView | null} before
 */
export function boardMap(view, before) {
  const first = tilesOf(view.history[0]?.move ?? "");
  const cells = view.cells.map(({ mark, tile: known }, place) => {
    if (!first[place]) return cell(place, "empty");
    const changed = before !== null && before.cells[place].mark !== mark;
    const spoken = known
      ? spokenTile(known, mark)
      : `not ${counted(Number(first[place][0]), "stroke")}`;
    const marker = known && tile(known, mark, "marker", changed && "dropped");
    return cell(place, spoken, tile(first[place], "-", "dark"), marker);
  });
  return map("Board map", "board-map", cells);
}

/** @param {TileView} view */
export function markingSet(view) {
  const found = view.cells.map((known) => known.tile);
  const kinds = leftOver(view, found);
  const spoken = `Tiles still to find, by strokes: ${kinds.join(", ") || "none"}`;
  const rack = el(
    "div",
    { class: "rack", role: "img", "aria-label": spoken },
    kinds.map((kind) => tile(`${kind}n`, "-", "master")),
  );
  return section("Marking set", "marking-set", rack);
}
