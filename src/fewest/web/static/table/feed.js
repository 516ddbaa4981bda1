/** Follows a table: each revision once and in order. */

import { DEAD_MS, Follower } from "../follower.js";
import { IS_LOCAL } from "../transport.js";

/** @import { Table } from "./types.js" */

// A reply holds only the newest version, so the socket gets this long to deliver those before it.
const SOCKET_GRACE_MS = 500;
// On a slow first visit, the table may have moved on while the page's files were loading.
const FRESH_MS = 2000;

/** @extends {Follower<Table>} */
export class Feed extends Follower {
  revision = -1;
  /** The newest revision that came by socket. */
  pushed = -1;

  /**
   * Shows the table that came with the page, without waiting for the server.
   * @param {Table} table
   */
  showFirst(table) {
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    // Going back may bring an old copy of the page.
    const isFresh =
      load && load.type !== "back_forward" && performance.now() - load.responseStart <= FRESH_MS;
    if (!isFresh && !IS_LOCAL) return;
    this.revision = table.revision;
    this.onState({ ...table, arrived: IS_LOCAL ? performance.now() : load.responseStart });
  }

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
