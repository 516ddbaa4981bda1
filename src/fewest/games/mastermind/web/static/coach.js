/** The coach's drawings for Mastermind, and for Bulls and Cows. */

import { hasDigits, keys, nameOf, peg, pegs, spokenCode, spokenKeys } from "./pieces.js";
import { el } from "/static/dom.js";

/** @import { Turn } from "/static/boards/guessing.js" */
/** @import { CodeView } from "./pieces.js" */

export const secrets = ["code", "codes"];

/**
 * @param {CodeView} view
 * @param {string} code
 */
export const move = (view, code) =>
  el("div", { class: "drawn code", "--pegs": view.pegs }, pegs(view, code));

/**
 * @param {CodeView} view
 * @param {Turn} played
 */
export function turn(view, played) {
  const drawn = move(view, played.move);
  drawn.append(keys(view, played.answer));
  return drawn;
}

export const group = spokenKeys;

/**
 * @param {CodeView} view
 * @param {string} code
 */
export const inline = (view, code) => ({
  label: spokenCode(view, code),
  pieces: [...code].map((symbol) => peg(view, symbol)),
});

/**
 * A row for each place, in which a likelier colour is drawn larger.
 * @param {CodeView} view
 * @param {{places: Record<string, number>[]}} known
 */
export function picture(view, { places }) {
  const rows = places.map((shares, place) => {
    const top = Math.max(...Object.values(shares));
    const drawn = view.symbols.map((symbol) =>
      el(
        "span",
        { "--share": symbol in shares ? Math.sqrt(shares[symbol] / top) : 1 },
        peg(view, symbol in shares ? symbol : null),
      ),
    );
    const names = view.symbols
      .filter((symbol) => symbol in shares)
      .map((symbol) => nameOf(view, symbol));
    return el(
      "div",
      { role: "img", "aria-label": `Place ${place + 1}: ${names.join(", ")}` },
      el("b", {}, place + 1),
      drawn,
    );
  });
  const caption = `The ${hasDigits(view) ? "digits" : "colours"} that each place can have. Larger is likelier.`;
  return el(
    "figure",
    {},
    el("div", { class: "slab chances", "--colours": view.symbols.length }, rows),
    el("figcaption", {}, caption),
  );
}
