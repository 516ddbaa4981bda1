/** The coach's drawings for Mastermind, and for Bulls and Cows. */

import { EXACT, NO_KEY, answered, areBlackOnly, arePlaced, spokenKeys } from "./keys.js";
import { hasDigits, peg, pegs, spokenCode } from "./pieces.js";
import { captioned, el } from "/static/dom.js";
import { tr, trn } from "/static/messages.js";

/** @import { Turn } from "/static/boards/guessing.js" */
/** @import { CodeView } from "./pieces.js" */

/** @param {number} count */
export const secrets = (count) => trn("{count} code", "{count} codes", count);

export const captions = {
  shrinking: tr("The codes still possible after each move."),
  split: tr("How the answers would split the codes. The marked group is what this answer left."),
};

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
  const drawn = answered(view, pegs(view, played.move), played.answer);
  return el("div", { class: "drawn code", "--pegs": view.pegs }, drawn);
}

export const group = spokenKeys;

/** @param {CodeView} view */
export function exampleRow(view) {
  const { symbols, pegs: length } = view;
  const guess = Array.from({ length }, (_, place) => symbols[place % symbols.length]).join("");
  if (arePlaced(view)) return `${guess}=${EXACT.padEnd(length, NO_KEY)}`;
  return `${guess}=${areBlackOnly(view) ? "1" : "1,0"}`;
}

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
    const label = tr("Place {number}: {pegs}", {
      number: place + 1,
      pegs: spokenCode(view, possible.join("")),
    });
    return el("div", { role: "img", "aria-label": label }, el("b", {}, place + 1), drawn);
  });
  const caption = hasDigits(view)
    ? tr("The digits that each place can have. Larger is likelier.")
    : tr("The colours that each place can have. Larger is likelier.");
  const chances = el("div", { class: "slab chances", "--colours": view.symbols.length }, rows);
  return captioned(chances, caption);
}
