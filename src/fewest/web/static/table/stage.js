/** Shows a table's versions one at a time, at a pace that a person can follow. */

import { byId, redraw } from "../dom.js";
import { EXITS } from "./exits.js";
import { currentGame, frameOf } from "./frames.js";
import { curtain, headline, result, scoreSheet } from "./panels.js";
import { boardOf, isOnlooker, rivals, track } from "./race.js";

/** @import { Board, Frame, Table } from "./types.js" */

/**
 * What of a frame the board shows. A rival's guess leaves it alone, and so spoils no tap or drag.
 * @param {Frame<any>} frame
 */
function likeness({ game, acting, view }) {
  return JSON.stringify([game, acting, { ...view, race: null }]);
}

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
  /** @type {number | null} The racer whose board an onlooker has opened. */
  followed = null;
  /** Counts the times that the board has shown something new. */
  drawings = 0;
  shownAt = 0;
  timer = 0;

  /**
   * @param {Board<any>} board
   * @param {(table: Table) => void} again
   * @param {(frame: Frame<any> | null) => void} onFrame Gets null while the curtain is up.
   */
  constructor(board, again, onFrame) {
    this.onFrame = onFrame;
    this.board = board;
    this.again = again;
  }

  /** @param {Table} table */
  add(table) {
    const newest = this.waiting.at(-1) ?? this.frame?.table;
    if (newest && table.version <= newest.version && table.seat === newest.seat) return;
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
    if (early > 0) {
      this.timer = setTimeout(() => {
        this.shownAt = performance.now() - pace;
        this.advance();
      }, early);
      return;
    }
    this.waiting.shift();
    if (this.frame && likeness(this.frame) === likeness(next)) {
      this.frame = next;
      this.surround(next, false);
      this.present(this.status(next), null);
    } else {
      this.expectingOwn = false;
      this.show(next);
    }
    this.advance();
  }

  /** @param {Frame<any>} frame */
  status(frame) {
    const { table, names } = frame;
    const out = table.seat !== null && table.seats[table.seat].out;
    if (out) return `You ${EXITS[out]}. The others play on.`;
    const who = frame.shared && frame.acting ? `${names[table.seat ?? 0]}: ` : "";
    return who + this.board.status(frame);
  }

  /** @param {Frame<any>} frame */
  show(frame) {
    const { table, view, names } = frame;
    const over = frame.game < table.finished.length;
    const covered =
      frame.shared && frame.acting && table.seat !== this.holder && this.board.needsCurtain(view);
    this.frame = frame;
    this.paused = over || covered;
    this.drawings += 1;
    this.shownAt = performance.now();
    byId("warning").textContent = "";
    this.surround(frame, covered);
    if (covered) {
      const name = names[table.seat ?? 0];
      this.present(
        `${name} is next.`,
        curtain(name, () => this.resume(table, table.seat)),
      );
      return;
    }
    if (this.followed === null) this.board.show(frame);
    if (frame.before) byId("news").textContent = this.board.news(frame);
    if (over) {
      const actions = { again: () => this.again(table), onward: () => this.resume(table, null) };
      const outcome = () => this.board.outcome(frame);
      this.present(headline(frame), result(frame, outcome, actions));
    } else this.present(this.status(frame), null);
  }

  /**
   * Those with no board of their own see the whole track, and at the end everyone does.
   * @param {Frame<any>} frame
   */
  showRace(frame) {
    const { view } = frame;
    const whole = isOnlooker(view) || (view.phase === "over" && view.race.length > 2);
    if (!whole || !view.race[0].history) this.followed = null;
    const follow = (/** @type {number | null} */ seat) => {
      this.followed = seat;
      this.board.show({ ...frame, before: null });
      this.showRace(frame);
    };
    redraw(byId("rivals"), !whole && view.seat !== view.hider && rivals(frame));
    redraw(byId("track"), whole && track(frame, this.followed, follow));
    byId("board").hidden = isOnlooker(view) && this.followed === null;
    if (this.followed !== null) this.board.show(boardOf(frame, this.followed));
  }

  /**
   * @param {Frame<any>} frame
   * @param {boolean} covered
   */
  surround(frame, covered) {
    const { table } = frame;
    byId("table").dataset.version = String(table.version);
    byId("board").hidden = covered;
    this.onFrame(covered ? null : frame);
    if (frame.view.race && !covered) this.showRace(frame);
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
