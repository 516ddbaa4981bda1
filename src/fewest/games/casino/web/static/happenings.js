/** Each move at the Casino table as a sentence. The viewer's own moves have sentences of their own. */

import { sentences, tr, trn } from "/static/messages.js";
import { YOU } from "/static/table/frames.js";
import { cardName, cardNames } from "./cards.js";

/** @import { Dispute, Happening, Verdict } from "./narration.js" */

/**
 * @param {string} name Who disputed.
 * @param {string} taker
 * @param {boolean} upheld
 */
function disputedCapture(name, taker, upheld) {
  if (name === YOU)
    return upheld
      ? tr("You disputed {taker}’s capture, and won.", { taker })
      : tr("You disputed {taker}’s capture, and lost.", { taker });
  if (taker === YOU)
    return upheld
      ? tr("{name} disputed your capture, and won.", { name })
      : tr("{name} disputed your capture, and lost.", { name });
  return upheld
    ? tr("{name} disputed {taker}’s capture, and won.", { name, taker })
    : tr("{name} disputed {taker}’s capture, and lost.", { name, taker });
}

/** @type {typeof disputedCapture} */
function disputedClaim(name, taker, upheld) {
  if (name === YOU)
    return upheld
      ? tr("You disputed {taker}’s claim, and won.", { taker })
      : tr("You disputed {taker}’s claim, and lost.", { taker });
  if (taker === YOU)
    return upheld
      ? tr("{name} disputed your claim, and won.", { name })
      : tr("{name} disputed your claim, and lost.", { name });
  return upheld
    ? tr("{name} disputed {taker}’s claim, and won.", { name, taker })
    : tr("{name} disputed {taker}’s claim, and lost.", { name, taker });
}

/**
 * A dispute that the two players are still to settle.
 * @param {Dispute} dispute
 * @param {string[]} names
 */
export function toldDispute({ by, against, kind }, names) {
  const [name, taker, isClaim] = [names[by], names[against], kind === "claim"];
  if (name === YOU)
    return isClaim
      ? tr("You disputed the claim by {taker}.", { taker })
      : tr("You disputed the capture by {taker}.", { taker });
  if (taker === YOU)
    return isClaim
      ? tr("{name} disputed your claim.", { name })
      : tr("{name} disputed your capture.", { name });
  return isClaim
    ? tr("{name} disputed the claim by {taker}.", { name, taker })
    : tr("{name} disputed the capture by {taker}.", { name, taker });
}

/**
 * Whether an argued dispute went the way that the facts point.
 * @param {Verdict} verdict
 */
function refereesView({ upheld, conceded, reasons }) {
  if (conceded === null)
    return upheld ? tr("The dispute is upheld.") : tr("The dispute is rejected.");
  return upheld === reasons.every(({ holds }) => holds)
    ? tr("The referee would have ruled the other way.")
    : tr("The referee agrees.");
}

/** @type {Record<string, (name: string, words: string[]) => string>} By the move's verb. */
const MOVES = {
  capture(name, [played, ...taken]) {
    const [card, cards] = [cardName(played), cardNames(taken)];
    return name === YOU
      ? tr("You captured {cards} with {card}.", { cards, card })
      : tr("{name} captured {cards} with {card}.", { name, cards, card });
  },
  place: (name, [played]) =>
    name === YOU
      ? tr("You placed {card}.", { card: cardName(played) })
      : tr("{name} placed {card}.", { name, card: cardName(played) }),
  claim: (name, taken) =>
    name === YOU
      ? tr("You claimed {cards}.", { cards: cardNames(taken) })
      : tr("{name} claimed {cards}.", { name, cards: cardNames(taken) }),
  draw(name, [colour]) {
    if (name === YOU)
      return colour === "blue" ? tr("You drew a blue card.") : tr("You drew a red card.");
    return colour === "blue"
      ? tr("{name} drew a blue card.", { name })
      : tr("{name} drew a red card.", { name });
  },
  concede: (name) => (name === YOU ? tr("You conceded.") : tr("{name} conceded.", { name })),
  insist: (name) => (name === YOU ? tr("You insisted.") : tr("{name} insisted.", { name })),
  referee: (name) =>
    name === YOU ? tr("You called the referee.") : tr("{name} called the referee.", { name }),
  deal: () => tr("The cards are dealt."),
  expire: () => tr("Time is up."),
};

/**
 * @param {Happening} happening
 * @param {string[]} names
 */
export function told({ seat, move, sweep, verdict, argument }, names) {
  if (argument) return toldDispute(argument, names);
  if (verdict && verdict.by === undefined) {
    const disputed = verdict.kind === "capture" ? disputedCapture : disputedClaim;
    return disputed(names[seat], names[verdict.against], verdict.upheld);
  }
  const [verb, ...words] = move.split(" ");
  const sentence = MOVES[verb]?.(names[seat], words) ?? "";
  if (verdict) return sentences(sentence, refereesView(verdict));
  return sweep ? `${sentence} ${tr("A sweep!")}` : sentence;
}

/**
 * @param {Verdict} verdict
 * @param {string} winner
 * @param {string} loser
 */
function payment({ paid }, winner, loser) {
  if (loser === YOU)
    return paid ? tr("You paid {winner} a card.", { winner }) : tr("You had no card to pay.");
  if (!paid) return tr("{loser} had no card to pay.", { loser });
  return winner === YOU
    ? tr("{loser} paid you a card.", { loser })
    : tr("{loser} paid {winner} a card.", { loser, winner });
}

/**
 * @param {Happening} happening
 * @param {string[]} names
 */
export function consequences({ seat, verdict }, names) {
  if (!verdict) return "";
  const { upheld, by = seat, against, returned } = verdict;
  const [winner, loser] = upheld ? [by, against] : [against, by];
  const sentBack = trn(
    "{cards} went back to the table.",
    "{cards} went back to the table.",
    returned.length,
    { cards: cardNames(returned) },
  );
  return sentences(
    returned.length > 0 && sentBack,
    typeof verdict.conceded === "number" && !returned.length && tr("No card goes back."),
    verdict.sweep_void && tr("The sweep is void."),
    payment(verdict, names[winner], names[loser]),
  );
}

/**
 * The label above the cards that someone has just taken.
 * @param {string} name
 * @param {string} kind
 * @param {boolean} swept
 */
export function takingTitle(name, kind, swept) {
  // Translators: this and the next five are labels above the cards that were taken.
  if (kind === "claim") return name === YOU ? tr("You claimed") : tr("{name} claimed", { name });
  if (swept)
    return name === YOU ? tr("You swept the table") : tr("{name} swept the table", { name });
  return name === YOU ? tr("You captured") : tr("{name} captured", { name });
}
