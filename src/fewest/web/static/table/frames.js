/** Turns a table into what a board draws. */

/** @import { Frame, Table } from "./types.js" */

/** @param {Table} table */
export function isShared(table) {
  return table.seats.filter((seat) => seat.mine).length > 1;
}

/** @param {Table} table */
export function namesAt(table) {
  const bots = table.seats.filter((seat) => seat.level);
  return table.seats.map((seat, number) => {
    if (seat.level) return bots.length > 1 ? `Computer ${bots.indexOf(seat) + 1}` : "Computer";
    if (seat.mine && !isShared(table)) return "You";
    if (seat.name === null) return "Open seat";
    const twins = table.seats.filter(
      (other) => other.name?.toLowerCase() === seat.name?.toLowerCase(),
    );
    return twins.length > 1 ? `${seat.name} ${number + 1}` : seat.name;
  });
}

/** @param {Table} table */
export function currentGame(table) {
  return Math.min(table.finished.length, table.games - 1);
}

/**
 * @param {Table} table
 * @param {number} game
 * @param {Frame<any> | null} last
 * @returns {Frame<any>}
 */
export function frameOf(table, game, last) {
  const finished = table.finished[game];
  return {
    table,
    game,
    view: (finished ?? table).view,
    before: last?.game === game ? last.view : null,
    acting: !finished && table.seat !== null && table.to_move.includes(table.seat),
    shared: isShared(table),
    names: namesAt(table),
  };
}
