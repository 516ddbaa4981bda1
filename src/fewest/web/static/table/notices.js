/** Shows clocks, “Are you there?” calls and rematch offers at once, even if the board is behind. */

import { request } from "../api.js";
import { button, byId, el, redraw } from "../dom.js";
import { tr } from "../messages.js";
import { drawerCoversTable } from "./drawer.js";
import { YOU, isOnline, isStillIn, listed, namesAt } from "./frames.js";

/** @import { TableActions, Rematch, Table } from "./types.js" */

/** @typedef {[string, ...[string, () => unknown][]]} Notice The words, and the label and action of each button. */

// By then the server allows a call, even in the pause between two games.
const QUIET_MS = 80_000;
const HURRY_SECONDS = 10;

/**
 * The other people for whom the table waits.
 * @param {Table} table
 */
export function awaited({ seats, to_move: toMove }) {
  return toMove.filter((seat) => !seats[seat].mine && !seats[seat].level && !seats[seat].out);
}

/** @param {string[]} names */
function calledWords(names) {
  return names.length === 1
    ? tr("{name} must move or answer in time, or be out.", { name: names[0] })
    : tr("{names} must move or answer in time, or be out.", { names: listed(names) });
}

export class Notices {
  /** @type {Table | null} */
  table = null;
  movedAt = 0;
  /** Play began while this person, who has no seat, was looking at the waiting room. */
  missedSeat = false;
  drawn = "";
  title = document.title;

  /** @param {TableActions} tableActions */
  constructor(tableActions) {
    this.tableActions = tableActions;
    setInterval(() => this.draw(), 250);
  }

  /** @param {Table} table */
  show(table) {
    if (table.version !== this.table?.version) this.movedAt = table.arrived;
    if (this.table?.status === "waiting" && table.status !== "waiting")
      this.missedSeat = table.seat === null && !table.hosting && !table.removed && !table.room;
    this.table = table;
    this.draw();
  }

  /**
   * @param {Table} table
   * @param {Rematch} rematch
   * @returns {Notice}
   */
  rematchNotice(table, { table: id, seat, mine, status, invited, seated }) {
    const go = () => location.assign(`/tables/${id}`);
    if (status === "playing")
      return seated
        ? [tr("Your rematch is under way."), [tr("Go there"), go]]
        : [tr("A rematch is under way."), [tr("Watch"), go]];
    if (mine && (seated || table.seat === null))
      return [tr("You offered a rematch."), [tr("Go there"), go]];
    if (seated) return [tr("You accepted a rematch."), [tr("Go there"), go]];
    const name = seat === null ? table.host : namesAt(table)[seat];
    const offer =
      name === YOU ? tr("You offered a rematch.") : tr("{name} offers a rematch.", { name });
    if (table.seat === null)
      return [offer, [tr("Go there"), table.hosting ? this.tableActions.rematch : go]];
    // Someone who has declined can still change their mind, with the result's own button.
    if (!invited || mine) return [""];
    const decline = () => this.tableActions.attempt(() => request(`/api/tables/${id}/resign`, {}));
    return [offer, [tr("Shake hands"), this.tableActions.rematch], [tr("No, thanks"), decline]];
  }

  /**
   * @param {Table} table
   * @returns {Notice}
   */
  notice(table) {
    const { seats, rematch } = table;
    const [names, others] = [namesAt(table), awaited(table)];
    const isIn = table.hosting || isStillIn(table);
    if (seats.some((seat) => seat.mine && seat.called))
      return [
        tr("Are you still there? Move or answer, or you are out."),
        [tr("I am here"), () => this.tableActions.ask("here")],
      ];
    if (rematch) return this.rematchNotice(table, rematch);
    const called = others.filter((seat) => seats[seat].called).map((seat) => names[seat]);
    if (called.length) return [calledWords(called)];
    const isQuiet = performance.now() - this.movedAt > QUIET_MS;
    if (isQuiet && isIn && others.length && !table.options.clock) {
      const quiet = listed(others.map((seat) => names[seat]));
      const words = tr("No move from {names} for a while.", { names: quiet });
      return [words, [tr("Are you there?"), () => this.tableActions.ask("call")]];
    }
    if (this.missedSeat && table.status === "playing") {
      const words =
        seats.some(({ level }) => level) || table.view.race
          ? tr("Play has begun without you, so you are watching.")
          : tr("The last seat was taken, so you are watching.");
      return [words, [tr("OK"), () => (this.missedSeat = false)]];
    }
    return [""];
  }

  /**
   * @param {Table} table
   * @param {HTMLElement} clock
   */
  drawClock(table, clock) {
    const running = table.seats.filter((seat) => seat.seconds_left !== null);
    const seat = running.find(({ mine }) => mine) ?? running[0];
    clock.hidden = !seat;
    if (!seat) return;
    const gone = (performance.now() - table.arrived) / 1000;
    const left = Math.max(0, Math.ceil((seat.seconds_left ?? 0) - gone));
    clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    clock.classList.toggle("own", seat.mine);
    clock.classList.toggle("hurry", seat.mine && left <= HURRY_SECONDS);
  }

  draw() {
    const { table } = this;
    if (!table) return;
    for (const id of ["clock", "side-clock"]) this.drawClock(table, byId(id));
    const isDue = isOnline(table) && table.seat !== null && table.to_move.includes(table.seat);
    const title = (isDue ? `● ${tr("Your move")} · ` : "") + this.title;
    if (document.title !== title) document.title = title;
    // Someone who is chatting must not miss a call or their turn, so the drawer shows both.
    const inDrawer = drawerCoversTable();
    byId("side-turn").hidden = !(inDrawer && isDue);
    const [words, ...buttons] = this.notice(table);
    const state = JSON.stringify([words, buttons, inDrawer, table.rematch?.table]);
    if (state === this.drawn) return;
    this.drawn = state;
    redraw(byId(inDrawer ? "notice" : "side-notice"));
    redraw(
      byId(inDrawer ? "side-notice" : "notice"),
      words !== "" && el("span", {}, words),
      buttons.map(([label, onclick], place) =>
        button(label, label, onclick, place === 0 ? "primary" : ""),
      ),
    );
  }
}
