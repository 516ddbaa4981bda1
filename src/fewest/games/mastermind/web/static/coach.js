/** The coach's drawings for Mastermind, and for Bulls and Cows. */

import { hasDigits, keys, peg, pegs, spokenCode, spokenKeys } from "./pieces.js";
import { captioned, el } from "/static/dom.js";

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
    const possible = view.symbols.filter((symbol) => symbol in shares);
    const label = `Place ${place + 1}: ${spokenCode(view, possible.join(""))}`;
    return el("div", { role: "img", "aria-label": label }, el("b", {}, place + 1), drawn);
  });
  const caption = `The ${hasDigits(view) ? "digits" : "colours"} that each place can have. Larger is likelier.`;
  const chances = el("div", { class: "slab chances", "--colours": view.symbols.length }, rows);
  return captioned(chances, caption);
}
