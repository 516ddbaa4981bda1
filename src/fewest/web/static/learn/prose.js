/** A lesson's text. Notation in square brackets is drawn as the game's pieces. */

import { importFromGame } from "../api.js";
import { byId, el } from "../dom.js";

/** @type {import("../coach/types.js").Artist | null} The game's drawings, if it has any. */
export const artist = "drawings" in byId("study").dataset ? await importFromGame("coach.js") : null;

/**
 * @param {any} view
 * @param {string} notation
 */
function drawn(view, notation) {
  if (!artist?.inline) return notation;
  const { label, pieces } = artist.inline(view, notation);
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
