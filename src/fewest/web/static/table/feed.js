/** Follows a table: each revision once and in order. */

import { DEAD_MS, Follower } from "../follower.js";

/** @import { Table } from "./types.js" */

// A reply holds only the newest version, so the socket gets this long to deliver those before it.
const SOCKET_GRACE_MS = 500;

/** @extends {Follower<Table>} */
export class Feed extends Follower {
  revision = -1;
  /** The newest revision that came by socket. */
  pushed = -1;

  /** @param {Table} table */
  expect(table) {
    setTimeout(() => this.accept(table, "reply"), SOCKET_GRACE_MS);
    setTimeout(() => this.connected && this.pushed < table.revision && this.open(), DEAD_MS);
  }

  /**
   * After reconnecting, the same revision is shown again: its clocks or viewer may have changed.
   * @param {Table} table
   * @param {string} by
   */
  accept(table, by) {
    if (by === "socket") this.pushed = table.revision;
    if (table.revision < this.revision + Number(by !== "start")) return;
    this.revision = table.revision;
    this.onState({ ...table, arrived: performance.now() });
  }
}
