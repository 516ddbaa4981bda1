/** What happens at the Casino table, in words. */

import { counted } from "/static/dom.js";
import { EXITS } from "/static/table/exits.js";
import { listed } from "/static/table/frames.js";
import { cardName, cardNames } from "./cards.js";

/** @import { Frame } from "/static/table/types.js" */

/**
 * @typedef {object} Verdict
 * @property {number} against
 * @property {"capture" | "claim"} kind
 * @property {boolean} upheld
 * @property {string[]} returned
 * @property {string | null} paid
 * @property {boolean} sweep_void
 * @property {{algorithm: string, special: string, holds: boolean, why: string}[]} reasons
 */
/** @typedef {{seat: number, move: string, sweep?: boolean, verdict?: Verdict}} Happening */
/** @typedef {{seat: number, kind: string, cards: string[], sweep: boolean, disputed: boolean, disputable: boolean, dispute: string | null}} Taking */
/**
 * @typedef {object} CasinoView
 * @property {number | null} seat
 * @property {"deal" | "play" | "respond" | "draw" | "over"} phase
 * @property {number} turn
 * @property {string[]} hand
 * @property {string[]} table
 * @property {string[][]} backs
 * @property {Record<string, number>} stacks
 * @property {string[][]} piles
 * @property {number[]} sweeps
 * @property {number} sweep_points
 * @property {number[]} scores
 * @property {number[]} out The seats that were out of the match by this point of this game.
 * @property {number} draws_left
 * @property {{played: string, seconds: number, claimable: string[], takings: Taking[]} | null} window
 * @property {Happening[]} log
 * @property {Record<string, string[]>} [valid] In guided mode, what each card really takes.
 */

/**
 * @param {Happening} happening
 * @param {string[]} names
 */
export function told({ seat, move, sweep, verdict }, names) {
  const [verb, ...cards] = move.split(" ");
  const who = names[seat];
  if (verdict) {
    const taker = names[verdict.against];
    const taking = taker === "You" ? `your ${verdict.kind}` : `${taker}’s ${verdict.kind}`;
    return `${who} disputed ${taking}, and ${verdict.upheld ? "won" : "lost"}.`;
  }
  if (verb === "capture")
    return `${who} captured ${cardNames(cards.slice(1))} with ${cardName(cards[0])}.${sweep ? " A sweep!" : ""}`;
  if (verb === "place") return `${who} placed ${cardNames(cards)}.`;
  if (verb === "claim") return `${who} claimed ${cardNames(cards)}.`;
  if (verb === "draw") return `${who} drew a ${cards[0]} card.`;
  return { deal: "The cards are dealt.", expire: "Time is up." }[verb] ?? "";
}

/**
 * @param {Happening} happening
 * @param {string[]} names
 */
export function consequences({ seat, verdict }, names) {
  if (!verdict) return "";
  const [winner, loser] = (verdict.upheld ? [seat, verdict.against] : [verdict.against, seat]).map(
    (own) => names[own],
  );
  return [
    verdict.returned.length > 0 && `${cardNames(verdict.returned)} went back to the table.`,
    verdict.sweep_void && "The sweep is void.",
    verdict.paid
      ? `${loser} paid ${winner === "You" ? "you" : winner} a card.`
      : `${loser} had no card to pay.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * The terms of a seat's score, such as "13 cards" and "+ 3 sweeps × 3".
 * @param {CasinoView} view
 * @param {number} seat
 */
export function winnings({ piles, sweeps, sweep_points: points }, seat) {
  const cards = counted(piles[seat].length, "card");
  return sweeps[seat] ? [cards, `+ ${counted(sweeps[seat], "sweep")} × ${points}`] : [cards];
}

/**
 * Why the seat is out, such as "resigned". It is empty for a seat that was still in this game.
 * @param {Frame<CasinoView>} frame
 * @param {number} seat
 */
export function exitOf({ view, table }, seat) {
  return view.out.includes(seat) ? (EXITS[table.seats[seat].out ?? ""] ?? "") : "";
}

/**
 * How the game ended, and why a top score did not win it.
 * @param {Frame<CasinoView>} frame
 */
function outcome(frame) {
  const { view, names, table, game } = frame;
  const { winners } = table.finished[game];
  const best = Math.max(...winners.map((seat) => view.scores[seat]));
  const passedOver = view.out
    .filter((seat) => view.scores[seat] >= best)
    .map((seat) => `${names[seat]} ${exitOf(frame, seat)}, and so cannot win.`);
  const winning = listed(winners.map((seat) => names[seat]));
  // The headline of a match does not say who won each game.
  const won = winners.length > 1 ? `${winning} shared this game.` : `${winning} won this game.`;
  const ending = `The last ${view.stacks.blue ? "red" : "blue"} card has been drawn.`;
  return [ending, ...passedOver, ...(table.games > 1 ? [won] : [])].join(" ");
}

/** @param {CasinoView} view */
export function choicesIn({ window }) {
  return {
    claim: Boolean(window?.claimable.length),
    dispute: Boolean(window?.takings.some((taking) => taking.disputable)),
  };
}

export const texts = {
  /** @param {Frame<CasinoView>} frame */
  status({ view, names, table, acting }) {
    if (view.phase === "deal") return "Dealing…";
    if (!acting)
      return `${names[table.to_move[0]]} is ${view.phase === "draw" ? "drawing" : view.window ? "checking the play" : "thinking"}…`;
    if (view.phase === "draw")
      return `Draw ${counted(view.draws_left, "card")}: choose a stack for each.`;
    if (!view.window) return "Pick a card, then any it captures.";
    const { claim, dispute } = choicesIn(view);
    if (claim)
      return dispute
        ? "Dispute, claim a missed card, or pass."
        : "Claim what that card could take, or pass.";
    return dispute ? "Was that right? Dispute, or pass." : "There is nothing to claim or dispute.";
  },
  /** @param {Frame<CasinoView>} frame */
  news({ view, before, names }) {
    const added = view.log.slice(before?.log.length);
    const whys = (/** @type {Happening} */ one) => one.verdict?.reasons.map(({ why }) => why) ?? [];
    return added
      .flatMap((one) => [told(one, names), ...whys(one), consequences(one, names)])
      .join(" ")
      .trim();
  },
  outcome,
  /**
   * @param {CasinoView} before
   * @param {CasinoView} after
   */
  pace(before, after) {
    const verb = after.log.at(-1)?.move.split(" ")[0] ?? "";
    if (before.log.at(-1)?.verdict) return 2500;
    return { draw: 250, pass: after.window ? 0 : 700, expire: 0, deal: 0 }[verb] ?? 800;
  },
  needsCurtain: (/** @type {CasinoView} */ view) => view.phase !== "respond",
  progress: (/** @type {CasinoView} */ view) => view.log.length,
  isHurried: (/** @type {Frame<CasinoView>} */ { table }) => Boolean(table.options.window),
};
