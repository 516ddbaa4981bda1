/** Why a seat is out of the match, in words. */

/** @import { Frame } from "./types.js" */

/** @type {Record<string, string>} */
export const EXITS = {
  resign: "resigned",
  time: "ran out of time",
  gone: "did not answer a call",
  remove: "got removed by the host",
  forfeit: "forfeited",
};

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
