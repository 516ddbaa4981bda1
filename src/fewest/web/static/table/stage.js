/** Shows a table's versions one at a time, at a pace that a person can follow. */

import { aside, byId, el, redraw } from "../dom.js";
import { tr } from "../messages.js";
import { standInStatus, toldExit } from "./exits.js";
import { YOU, currentGame, frameOf, isStillIn } from "./frames.js";
import { curtain, headline, result, scoreSheet, uncoverSecret } from "./panels.js";
import { boardOf, isOnlooker, rivals, track } from "./race.js";
import { UnsentKeeper } from "./unsent.js";

/** @import { Board, Frame, Host, Table } from "./types.js" */

const SPECTATOR_PAUSE_MS = 6000;
/** The lines of the page that may have repeated what the last person saw or entered. */
const MESSAGE_LINES = ["news", "toast", "rivals", "track"];

/**
 * The part of a frame that the board shows, as text. A rival's guess in a race does not change it,
 * so the board is not redrawn in the middle of a tap or a drag.
 * @param {Frame<any>} frame
 */
function boardSignature({ game, acting, view, table }) {
  const exits = view.race ? null : table.seats.map(({ out }) => out);
  return JSON.stringify([game, acting, exits, { ...view, race: null }]);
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
  onwardTimer = 0;
  unsent = new UnsentKeeper();

  /**
   * @param {(root: HTMLElement, host: Host) => Board<any>} create Makes the game's board.
   * @param {Host} host
   * @param {(table: Table) => void} again
   * @param {(frame: Frame<any> | null) => void} onFrame Gets null while the curtain is up.
   */
  constructor(create, host, again, onFrame) {
    this.create = create;
    this.host = host;
    this.again = again;
    this.onFrame = onFrame;
    this.board = this.newBoard();
  }

  /** Once it has been replaced, a board can no longer reach the page, even from a timer. */
  newBoard() {
    const root = byId("board");
    return this.create(root, {
      ...this.host,
      send: (move) => root.isConnected && this.host.send(move),
      warn: (text) => root.isConnected && this.host.warn(text),
      say: (text) => root.isConnected && this.host.say(text),
      keep: (unsent) => root.isConnected && this.unsent.keep(unsent),
    });
  }

  /**
   * Leaves nothing of the last person's turn in the page. A hidden board could still be read, and
   * an emptied one could draw again from what it remembers, so the board is replaced.
   */
  wipe() {
    this.board.close?.();
    byId("board").replaceWith(el("div", { id: "board", tabindex: -1 }));
    for (const ghost of document.querySelectorAll(".ghost")) ghost.remove();
    for (const id of MESSAGE_LINES) redraw(byId(id));
    this.board = this.newBoard();
  }

  /** @param {Table} table */
  add(table) {
    const newest = this.waiting.at(-1) ?? this.frame?.table;
    if (newest && table.version <= newest.version && table.seat === newest.seat) return;
    this.waiting.push(table);
    // Someone has given up behind the curtain, which leaves nothing to hide.
    if (table.status === "over" && byId("panel").querySelector(".curtain")) this.paused = false;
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
    if (this.frame && boardSignature(this.frame) === boardSignature(next)) {
      this.frame = next;
      this.surround(next, false);
      this.present(this.status(next), null);
    } else {
      this.expectingOwn = false;
      this.show(next);
      if (next.game < currentGame(table) && !isStillIn(table)) this.goOnSoon(table);
    }
    this.advance();
  }

  /**
   * Nobody need touch a spectator's screen, which may be a projector.
   * @param {Table} table
   */
  goOnSoon(table) {
    const note = aside(tr("The next game follows in a moment."));
    byId("panel").querySelector(".actions")?.before(note);
    uncoverSecret();
    this.onwardTimer = setTimeout(() => this.resume(table, null), SPECTATOR_PAUSE_MS);
  }

  /** @param {Frame<any>} frame */
  status(frame) {
    const { table, names } = frame;
    const out = table.seat !== null && table.seats[table.seat].out;
    if (out) return `${toldExit(YOU, out)} ${tr("The others play on.")}`;
    const text = standInStatus(frame) || this.board.status(frame);
    if (!frame.shared || !frame.acting) return text;
    return tr("{name}: {text}", { name: names[table.seat ?? 0], text });
  }

  /** @param {Frame<any>} frame */
  show(frame) {
    const { table, view, names } = frame;
    const over = frame.game < table.finished.length;
    const changesHands = frame.shared && frame.acting && table.seat !== this.holder;
    const covered = changesHands && this.board.needsCurtain(view);
    // Someone else has the device, even if this step needs no curtain.
    if (changesHands) this.holder = null;
    clearTimeout(this.onwardTimer);
    this.frame = frame;
    this.paused = over || covered;
    this.drawings += 1;
    this.shownAt = performance.now();
    this.host.warn("");
    if (over) this.unsent.finish(frame.game);
    const unsent = over ? {} : this.unsent.follow(frame);
    if (covered) this.wipe();
    this.surround(frame, covered);
    if (covered) {
      const name = names[table.seat ?? 0];
      const lift = () => {
        // The move that came just before the curtain is told to the person whom it concerns.
        if (frame.before) byId("news").textContent = this.board.news(frame);
        this.resume(table, table.seat);
      };
      this.present(tr("{name} is next.", { name }), curtain(name, lift));
      return;
    }
    if (this.followed === null) this.board.show({ ...frame, unsent });
    if (frame.before) byId("news").textContent = this.board.news(frame);
    if (over) {
      const actions = { again: () => this.again(table), onward: () => this.resume(table, null) };
      this.present(headline(frame), result(frame, this.board, actions));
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
      uncoverSecret();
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
    const look = (/** @type {number} */ game) => this.show(frameOf(table, game, null));
    redraw(byId("scores"), scoreSheet(table, open, look, frame.game));
  }

  /**
   * @param {string} status
   * @param {HTMLElement | null} panel
   */
  present(status, panel) {
    const hadFocus = byId("panel").contains(document.activeElement);
    byId("status").textContent = status;
    redraw(byId("panel"), panel);
    const nextFocus = panel ? panel.querySelector("button") : hadFocus ? byId("board") : null;
    nextFocus?.focus({ preventScroll: true });
    uncoverSecret();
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
