/** Turns a table into what a board draws. */

import { allOf, tr, trn } from "../messages.js";

/** @import { Frame, Table } from "./types.js" */

/** The viewer's name in `frame.names`. Nobody else has it, and it needs sentences of its own. */
export const YOU = tr("You");
const [COMPUTER, OPEN_SEAT] = [tr("Computer"), tr("Open seat")];

const folded = (/** @type {string} */ name) => name.normalize("NFKC").toLowerCase();

/**
 * Whether a nickname reads as one of the names that the page gives.
 * @param {string} name
 */
function isReserved(name) {
  const numbered = tr("Computer {number}", { number: name.match(/\d+/)?.[0] ?? "1" });
  return [YOU, COMPUTER, OPEN_SEAT, numbered].map(folded).includes(name);
}

/** @param {Table} table */
export function isShared(table) {
  return table.seats.filter((seat) => seat.mine).length > 1;
}

/**
 * Whether this viewer has a seat that is not out of the match.
 * @param {Table} table
 */
export const isStillIn = ({ seats }) => seats.some(({ mine, out }) => mine && !out);

/**
 * Whether anyone is, or may come, at another device.
 * @param {Table} table
 */
export function isOnline({ seats, hosting }) {
  return !hosting || seats.some((seat) => !seat.level && !seat.mine);
}

/**
 * By seat. A name that could be taken for another's gets its seat's number.
 * @param {Table} table
 */
export function namesAt(table) {
  const bots = table.seats.filter((seat) => seat.level);
  const plain = table.seats.map(({ name }) => folded(name ?? ""));
  return table.seats.map((seat, number) => {
    if (seat.level && table.options.devious) return tr("The devious hider");
    if (seat.level && bots.length === 1) return COMPUTER;
    if (seat.level) return tr("Computer {number}", { number: bots.indexOf(seat) + 1 });
    if (seat.mine && !isShared(table)) return YOU;
    if (seat.name === null) return OPEN_SEAT;
    const own = plain[number];
    // Translators: a nickname that could mislead, in quotes, and the number of its seat.
    if (isReserved(own)) return tr("“{name}” {seat}", { name: seat.name, seat: number + 1 });
    return plain.indexOf(own) === plain.lastIndexOf(own) ? seat.name : `${seat.name} ${number + 1}`;
  });
}

/**
 * Names as a sentence lists them, a crowd cut short.
 * @param {string[]} names
 */
export function listed(names) {
  if (names.length <= 4) return allOf(names);
  // Translators: ends a list of names, as in "Ann, Bo, Cy and 4 others".
  return allOf([...names.slice(0, 3), trn("{count} other", "{count} others", names.length - 3)]);
}

/** @param {Table} table */
export function currentGame({ status, finished }) {
  return finished.length - Number(status === "over");
}

/**
 * @param {Table} table
 * @param {number} game
 * @param {Frame<any> | null} last
 * @returns {Frame<any>}
 */
export function frameOf(table, game, last) {
  const { seat, seats } = table;
  const finished = table.finished[game];
  return {
    table,
    game,
    view: (finished ?? table).view,
    before: last?.game === game ? last.view : null,
    acting: !finished && seat !== null && table.to_move.includes(seat) && !seats[seat].out,
    shared: isShared(table),
    names: namesAt(table),
  };
}
