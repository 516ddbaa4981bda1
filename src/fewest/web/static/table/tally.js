/** The figures under a result: who has how many points or guesses. */

import { aside, classes, el } from "../dom.js";
import { tr, trParts, trn } from "../messages.js";
import { whyCannotWin } from "./exits.js";
import { currentGame } from "./frames.js";
import { raceWords } from "./race.js";

/** @import { Frame, Racer, Table } from "./types.js" */

const SCORES_SHOWN = 4;
const LEADERS_SHOWN = 3;

/**
 * The seats that score. In a race those are all but the hider's, with the leaders first and those
 * who cannot win last.
 * @param {Table} table
 * @param {number[]} scores
 */
export function scorers({ view, seats }, scores) {
  const all = [...scores.keys()];
  if (!view.race) return all;
  const isBehind = (/** @type {number} */ seat) => Number(whyCannotWin(seats[seat]) !== "");
  return all
    .filter((seat) => seat !== view.hider)
    .sort((a, b) => isBehind(a) - isBehind(b) || scores[b] - scores[a]);
}

/**
 * The seats whose scores are shown. Among many players, those are the leaders and the viewer.
 * @param {Table} table
 * @param {number[]} scores
 * @param {number} leaders
 */
export function fewScorers(table, scores, leaders) {
  const all = scorers(table, scores);
  if (all.length <= SCORES_SHOWN) return all;
  return all.filter((seat, place) => place < leaders || seat === table.seat);
}

/** @param {Frame<any>} frame */
export function endsMatch({ table, game }) {
  return table.status === "over" && game === currentGame(table);
}

/**
 * Says which place the viewer took among many players, counting only those who can win.
 * @param {Frame<any>} frame
 */
export function placing(frame) {
  const { table, game } = frame;
  const scores = endsMatch(frame) ? table.scores : table.finished[game].scores;
  const [all, own] = [scorers(table, scores), table.seat ?? -1];
  const placed = all.filter((seat) => !whyCannotWin(table.seats[seat]));
  if (all.length <= SCORES_SHOWN || !placed.includes(own) || scores[own] === 0) return "";
  const place = 1 + placed.filter((seat) => scores[seat] > scores[own]).length;
  const isShared = placed.some((seat) => seat !== own && scores[seat] === scores[own]);
  const values = { place, players: all.length };
  return isShared
    ? tr("You share place {place} of {players}.", values)
    : tr("You take place {place} of {players}.", values);
}

/**
 * @param {Frame<any>} frame
 * @param {string} label Says what the figures cover, where there is more than one game.
 * @param {number[]} scores
 * @param {(seat: number) => string} [figure] What to show in place of the points.
 */
function figures({ table, names }, label, scores, figure) {
  const entries = fewScorers(table, scores, LEADERS_SHOWN).map((seat) => {
    const why = whyCannotWin(table.seats[seat]);
    return el(
      "span",
      { class: classes(why && "unplaced") },
      trParts("{name}: {text}", {
        name: el("bdi", {}, names[seat]),
        text: el("b", {}, figure?.(seat) ?? trn("{count} point", "{count} points", scores[seat])),
      }),
      why !== "" && ` (${why})`,
    );
  });
  return el("p", { class: "points" }, label !== "" && el("small", {}, label), entries);
}

/**
 * @param {Frame<any>} frame
 * @param {number} seat
 */
function guessesTaken({ view }, seat) {
  const { solved, moves } = view.race.find((/** @type {Racer} */ one) => one.seat === seat);
  return solved ? trn("{count} guess", "{count} guesses", moves) : raceWords.unsolved;
}

/**
 * A single guessing game is won by finding the secret, so a hider's points would only mislead.
 * @param {Frame<any>} frame A finished game.
 * @param {string} why The board's explanation of the points, if it has one.
 */
export function tally(frame, why) {
  const { table, view, game } = frame;
  const { scores } = table.finished[game];
  const isDuel = "hider" in view && !view.race;
  const reason = why !== "" && game < table.played_out && aside(why);
  if (table.games === 1) {
    if (view.race) return figures(frame, "", scores, (seat) => guessesTaken(frame, seat));
    return isDuel ? reason : figures(frame, "", scores);
  }
  const total = endsMatch(frame) && figures(frame, tr("Match total"), table.scores);
  if (isDuel) {
    const played = table.finished.slice(0, game + 1);
    const soFar = scores.map((_, seat) => played.reduce((sum, one) => sum + one.scores[seat], 0));
    return [reason, total || figures(frame, tr("Match so far"), soFar)];
  }
  return [reason, total || figures(frame, tr("This game"), scores)];
}
