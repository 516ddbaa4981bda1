/** How the Casino table stands, in words. */

import { sentences, tr, trn } from "/static/messages.js";
import { EXITS, toldExit } from "/static/table/exits.js";
import { YOU, listed } from "/static/table/frames.js";
import { consequences, told } from "./happenings.js";

/** @import { Frame } from "/static/table/types.js" */

/**
 * @typedef {object} Verdict
 * @property {number} [by] Who disputed, if the dispute was argued. Otherwise it is who moved.
 * @property {number | null} [conceded]
 * @property {number} against
 * @property {"capture" | "claim"} kind
 * @property {boolean} upheld
 * @property {string[]} returned
 * @property {string | null} paid
 * @property {boolean} sweep_void
 * @property {{algorithm: string, special: string, holds: boolean, why: string}[]} reasons
 */
/** @typedef {{by: number, against: number, kind: "capture" | "claim"}} Dispute */
/** @typedef {Dispute & {taking: number, insisted: boolean, moves: string[]}} Argument */
/** @typedef {{seat: number, move: string, sweep?: boolean, verdict?: Verdict, argument?: Dispute}} Happening */
/** @typedef {{seat: number, kind: string, cards: string[], sweep: boolean, disputed: boolean, disputable: boolean, dispute: string | null}} Taking */
/**
 * @typedef {object} CasinoView
 * @property {number | null} seat
 * @property {"deal" | "play" | "respond" | "argue" | "draw" | "over"} phase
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
 * @property {{played: string, seconds: number, claimable: string[], takings: Taking[], argument?: Argument} | null} window
 * @property {Happening[]} log
 * @property {Record<string, string[]>} [valid] In guided mode, what each card really takes.
 */

/**
 * The terms of a seat's score, such as "13 cards" and "+ 3 sweeps × 3".
 * @param {CasinoView} view
 * @param {number} seat
 */
export function winnings({ piles, sweeps, sweep_points: points }, seat) {
  const cards = trn("{count} card", "{count} cards", piles[seat].length);
  if (!sweeps[seat]) return [cards];
  return [cards, `+ ${trn("{count} sweep", "{count} sweeps", sweeps[seat])} × ${points}`];
}

/**
 * Why the seat is out, such as "resigned". It is empty for a seat that was still in this game.
 * @param {Frame<CasinoView>} frame
 * @param {number} seat
 */
export function exitOf({ view, table }, seat) {
  return view.out.includes(seat) ? (EXITS[table.seats[seat].out ?? ""] ?? "") : "";
}

/** @param {string[]} winners */
function whoWon(winners) {
  // Translators: the list may hold "You".
  if (winners.length > 1) return tr("{names} shared this game.", { names: listed(winners) });
  const name = listed(winners);
  return name === YOU ? tr("You won this game.") : tr("{name} won this game.", { name });
}

/**
 * How the game ended, and why a top score did not win it.
 * @param {Frame<CasinoView>} frame
 */
function outcome({ view, names, table, game }) {
  const { winners } = table.finished[game];
  const best = Math.max(...winners.map((seat) => view.scores[seat]));
  const passedOver = view.out
    .filter((seat) => view.scores[seat] >= best)
    .map((seat) => toldExit(names[seat], table.seats[seat].out ?? ""));
  return sentences(
    view.stacks.blue
      ? tr("The last red card has been drawn.")
      : tr("The last blue card has been drawn."),
    ...passedOver,
    passedOver.length > 0 && tr("A player who is out cannot win."),
    // The headline of a match does not say who won each game.
    table.games > 1 && whoWon(winners.map((seat) => names[seat])),
  );
}

/** @param {CasinoView} view */
export function choicesIn({ window }) {
  return {
    claim: Boolean(window?.claimable.length),
    dispute: Boolean(window?.takings.some((taking) => taking.disputable)),
  };
}

/**
 * @param {CasinoView} view
 * @param {string} name
 */
function waitingFor({ phase, window }, name) {
  if (phase === "draw") return tr("{name} is drawing…", { name });
  if (phase === "argue") return tr("{name} is weighing up the dispute…", { name });
  return window
    ? tr("{name} is checking the play…", { name })
    : tr("{name} is thinking…", { name });
}

export const texts = {
  /** @param {Frame<CasinoView>} frame */
  status({ view, names, table, acting }) {
    if (view.phase === "deal") return tr("Dealing…");
    if (!acting) return waitingFor(view, names[table.to_move[0]]);
    if (view.phase === "draw")
      return trn(
        "Draw {count} card: choose a stack for each.",
        "Draw {count} cards: choose a stack for each.",
        view.draws_left,
      );
    if (!view.window) return tr("Pick a card, then any it captures.");
    if (view.window.argument)
      return view.window.argument.insisted
        ? tr("Concede, or call the referee.")
        : tr("Talk it over, then concede or insist.");
    const { claim, dispute } = choicesIn(view);
    if (claim)
      return dispute
        ? tr("Dispute, claim a missed card, or pass.")
        : tr("Claim what that card could take, or pass.");
    return dispute
      ? tr("Was that right? Dispute, or pass.")
      : tr("There is nothing to claim or dispute.");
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
    if (before.phase === "argue") return 1500;
    return { draw: 250, pass: after.window ? 0 : 700, expire: 0, deal: 0 }[verb] ?? 800;
  },
  needsCurtain: (/** @type {CasinoView} */ view) => !view.window,
  progress: (/** @type {CasinoView} */ view) => view.log.length,
  isHurried: (/** @type {Frame<CasinoView>} */ { table }) => Boolean(table.options.window),
};
