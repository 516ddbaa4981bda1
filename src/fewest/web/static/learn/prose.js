/** The teacher's words. A code or a tile in square brackets is drawn as its pieces. */

import { peg, spokenCode } from "../boards/mastermind-pieces.js";
import { spokenTile, tile } from "../boards/perry-pieces.js";
import { el } from "../dom.js";

/**
 * @param {any} view
 * @param {string} notation
 */
function drawn(view, notation) {
  const isTile = /\D/.test(notation);
  const label = isTile ? spokenTile(notation) : spokenCode(view, notation);
  const pieces = isTile ? tile(notation) : [...notation].map((symbol) => peg(view, symbol));
  return el("span", { class: "inline", role: "img", "aria-label": label }, pieces);
}

/**
 * @param {any} view
 * @param {string} text
 */
export function prose(view, text) {
  return text.split(/(\[\w+\][.,;:]?)/).map((part, place) => {
    if (place % 2 === 0) return part;
    const [notation, stop] = part.slice(1).split("]");
    return el("span", { class: "unbroken" }, drawn(view, notation), stop);
  });
}
