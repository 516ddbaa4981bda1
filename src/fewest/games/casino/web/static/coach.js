/** The coach's drawings for SortingCasino: a move, and the evidence for a lesson's remark. */

import { CARDS, cardNames } from "./cards.js";
import { el, piece } from "/static/dom.js";
import { tr, trc } from "/static/messages.js";
import { showEvidence } from "./referee/evidence-dialog.js";

/** @import { CasinoView } from "./narration.js" */

/**
 * @param {CasinoView} view
 * @param {string} text
 */
function dispute(view, text) {
  const takings = view?.window?.takings ?? [];
  const place = takings.findIndex((taking) => taking.dispute === text);
  if (place < 0) return tr("Dispute it.");
  const cards = cardNames(takings[place].cards);
  if (takings[place].kind === "capture") return tr("Dispute the capture of {cards}.", { cards });
  const claims = takings.filter((taking) => taking.kind === "claim");
  if (claims.length === 1) return tr("Dispute the claim of {cards}.", { cards });
  const [number, total] = [claims.indexOf(takings[place]) + 1, claims.length];
  return tr("Dispute claim {number} of {total}, which took {cards}.", { number, total, cards });
}

/**
 * @param {CasinoView} view
 * @param {string} text
 */
export function move(view, text) {
  const [verb, ...rest] = text.split(" ");
  const cards = rest.filter((id) => id in CARDS);
  const [card, others] = [cardNames(cards.slice(0, 1)), cardNames(cards.slice(1))];
  const said = {
    capture: tr("Play {card}, and capture {cards}.", { card, cards: others }),
    place: trc("card game", "Place {card}.", { card }),
    claim: tr("Claim {cards}.", { cards: cardNames(cards) }),
    dispute: dispute(view, text),
    concede: tr("Concede the dispute."),
    insist: tr("Insist that you are right."),
    referee: tr("Call the referee."),
    draw: rest[0] === "blue" ? tr("Draw a blue card.") : tr("Draw a red card."),
  }[verb];
  // A screen reader hears this sentence in place of the notation.
  return el("b", { "data-spoken": "" }, said ?? trc("card game", "Pass."));
}

export const evidenceTitle = tr("See the referee’s evidence");

/** @param {{pairings: string[][]}} scene */
export const evidence = ({ pairings }) =>
  pairings.map(([algorithm, special]) =>
    el(
      "button",
      { class: "button evidence-button", onclick: () => showEvidence(algorithm, special) },
      piece("icon-plot", "glyph"),
      pairings.length > 1 ? cardNames([algorithm, special]) : tr("Evidence"),
    ),
  );
