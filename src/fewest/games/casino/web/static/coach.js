/** The coach's drawings for SortingCasino: a move, and the evidence for a lesson's remark. */

import { CARDS, cardNames } from "./cards.js";
import { el, piece } from "/static/dom.js";
import { showEvidence } from "./referee/evidence-dialog.js";

/** @import { CasinoView } from "./narration.js" */

/**
 * @param {CasinoView} view
 * @param {string} text
 */
function dispute(view, text) {
  const takings = view?.window?.takings ?? [];
  const place = takings.findIndex((taking) => taking.dispute === text);
  if (place < 0) return "Dispute it.";
  const { kind, cards } = takings[place];
  if (kind === "capture") return `Dispute the capture of ${cardNames(cards)}.`;
  const claims = takings.filter((taking) => taking.kind === "claim");
  if (claims.length === 1) return `Dispute the claim of ${cardNames(cards)}.`;
  const number = claims.indexOf(takings[place]) + 1;
  return `Dispute claim ${number} of ${claims.length}, which took ${cardNames(cards)}.`;
}

/**
 * @param {CasinoView} view
 * @param {string} text
 */
export function move(view, text) {
  const [verb, ...rest] = text.split(" ");
  const cards = rest.filter((id) => id in CARDS);
  const said = {
    capture: `Play ${cardNames(cards.slice(0, 1))}, and capture ${cardNames(cards.slice(1))}.`,
    place: `Place ${cardNames(cards)}.`,
    claim: `Claim ${cardNames(cards)}.`,
    dispute: dispute(view, text),
    draw: `Draw a ${rest[0]} card.`,
  }[verb];
  return el("b", {}, said ?? "Pass.");
}

export const evidenceTitle = "See the referee’s evidence";

/** @param {{pairings: string[][]}} scene */
export const evidence = ({ pairings }) =>
  pairings.map(([algorithm, special]) =>
    el(
      "button",
      { class: "button evidence-button", onclick: () => showEvidence(algorithm, special) },
      piece("icon-plot", "glyph"),
      pairings.length > 1 ? cardNames([algorithm, special]) : "Evidence",
    ),
  );
