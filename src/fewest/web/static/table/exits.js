/** Why a seat is out of the match, in words. */

/** @import { Frame, Seat } from "./types.js" */

/** @type {Record<string, string>} */
export const EXITS = {
  resign: "resigned",
  time: "ran out of time",
  gone: "did not answer a call",
  remove: "got removed by the host",
  forfeit: "forfeited",
};

/**
 * Why the seat cannot win whatever its score, or nothing if it can.
 * @param {Seat} seat
 */
export function whyCannotWin({ out, removed_rival: removedRival }) {
  if (out) return EXITS[out] ?? "";
  return removedRival ? "cannot win after removing a rival" : "";
}

/** @param {Frame<any>["table"]} table */
export const isStopped = ({ seats }) => seats.some(({ out }) => out === "stop");

/**
 * How the match ended, if it ended in this game because people left it.
 * @param {Frame<any>} frame
 */
export function abandonment({ table, game, names }) {
  if (!table.cut_short || game !== table.finished.length - 1) return "";
  if (isStopped(table)) return "The room has the results.";
  const told = table.seats.flatMap(({ out }, seat) => (out ? `${names[seat]} ${EXITS[out]}.` : []));
  return told.length > 3 ? `${told.length} players left the match.` : told.join(" ");
}

/**
 * The status line while the computer moves for someone who is out of the match.
 * At any other time it is empty.
 * @param {Frame<any>} frame
 */
export function standInStatus({ table: { seats, to_move: toMove }, names, acting }) {
  const seat = toMove[0];
  const out = seats[seat]?.out;
  if (acting || !out) return "";
  return `${names[seat]} ${EXITS[out]}, so the computer is moving instead…`;
}
