/** Lets a person give up a table that has no drawer of players, since nobody else is at it. */

import { byId } from "../dom.js";
import { confirmed } from "../people/confirm.js";
import { isOnline, isShared, namesAt } from "./frames.js";

/** @import { TableActions, Table } from "./types.js" */

export class GiveUp {
  /** @type {Table | null} */
  table = null;

  /** @param {TableActions} tableActions */
  constructor(tableActions) {
    byId("give-up").addEventListener("click", async () => {
      if (this.table && (await this.confirm(this.table))) tableActions.ask("resign");
    });
  }

  /** @param {Table} table */
  confirm(table) {
    const what = table.games > 1 ? "match" : "game";
    const consequence = isShared(table)
      ? `${namesAt(table)[table.seat ?? 0]} is to move, and resigns the ${what}.`
      : `You lose the ${what}. You can still review it under My games.`;
    return confirmed("Give up?", consequence, "Give up");
  }

  /** @param {Table} table */
  show(table) {
    this.table = table;
    const isIn = table.status === "playing" && table.seats.some((seat) => seat.mine && !seat.out);
    byId("give-up").hidden = !isIn || isOnline(table);
  }
}
