/** The table before play: its terms, the invitation, the seats and the handshake. */

import { byId, counted, el, redraw } from "../dom.js";
import { confirmed } from "../people/asking.js";
import { invitation } from "../people/sharing.js";
import { roster } from "./roster.js";

/** @import { Deeds, Table } from "./types.js" */

export class Lounge {
  invited = false;

  /** @param {Deeds} deeds */
  constructor(deeds) {
    this.deeds = deeds;
    byId("handshake").addEventListener("submit", (event) => {
      event.preventDefault();
      // In a room, people have their names already.
      const nickname = /** @type {HTMLInputElement | null} */ (byId("nickname"));
      if (nickname) deeds.join(nickname.value);
      else deeds.ask("join");
    });
  }

  /** @param {Table} table */
  show(table) {
    const waiting = table.status === "waiting";
    byId("lounge").hidden = !waiting;
    if (!waiting) return;
    const seated = table.seat !== null;
    const isOpen = table.seats.some((seat) =>
      seat.invited ? seat.mine : !seat.level && !seat.name,
    );
    const missing = table.seats.filter((seat) => seat.invited || (!seat.level && !seat.name));
    const inviting = (seated || table.hosting) && !table.room;
    byId("table").dataset.version = String(table.version);
    byId("status").textContent = this.status(table, missing, isOpen);
    byId("lounge-title").textContent = table.hosting
      ? "Your table"
      : table.room
        ? table.host
        : `${table.host}’s table`;
    byId("handshake").hidden = seated || !isOpen || (table.hosting && !missing.some((s) => s.mine));
    byId("invite").classList.toggle("first", table.hosting);
    byId("invite").hidden = !inviting || !table.seats.some((seat) => !seat.level && !seat.name);
    redraw(byId("seats"), roster(table, this.deeds));
    redraw(byId("lounge-actions"), this.actions(table, table.seats.length - missing.length));
    if (inviting && !this.invited) this.invite();
  }

  /**
   * @param {Table} table
   * @param {number} taken
   */
  actions({ hosting, seat, seats, view, room }, taken) {
    if (room) return el("a", { class: "button", href: `/rooms/${room}` }, "Back to the room");
    const start = {
      class: "button primary",
      "data-key": "start",
      disabled: taken < 2,
      onclick: () => this.deeds.ask("start"),
    };
    const players = counted(Math.max(0, taken - Number(Boolean(view.race))), "player");
    const leave = { class: "button", "data-key": "leave", onclick: () => this.leave(hosting) };
    return [
      hosting && seats.length > 2 && el("button", start, `Start with ${players}`),
      (hosting || seat !== null) && el("button", leave, hosting ? "Close the table" : "Leave"),
    ];
  }

  /** @param {boolean} hosting */
  async leave(hosting) {
    if (!hosting) this.deeds.ask("resign");
    else if (await confirmed("Close the table?", "Its link and code stop working.", "Close it"))
      this.deeds.close();
  }

  /**
   * @param {Table} table
   * @param {Table["seats"]} missing
   * @param {boolean} isOpen
   */
  status(table, missing, isOpen) {
    if (table.seat === null && !table.hosting)
      return isOpen ? "Shake hands to take a seat." : "Every seat is kept for someone.";
    if (missing.length === 1)
      return `Waiting for ${missing[0].invited ? missing[0].name : "one more player"}…`;
    if (table.view.race && !table.hosting) return `Waiting for ${table.host} to start…`;
    return table.view.race
      ? "Start when everyone is in."
      : `Waiting for ${missing.length} more players…`;
  }

  async invite() {
    this.invited = true;
    const link = await this.deeds.invitation();
    if (link) redraw(byId("invitation"), invitation(link));
    else this.invited = false;
  }
}
