/** The table before play: its terms, the invitation, the seats and the handshake. */

import { Refused } from "../api.js";
import { button, byId, linkButton, redraw } from "../dom.js";
import { tr, trc, trn } from "../messages.js";
import { confirmed } from "../people/confirm.js";
import { invitation } from "../people/sharing.js";
import { roster } from "./roster.js";

/** @import { TableActions, Seat, Table } from "./types.js" */

/** @param {Seat} seat */
const isFree = (seat) => !seat.level && !seat.name;

/** @param {Table} table */
function title({ hosting, host, room, view, follows }) {
  if (room) return host;
  if (view.race) return hosting ? tr("Your race") : tr("{name}’s race", { name: host });
  if (follows) return tr("The rematch");
  return hosting ? tr("Your table") : tr("{name}’s table", { name: host });
}

/**
 * Explains why a seat that was taken is open again.
 * @param {Table} table
 * @param {Table | null} before What this page showed until now.
 */
function departure({ seats, follows, view }, before) {
  const gone = before?.seats.find((seat, n) => seat.name && !seat.mine && isFree(seats[n]));
  const name = gone?.name ?? "";
  if (gone?.invited) return tr("{name} is not coming to the rematch.", { name });
  if (gone) return tr("{name} is no longer at the table.", { name });
  const lacksSomeone =
    follows && !view.race && seats.some(isFree) && seats.some(({ mine }) => mine);
  return lacksSomeone ? tr("A player of the last match is not coming, so their seat is open.") : "";
}

export class WaitingRoom {
  /** @type {Table | null} */
  table = null;
  invited = false;

  /** @param {TableActions} tableActions */
  constructor(tableActions) {
    this.tableActions = tableActions;
    byId("handshake").addEventListener("submit", (event) => {
      event.preventDefault();
      // In a room, people have their names already.
      const nickname = /** @type {HTMLInputElement | null} */ (byId("nickname"));
      if (nickname) tableActions.join(nickname.value);
      else tableActions.ask("join");
    });
  }

  /** @param {Table} table */
  show(table) {
    const [waiting, before] = [table.status === "waiting", this.table];
    this.table = table;
    byId("waiting-room").hidden = !waiting;
    if (!waiting) return;
    const seated = table.seat !== null;
    const isOpen = table.seats.some((seat) => (seat.invited ? seat.mine : isFree(seat)));
    const missing = table.seats.filter((seat) => seat.invited || isFree(seat));
    const inviting = (seated || table.hosting) && !table.room;
    byId("table").dataset.version = String(table.version);
    byId("status").textContent = this.status(table, missing, isOpen);
    byId("waiting-room-title").textContent = title(table);
    byId("handshake").hidden =
      seated || !isOpen || table.removed || (table.hosting && !missing.some((s) => s.mine));
    byId("invite").classList.toggle("first", table.hosting && !table.follows);
    byId("invite").hidden = !inviting || !table.seats.some(isFree);
    if (table.version !== before?.version)
      byId("waiting-room-note").textContent = table.removed ? "" : departure(table, before);
    redraw(byId("seats"), roster(table, this.tableActions));
    redraw(byId("waiting-room-start"), table.can_start && this.startButton(table));
    redraw(byId("waiting-room-actions"), this.actions(table));
    if (inviting && !this.invited) this.invite();
  }

  /** @param {Table} table */
  startButton({ seats, view }) {
    if (seats.length <= 2) return null;
    const players = seats.filter(
      (seat, number) => !seat.invited && !isFree(seat) && !(view.race && number === view.hider),
    ).length;
    const tooFew = view.race ? tr("A race needs two racers") : tr("A game needs two players");
    const label =
      players < 2
        ? tooFew
        : trn("Start with {count} player", "Start with {count} players", players);
    const start = () => this.tableActions.ask("start");
    return button("start", label, start, "primary", { disabled: players < 2 });
  }

  /** @param {Table} table */
  actions({ hosting, seat, seats, room, removed }) {
    if (room) return linkButton(`/rooms/${room}`, tr("Back to the room"));
    if (removed) return linkButton("/", tr("All games"), "primary");
    const isInvited = seat === null && seats.some(({ mine }) => mine);
    if (!hosting && seat === null && !isInvited) return null;
    const closes = hosting && !isInvited;
    const label = isInvited ? tr("No, thanks") : closes ? tr("Close the table") : tr("Leave");
    return button("leave", label, () => this.leave(closes));
  }

  /** @param {boolean} closes */
  async leave(closes) {
    if (!closes) this.tableActions.ask("resign");
    else if (
      await confirmed(
        tr("Close the table?"),
        tr("Its link and code stop working."),
        trc("table", "Close it"),
      )
    )
      this.tableActions.close();
  }

  /**
   * @param {Table} table
   * @param {Table["seats"]} missing
   * @param {boolean} isOpen
   */
  status(table, missing, isOpen) {
    if (table.removed) return tr("The host has removed you from this table.");
    if (table.seat === null && (!table.hosting || missing.some(({ mine }) => mine)))
      return isOpen ? tr("Shake hands to take a seat.") : tr("Every seat is kept for someone.");
    if (missing.length === 1)
      return missing[0].invited
        ? tr("Waiting for {name}…", { name: missing[0].name ?? "" })
        : tr("Waiting for one more player…");
    if (table.view.race && !table.can_start)
      return tr("Waiting for {name} to start…", { name: table.host });
    return table.view.race
      ? tr("Start when everyone is in.")
      : trn(
          "Waiting for {count} more player…",
          "Waiting for {count} more players…",
          missing.length,
        );
  }

  /**
   * Says so if the trouble is that the host has closed this table.
   * @param {unknown} trouble
   */
  showClosed(trouble) {
    const { table } = this;
    const isClosed = trouble instanceof Refused && trouble.status === 404;
    if (!isClosed || table?.status !== "waiting") return false;
    byId("status").textContent = table.hosting
      ? tr("You have closed this table.")
      : tr("{name} has closed this table.", { name: table.host });
    for (const id of ["handshake", "invite", "seats", "waiting-room-note", "open-side"])
      byId(id).hidden = true;
    for (const id of ["presets", "talk", "etiquette"]) byId(id).hidden = true;
    redraw(byId("waiting-room-start"));
    redraw(byId("waiting-room-actions"), linkButton("/", tr("All games"), "primary"));
    return true;
  }

  async invite() {
    this.invited = true;
    const link = await this.tableActions.invitation();
    if (link) redraw(byId("invitation"), invitation(link));
    else this.invited = false;
  }
}
