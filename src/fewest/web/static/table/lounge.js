/** The table before play: its terms, the invitation, the seats and the handshake. */

import { byId, counted, el, piece, redraw } from "../dom.js";
import { linkToCopy, qrCode } from "../people/sharing.js";
import { roster } from "./roster.js";

/** @import { Link } from "../people/sharing.js" */
/** @import { Deeds, Table } from "./types.js" */

/** @param {Link} link */
export function invitation(link) {
  const { code } = link;
  const place = `${new URL(link.link).host}/join`;
  return el(
    "div",
    { class: "invitation" },
    qrCode(link),
    code &&
      el(
        "p",
        { class: "code" },
        el("span", { class: "aside" }, "Scan it, or go to ", el("b", {}, place), " and type"),
        el("strong", {}, `${code.slice(0, 3)} ${code.slice(3)}`),
      ),
    linkToCopy(link),
  );
}

export class Lounge {
  invited = false;

  /** @param {Deeds} deeds */
  constructor(deeds) {
    this.deeds = deeds;
    byId("handshake").addEventListener("submit", (event) => {
      event.preventDefault();
      deeds.join(/** @type {HTMLInputElement} */ (byId("nickname")).value);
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
    const inviting = seated || table.hosting;
    byId("table").dataset.version = String(table.version);
    byId("status").textContent = this.status(table, missing, isOpen);
    byId("lounge-title").textContent = table.hosting ? "Your table" : `${table.host}’s table`;
    byId("handshake").hidden = seated || !isOpen || (table.hosting && !missing.some((s) => s.mine));
    byId("invite").hidden = !inviting || !table.seats.some((seat) => !seat.level && !seat.name);
    redraw(byId("seats"), roster(table, this.deeds));
    const canStart = table.hosting && table.seats.length > 2;
    const taken = table.seats.length - missing.length;
    redraw(
      byId("lounge-actions"),
      canStart &&
        el(
          "button",
          {
            class: "button primary",
            "data-key": "start",
            disabled: taken < 2,
            onclick: () => this.deeds.ask("start"),
          },
          piece("icon-handshake", "glyph"),
          `Start with ${counted(taken - Number(Boolean(table.view.race)), "player")}`,
        ),
      seated &&
        !table.hosting &&
        el(
          "button",
          { class: "button", "data-key": "leave", onclick: () => this.deeds.ask("resign") },
          "Leave the table",
        ),
    );
    if (inviting && !this.invited) this.invite();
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
