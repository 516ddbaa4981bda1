/** Pegs, drawn and spoken. */

import { el, piece } from "/static/dom.js";
import { tr, trc } from "/static/messages.js";

/**
 * @typedef {object} CodeFields
 * @property {Record<string, string | number | boolean>} options
 * @property {number} pegs
 * @property {number} rows
 * @property {boolean} repeats
 * @property {string[]} symbols
 * @property {string[]} names The ids of the colours, or the digits.
 */
/** @typedef {import("/static/boards/guessing.js").GuessingView & CodeFields} CodeView */

/** @type {Record<string, string>} */
const COLOUR_NAMES = {
  red: trc("peg colour", "red"),
  cyan: trc("peg colour", "cyan"),
  green: trc("peg colour", "green"),
  yellow: trc("peg colour", "yellow"),
  black: trc("peg colour", "black"),
  white: trc("peg colour", "white"),
  blue: trc("peg colour", "blue"),
  orange: trc("peg colour", "orange"),
  purple: trc("peg colour", "purple"),
  pink: trc("peg colour", "pink"),
  brown: trc("peg colour", "brown"),
  grey: trc("peg colour", "grey"),
  blank: trc("peg colour", "blank"),
};

/** A hole that a guess leaves empty. */
export const EMPTY = "_";

/** @type {(view: CodeView, symbol: string) => string} */
const idOf = (view, symbol) => view.names[view.symbols.indexOf(symbol)];

/**
 * @param {CodeView} view
 * @param {string} symbol
 */
export const nameOf = (view, symbol) =>
  symbol === EMPTY ? tr("empty hole") : (COLOUR_NAMES[idOf(view, symbol)] ?? symbol);

/**
 * The board's colours whose names, in the reader's language, start with this letter.
 * @param {CodeView} view
 * @param {string} letter
 */
export const symbolsByInitial = (view, letter) =>
  view.symbols.filter((symbol) => COLOUR_NAMES[idOf(view, symbol)]?.[0].toLowerCase() === letter);

/** @param {CodeView} view */
export const hasDigits = (view) => view.names[0] === view.symbols[0];

/**
 * @param {CodeView} view
 * @param {string} code
 */
export const spokenCode = (view, code) =>
  [...code].map((symbol) => nameOf(view, symbol)).join(", ");

/**
 * @param {CodeView} view
 * @param {string | null} symbol
 */
export function peg(view, symbol) {
  if (symbol === null) return piece("hole");
  return piece(symbol === EMPTY ? "hole-empty" : `peg-${idOf(view, symbol)}`);
}

/**
 * @param {CodeView} view
 * @param {string | null} code
 */
export function pegs(view, code) {
  const label = code ? { role: "img", "aria-label": spokenCode(view, code) } : {};
  const symbols = code ? [...code] : Array(view.pegs).fill(null);
  const drawn = symbols.map((symbol) => peg(view, symbol));
  return el("div", { class: "pegs", ...label }, drawn);
}
