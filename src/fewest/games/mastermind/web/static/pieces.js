/** Pegs and keys, drawn and spoken. */

import { classes, el, piece } from "/static/dom.js";
import { allOf, trc, trn } from "/static/messages.js";

/**
 * @typedef {object} CodeFields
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
};

/** @type {(view: CodeView, symbol: string) => string} */
const idOf = (view, symbol) => view.names[view.symbols.indexOf(symbol)];

/**
 * @param {CodeView} view
 * @param {string} symbol
 */
export const nameOf = (view, symbol) => COLOUR_NAMES[idOf(view, symbol)] ?? symbol;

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
 * @param {string} answer
 */
export function spokenKeys(view, answer) {
  const [exact, near] = answer.split(",").map(Number);
  if (hasDigits(view))
    return allOf([
      trn("{count} bull", "{count} bulls", exact),
      trn("{count} cow", "{count} cows", near),
    ]);
  return allOf([
    trn("{count} black key", "{count} black keys", exact),
    trn("{count} white key", "{count} white keys", near),
  ]);
}

/**
 * @param {CodeView} view
 * @param {string | null} symbol
 */
export const peg = (view, symbol) => piece(symbol === null ? "hole" : `peg-${idOf(view, symbol)}`);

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

/**
 * @param {CodeView} view
 * @param {string | null} answer
 * @param {boolean} dropping
 */
export function keys(view, answer, dropping = false) {
  const [black, white] = (answer ?? "0,0").split(",").map(Number);
  const drawn = Array.from({ length: view.pegs }, (_, order) => {
    const kind = order < black ? "black" : order < black + white ? "white" : "none";
    return piece(`key-${kind}`, classes("key", dropping && kind !== "none" && "dropped"), {
      "--order": order + 1,
    });
  });
  const label = answer ? { role: "img", "aria-label": spokenKeys(view, answer) } : {};
  return el("div", { class: "keys", "--across": Math.ceil(view.pegs / 2), ...label }, drawn);
}
