/** Follows a table: each revision once and in order, across lost connections. */

import { request } from "../api.js";

/** @import { Table } from "./types.js" */

const LONGEST_RETRY_MS = 3000;
// A reply holds only the newest version, so the socket gets this long to deliver those before it.
const SOCKET_GRACE_MS = 500;
// A socket can die without a word, as when a phone changes network.
const CHECK_MS = 20_000;
const DEAD_MS = 4000;

export class Feed {
  revision = -1;
  /** The newest revision that came by socket. */
  pushed = -1;
  connected = false;
  retry = 250;
  timer = 0;
  /** @type {WebSocket | null} */
  socket = null;

  /**
   * @param {string} id
   * @param {(table: Table) => void} onTable
   * @param {(trouble: unknown) => void} onLink Gets null when all is well.
   */
  constructor(id, onTable, onLink) {
    this.path = `/api/tables/${id}`;
    this.onTable = onTable;
    this.onLink = onLink;
    for (const type of ["online", "visibilitychange"]) addEventListener(type, () => this.check());
    setInterval(() => this.check(), CHECK_MS);
  }

  /** Starts afresh. Asking over HTTP as well keeps the game going where sockets are blocked. */
  async open() {
    clearTimeout(this.timer);
    this.disconnect();
    try {
      this.accept(await request(this.path), true);
      this.onLink(null);
    } catch (error) {
      this.onLink(error);
    }
    this.connect();
  }

  connect() {
    this.disconnect();
    this.socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${this.path}/live`);
    this.socket.onmessage = (event) => {
      const table = JSON.parse(event.data);
      if (table.error) return;
      if (!this.connected) this.onLink(null);
      this.connected = true;
      this.retry = 250;
      this.pushed = table.revision;
      this.accept(table);
    };
    this.socket.onclose = () => {
      this.connected = false;
      this.retry = Math.min(this.retry * 2, LONGEST_RETRY_MS);
      // After a restart, a class should not all come back in the same instant.
      this.timer = setTimeout(() => this.open(), this.retry * (0.5 + Math.random() / 2));
    };
  }

  disconnect() {
    this.connected = false;
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  async check() {
    if (document.hidden || !this.connected) return;
    const table = await request(this.path).catch(() => null);
    if (table) this.expect(table);
  }

  /**
   * Gives the socket time to bring this table. One that does not is dead, and is replaced.
   * @param {Table} table
   */
  expect(table) {
    if (!this.connected) return this.accept(table);
    setTimeout(() => this.accept(table), SOCKET_GRACE_MS);
    setTimeout(() => this.connected && this.pushed < table.revision && this.open(), DEAD_MS);
  }

  /**
   * @param {Table} table
   * @param {boolean} again Whether the same revision counts: its clocks or its viewer may be new.
   */
  accept(table, again = false) {
    if (table.revision < this.revision + Number(!again)) return;
    this.revision = table.revision;
    this.onTable({ ...table, arrived: performance.now() });
  }

  /**
   * @param {string} action
   * @param {object} body
   */
  async post(action, body = {}) {
    this.expect(await request(`${this.path}/${action}`, body));
  }
}
