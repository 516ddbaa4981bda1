/** Tiles and maps of tiles, drawn and spoken. */

import { classes, el, piece } from "/static/dom.js";
import { tr, trc, trn } from "/static/messages.js";

/**
 * @typedef {object} TileFields
 * @property {number} guesses
 * @property {string[]} orientations
 * @property {number[]} tiles The kinds in a whole set.
 * @property {{mark: string, tile: string | null}[]} cells What is established.
 */
/** @typedef {import("/static/boards/guessing.js").GuessingView & TileFields} TileView */

/** @type {Record<string, string>} */
const DIRECTIONS = { n: tr("north"), e: tr("east"), s: tr("south"), w: tr("west") };
/** @type {Record<string, string>} */
export const MARK_NAMES = { M: tr("Master"), P: tr("Perry"), "-": tr("nothing") };
/** @type {Record<string, string>} */
const MARK_CLASSES = { M: "master", P: "perry" };
export const EMPTY = trc("a cell", "empty");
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
  if (name === null) return EMPTY;
  const direction = DIRECTIONS[name[1]];
  // Translators: A tile read aloud, as in "2 strokes north".
  const spoken = trn("{count} stroke {direction}", "{count} strokes {direction}", Number(name[0]), {
    direction,
  });
  return mark === "-" ? spoken : `${spoken}, ${MARK_NAMES[mark]}`;
}

/** @type {(place: number, contents: string) => string} */
export const spokenCell = (place, contents) =>
  tr("Cell {cell}: {contents}", { cell: place + 1, contents });

/** @param {string} answer */
export function spokenMarks(answer) {
  const [masters, perrys] = ["M", "P"].map((wanted) =>
    marksOf(answer)
      .flatMap((mark, place) => (mark === wanted ? [place + 1] : []))
      .join(", "),
  );
  return [
    masters ? tr("Master in {cells}", { cells: masters }) : tr("No Master"),
    perrys ? tr("Perry in {cells}", { cells: perrys }) : tr("No Perry"),
  ].join(". ");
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
      class: classes("tile", MARK_CLASSES[mark], ...looks),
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
  const picture = { role: "img", "aria-label": spokenCell(place, spoken) };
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
    if (!first[place]) return cell(place, EMPTY);
    const changed = before !== null && before.cells[place].mark !== mark;
    const spoken = known
      ? spokenTile(known, mark)
      : trn("not {count} stroke", "not {count} strokes", Number(first[place][0]));
    const marker = known && tile(known, mark, "marker", changed && "dropped");
    return cell(place, spoken, tile(first[place], "-", "dark"), marker);
  });
  return map(tr("Board map"), "board-map", cells);
}

/** @param {TileView} view */
export function markingSet(view) {
  const found = view.cells.map((known) => known.tile);
  const kinds = leftOver(view, found);
  const spoken = kinds.length
    ? tr("Tiles still to find, by strokes: {kinds}", { kinds: kinds.join(", ") })
    : tr("Tiles still to find, by strokes: none");
  const rack = el(
    "div",
    { class: "rack", role: "img", "aria-label": spoken },
    kinds.map((kind) => tile(`${kind}n`, "-", "master")),
  );
  return section(tr("Marking set"), "marking-set", rack);
}
