/** Turns a table into what a board draws. */

/** @import { Frame, Table } from "./types.js" */

const NOT_NICKNAMES = /^(you|computer( \d+)?|open seat)$/;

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
  const plain = table.seats.map(({ name }) => name?.normalize("NFKC").toLowerCase() ?? "");
  return table.seats.map((seat, number) => {
    if (seat.level && table.options.devious) return "The devious hider";
    if (seat.level) return bots.length > 1 ? `Computer ${bots.indexOf(seat) + 1}` : "Computer";
    if (seat.mine && !isShared(table)) return "You";
    if (seat.name === null) return "Open seat";
    const own = plain[number];
    if (NOT_NICKNAMES.test(own)) return `“${seat.name}” ${number + 1}`;
    return plain.indexOf(own) === plain.lastIndexOf(own) ? seat.name : `${seat.name} ${number + 1}`;
  });
}

/**
 * Names as a sentence lists them, a crowd cut short.
 * @param {string[]} names
 */
export function listed(names) {
  const some = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} others`] : names;
  return new Intl.ListFormat("en-GB").format(some);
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
