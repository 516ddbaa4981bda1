/** The chat messages that this page knows. The table itself carries only the latest. */

import { request } from "../api.js";

/** @import { Message, Table } from "./types.js" */

export class Transcript {
  /** @type {Message[]} The oldest first. */
  messages = [];
  /** @type {number | null} There may be more messages before the one with this number. */
  earlier = null;
  people = "";

  /** @param {Table} table */
  update({ chat, seats }) {
    const older = this.messages.filter(({ number }) => number < (chat.earlier ?? 0));
    const overlap = this.messages.slice(older.length);
    const people = JSON.stringify(seats.map(({ name, out }) => [name, out === "remove"]));
    // After a gap, a removal or a new name, the older messages are fetched again when wanted.
    const stillHolds =
      people === this.people &&
      overlap.length > 0 &&
      overlap.every(({ number }) => chat.messages.some((message) => message.number === number));
    this.people = people;
    this.messages = stillHolds ? [...older, ...chat.messages] : chat.messages;
    if (!stillHolds) this.earlier = chat.earlier;
  }

  /** @param {string} id The table's. */
  async fetchEarlier(id) {
    const before = this.earlier;
    /** @type {Table["chat"]} */
    const page = await request(`/api/tables/${id}/chat?before=${before}`);
    if (this.earlier !== before) return;
    this.messages = [...page.messages, ...this.messages];
    this.earlier = page.earlier;
  }
}
