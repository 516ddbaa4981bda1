/** What cannot wait for the board's pace: clocks, calls and the offer of a rematch. */

import { byId, el, redraw } from "../dom.js";
import { isOnline, listed, namesAt } from "./frames.js";

/** @import { Deeds, Table } from "./types.js" */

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

export class Notices {
  /** @type {Table | null} */
  table = null;
  movedAt = 0;
  drawn = "";
  title = document.title;

  /** @param {Deeds} deeds */
  constructor(deeds) {
    this.deeds = deeds;
    setInterval(() => this.draw(), 250);
  }

  /** @param {Table} table */
  show(table) {
    if (table.version !== this.table?.version) this.movedAt = table.arrived;
    this.table = table;
    this.draw();
  }

  /**
   * @param {Table} table
   * @returns {[string, string?, (() => unknown)?]} The words, and a button for them.
   */
  notice(table) {
    const { seats, rematch } = table;
    const [names, others] = [namesAt(table), awaited(table)];
    const isIn = table.hosting || seats.some((seat) => seat.mine && !seat.out);
    if (seats.some((seat) => seat.mine && seat.called))
      return [
        "Are you still there? Move or answer, or you are out.",
        "I am here",
        () => this.deeds.ask("here"),
      ];
    if (rematch) {
      const who = rematch.seat === null ? table.host : names[rematch.seat];
      const go = () => location.assign(`/tables/${rematch.table}`);
      if (who === "You" || table.seat === null) return ["There is a rematch.", "Go there", go];
      return [`${who} offers a rematch.`, "Shake hands", this.deeds.rematch];
    }
    const called = others.filter((seat) => seats[seat].called).map((seat) => names[seat]);
    if (called.length) return [`${listed(called)} must move or answer in time, or be out.`];
    const isQuiet = performance.now() - this.movedAt > QUIET_MS;
    if (isQuiet && isIn && others.length && !table.options.clock) {
      const words = `No move from ${listed(others.map((seat) => names[seat]))} for a while.`;
      return [words, "Are you there?", () => this.deeds.ask("call")];
    }
    return [""];
  }

  /** @param {Table} table */
  drawClock(table) {
    const running = table.seats.filter((seat) => seat.seconds_left !== null);
    const seat = running.find(({ mine }) => mine) ?? running[0];
    const clock = byId("clock");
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
    this.drawClock(table);
    const isDue = isOnline(table) && table.seat !== null && table.to_move.includes(table.seat);
    const title = (isDue ? "● Your move · " : "") + this.title;
    if (document.title !== title) document.title = title;
    const [words, label, onclick] = this.notice(table);
    if (words === this.drawn) return;
    this.drawn = words;
    redraw(
      byId("notice"),
      words !== "" && el("span", {}, words),
      label && el("button", { class: "button primary", onclick }, label),
    );
  }
}
