/** Lets a person give up a table that has no drawer of players, since nobody else is at it. */

import { byId } from "../dom.js";
import { tr } from "../messages.js";
import { confirmed } from "../people/confirm.js";
import { isOnline, isShared, isStillIn, namesAt } from "./frames.js";

/** @import { TableActions, Table } from "./types.js" */

/** @param {Table} table */
function consequenceAt(table) {
  const [name, isMatch] = [namesAt(table)[table.seat ?? 0], table.games > 1];
  if (isShared(table))
    return isMatch
      ? tr("{name} is to move, and resigns the match.", { name })
      : tr("{name} is to move, and resigns the game.", { name });
  return isMatch
    ? tr("You lose the match. You can still review it under My games.")
    : tr("You lose the game. You can still review it under My games.");
}

/**
 * @param {Table} table
 * @param {TableActions} tableActions
 */
export function offerGivingUp(table, tableActions) {
  byId("give-up").hidden = table.status !== "playing" || !isStillIn(table) || isOnline(table);
  byId("give-up").onclick = async () => {
    const consequence = consequenceAt(table);
    if (await confirmed(tr("Give up?"), consequence, tr("Give up"))) tableActions.ask("resign");
  };
}
