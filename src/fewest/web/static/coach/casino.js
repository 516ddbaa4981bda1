/** The coach's drawing of a move of SortingCasino. */

import { CARDS, cardNames } from "../boards/casino-cards.js";
import { el } from "../dom.js";

/**
 * @param {unknown} _
 * @param {string} text
 */
export function move(_, text) {
  const [verb, ...rest] = text.split(" ");
  const cards = rest.filter((id) => id in CARDS);
  const said = {
    capture: `Play ${cardNames(cards.slice(0, 1))}, and capture ${cardNames(cards.slice(1))}.`,
    place: `Place ${cardNames(cards)}.`,
    claim: `Claim ${cardNames(cards)}.`,
    dispute: "Dispute it.",
    draw: `Draw a ${rest[0]} card.`,
  }[verb];
  return el("b", {}, said ?? "Pass.");
}
