/** Why a seat is out of the match, in words. */

import { YOU } from "./frames.js";
import { tr, trn } from "../messages.js";

/** @import { Frame, Seat } from "./types.js" */

/** @type {Record<string, string>} Notes that stand beside a name. `toldExit` gives sentences. */
export const EXITS = {
  // Translators: this and the next four are notes beside a player's name, which may be "You".
  resign: tr("resigned"),
  time: tr("ran out of time"),
  gone: tr("did not answer a call"),
  remove: tr("got removed by the host"),
  forfeit: tr("forfeited"),
};

/** @type {Record<string, string>} */
const OWN_EXITS = {
  resign: tr("You resigned."),
  time: tr("You ran out of time."),
  gone: tr("You did not answer a call."),
  remove: tr("You got removed by the host."),
  forfeit: tr("You forfeited."),
};

/** @type {Record<string, (name: string) => string>} */
const OTHERS_EXITS = {
  resign: (name) => tr("{name} resigned.", { name }),
  time: (name) => tr("{name} ran out of time.", { name }),
  gone: (name) => tr("{name} did not answer a call.", { name }),
  remove: (name) => tr("{name} got removed by the host.", { name }),
  forfeit: (name) => tr("{name} forfeited.", { name }),
};

/**
 * A sentence that says how someone went out of the match.
 * @param {string} name
 * @param {string} out
 */
export const toldExit = (name, out) =>
  (name === YOU ? OWN_EXITS[out] : OTHERS_EXITS[out]?.(name)) ?? "";

/**
 * Why the seat cannot win whatever its score, or nothing if it can.
 * @param {Seat} seat
 */
export function whyCannotWin({ out, removed_rival: removedRival }) {
  if (out) return EXITS[out] ?? "";
  return removedRival ? tr("cannot win after removing a rival") : "";
}

/** @param {Frame<any>["table"]} table */
export const isStopped = ({ seats }) => seats.some(({ out }) => out === "stop");

/**
 * How the match ended, if it ended in this game because people left it.
 * @param {Frame<any>} frame
 */
export function abandonment({ table, game, names }) {
  if (!table.cut_short || game !== table.finished.length - 1) return "";
  if (isStopped(table)) return tr("The room has the results.");
  const told = table.seats.flatMap(({ out }, seat) => (out ? toldExit(names[seat], out) : []));
  if (told.length <= 3) return told.join(" ");
  return trn("{count} player left the match.", "{count} players left the match.", told.length);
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
  return `${toldExit(names[seat], out)} ${tr("The computer is moving instead…")}`;
}
