/** Lets a person give up a table that has no drawer of players, since nobody else is at it. */

import { byId } from "../dom.js";
import { confirmed } from "../people/confirm.js";
import { isOnline, isShared, isStillIn, namesAt } from "./frames.js";

/** @import { TableActions, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {TableActions} tableActions
 */
export function offerGivingUp(table, tableActions) {
  byId("give-up").hidden = table.status !== "playing" || !isStillIn(table) || isOnline(table);
  byId("give-up").onclick = async () => {
    const what = table.games > 1 ? "match" : "game";
    const consequence = isShared(table)
      ? `${namesAt(table)[table.seat ?? 0]} is to move, and resigns the ${what}.`
      : `You lose the ${what}. You can still review it under My games.`;
    if (await confirmed("Give up?", consequence, "Give up")) tableActions.ask("resign");
  };
}
