/** Pegs and keys, drawn and spoken. */

import { classes, counted, el, piece } from "/static/dom.js";

/**
 * @typedef {object} CodeFields
 * @property {number} pegs
 * @property {number} rows
 * @property {boolean} repeats
 * @property {string[]} symbols
 * @property {string[]} names
 */
/** @typedef {import("/static/boards/guessing.js").GuessingView & CodeFields} CodeView */

/**
 * @param {CodeView} view
 * @param {string} symbol
 */
export const nameOf = (view, symbol) => view.names[view.symbols.indexOf(symbol)];

/** @param {CodeView} view */
export const hasDigits = (view) => view.names[0] === view.symbols[0];

/** @param {CodeView} view */
export const keyNames = (view) => (hasDigits(view) ? ["bull", "cow"] : ["black key", "white key"]);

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
  const counts = answer.split(",");
  return keyNames(view)
    .map((name, kind) => counted(Number(counts[kind]), name))
    .join(" and ");
}

/**
 * @param {CodeView} view
 * @param {string | null} symbol
 */
export const peg = (view, symbol) =>
  piece(symbol === null ? "hole" : `peg-${nameOf(view, symbol)}`);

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
