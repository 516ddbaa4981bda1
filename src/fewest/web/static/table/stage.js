/** Shows a table's versions one at a time, at a pace that a person can follow. */

import { byId, redraw } from "../dom.js";
import { currentGame, frameOf } from "./frames.js";
import { curtain, headline, result, scoreSheet } from "./panels.js";

/** @import { Board, Frame, Table } from "./types.js" */

export class Stage {
  /** @type {Table[]} */
  waiting = [];
  /** @type {Frame<any> | null} */
  frame = null;
  /** @type {number | null} The seat whose person last lifted the curtain. */
  holder = null;
  /** A result or the curtain is up, and later versions wait behind it. */
  paused = false;
  /** The next version is this person's own move, which is shown at once. */
  expectingOwn = false;
  shownAt = 0;
  timer = 0;

  /**
   * @param {Board<any>} board
   * @param {(table: Table) => void} again
   */
  constructor(board, again) {
    this.board = board;
    this.again = again;
  }

  /** @param {Table} table */
  add(table) {
    this.waiting.push(table);
    this.advance();
  }

  advance() {
    clearTimeout(this.timer);
    const [table] = this.waiting;
    if (!table || this.paused) return;
    const next = frameOf(table, this.frame?.game ?? currentGame(table), this.frame);
    const pace = next.before && !this.expectingOwn ? this.board.pace(next.before, next.view) : 0;
    const early = this.shownAt + pace - performance.now();
    if (early > 1) {
      this.timer = setTimeout(() => this.advance(), early);
      return;
    }
    this.waiting.shift();
    this.expectingOwn = false;
    this.show(next);
    this.advance();
  }

  /** @param {Frame<any>} frame */
  show(frame) {
    const { table, view, names } = frame;
    const over = frame.game < table.finished.length;
    const covered =
      frame.shared && frame.acting && table.seat !== this.holder && this.board.needsCurtain(view);
    this.frame = frame;
    this.paused = over || covered;
    this.shownAt = performance.now();
    this.surround(frame, covered);
    if (covered) {
      const name = names[table.seat ?? 0];
      this.present(
        `${name} is next.`,
        curtain(name, () => this.resume(table, table.seat)),
      );
      return;
    }
    this.board.show(frame);
    if (frame.before) byId("news").textContent = this.board.news(frame);
    if (over) {
      const actions = { again: () => this.again(table), onward: () => this.resume(table, null) };
      this.present(headline(frame), result(frame, this.board.outcome(frame), actions));
    } else if (table.status === "waiting") {
      this.present("Waiting for the open seats to be taken.", null);
    } else {
      const who = frame.shared && frame.acting ? `${names[table.seat ?? 0]}: ` : "";
      this.present(who + this.board.status(frame), null);
    }
  }

  /**
   * @param {Frame<any>} frame
   * @param {boolean} covered
   */
  surround({ table }, covered) {
    byId("table").dataset.version = String(table.version);
    byId("board").hidden = covered;
    byId("warning").textContent = "";
    byId("undo").hidden = !table.options.practice;
    byId("undo").toggleAttribute("disabled", !table.can_undo || this.paused);
    if (table.games === 1) return;
    const open = Boolean(byId("scores").querySelector("[open]"));
    redraw(
      byId("scores"),
      scoreSheet(table, open, (game) => this.show(frameOf(table, game, null))),
    );
  }

  /**
   * @param {string} status
   * @param {HTMLElement | null} panel
   */
  present(status, panel) {
    const hadFocus = byId("panel").contains(document.activeElement);
    byId("status").textContent = status;
    redraw(byId("panel"), panel);
    const heir = panel ? panel.querySelector("button") : hadFocus ? byId("board") : null;
    heir?.focus({ preventScroll: true });
  }

  /**
   * Goes on after a result or the curtain.
   * @param {Table} table
   * @param {number | null} holder
   */
  resume(table, holder) {
    this.holder = holder;
    this.show(frameOf(table, currentGame(table), null));
    this.advance();
  }
}
