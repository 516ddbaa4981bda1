/** Follows a table: each version once and in order, across lost connections. */

import { request } from "../api.js";

/** @import { Table } from "./types.js" */

const LONGEST_RETRY_MS = 3000;
// A reply holds only the newest version, so the socket gets this long to deliver those before it.
const SOCKET_GRACE_MS = 500;

export class Feed {
  version = -1;
  connected = false;
  retry = 250;

  /**
   * @param {string} id
   * @param {(table: Table) => void} onTable
   * @param {(connected: boolean) => void} onLink
   */
  constructor(id, onTable, onLink) {
    this.path = `/api/tables/${id}`;
    this.onTable = onTable;
    this.onLink = onLink;
  }

  async open() {
    this.accept(await request(this.path).finally(() => this.connect()));
  }

  connect() {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${this.path}/live`);
    socket.onmessage = (event) => {
      const table = JSON.parse(event.data);
      if (table.error) return;
      if (!this.connected) this.onLink(true);
      this.connected = true;
      this.retry = 250;
      this.accept(table);
    };
    socket.onclose = () => {
      this.connected = false;
      this.retry = Math.min(this.retry * 2, LONGEST_RETRY_MS);
      setTimeout(() => this.reconnect(), this.retry);
    };
  }

  /** Asking over HTTP as well keeps the game going where sockets are blocked. */
  reconnect() {
    this.open().then(
      () => this.onLink(true),
      () => this.onLink(false),
    );
  }

  /** @param {Table} table */
  accept(table) {
    if (table.version <= this.version) return;
    this.version = table.version;
    this.onTable({ ...table, arrived: performance.now() });
  }

  /**
   * @param {"moves" | "undo"} action
   * @param {object} body
   */
  async post(action, body) {
    const table = await request(`${this.path}/${action}`, body);
    setTimeout(() => this.accept(table), this.connected ? SOCKET_GRACE_MS : 0);
  }
}
