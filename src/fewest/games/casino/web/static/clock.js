/** The clock of a response window, and the pass that the page makes for a player. */

import { request } from "/static/api.js";
import { el } from "/static/dom.js";
import { tr, trn } from "/static/messages.js";
import { choicesIn } from "./narration.js";

/** @import { Frame, Host } from "/static/table/types.js" */
/** @import { CasinoView } from "./narration.js" */

const EMPTY_WINDOW_MS = 1000;
const TICK_MS = 100;
// A longer gap between ticks means that the page was asleep, and that time does not count.
const LONGEST_TICK_MS = 1000;
const READING_MATTER = "dialog[open], .hints:not([hidden])";

/**
 * Whether the player can take their time without keeping anyone waiting or losing on the clock.
 * @param {Frame<CasinoView>} frame
 */
function isUnhurried({ table: { seats, options } }) {
  return !options?.clock && Boolean(seats?.every(({ mine, level, out }) => mine || level || out));
}

/** @param {HTMLElement} fill @param {number} seconds */
function bar(fill, seconds) {
  const label = trn("{count} second to respond", "{count} seconds to respond", seconds);
  return el("div", { class: "clock", role: "timer", "aria-label": label }, fill);
}

/**
 * Among people the server times each window, and this only shows the time. A player who is alone
 * with computers asks the server to wait, and this counts the seconds in which they could respond.
 */
export class WindowClock {
  /** @type {Frame<CasinoView> | null} */
  frame = null;
  /** @type {"no" | "asked" | "granted"} The state of our request to time the windows here. */
  permission = "no";
  /** Changes whenever the clock starts afresh: at each play, claim and dispute, but at no pass. */
  round = "";
  spentMs = 0;
  ticker = 0;
  passer = 0;
  fill = el("span");
  note = el("p", { class: "paused" });

  /**
   * @param {HTMLElement} root
   * @param {Host} host
   * @param {() => void} redraw
   */
  constructor(root, host, redraw) {
    this.root = root;
    this.host = host;
    this.redraw = redraw;
  }

  get isSelfTimed() {
    const stated = this.frame?.table.self_timed;
    return stated === true || (stated === false && this.permission === "granted");
  }

  /** Why the clock stands still, or nothing while it runs. */
  get pause() {
    if (document.hidden || document.querySelector(READING_MATTER))
      return tr("The clock waits while you read.");
    if (!this.isSelfTimed) return "";
    if (this.root.querySelector(".verdict")) return tr("The clock waits while the ruling is open.");
    return this.root.querySelector(".record[open]")
      ? tr("The clock waits while the moves are open.")
      : "";
  }

  /** @param {Frame<CasinoView>} frame */
  follow(frame) {
    const { table, view, game, acting } = (this.frame = frame);
    this.stop();
    if (table.self_timed === false && acting && this.permission === "no") this.ask(table.id);
    const round = [game, view.log.filter(({ move }) => move !== "pass").length].join();
    if (round !== this.round || !view.window) [this.round, this.spentMs] = [round, 0];
    // A player who keeps nobody waiting may take their time over an argument.
    if (!acting || !view.window || view.window.argument) return;
    const { claim, dispute } = choicesIn(view);
    if (!claim && !dispute) this.passSoon(isUnhurried(frame));
    if (this.isSelfTimed) this.count(view.window.seconds * 1000);
  }

  stop() {
    clearInterval(this.ticker);
    clearTimeout(this.passer);
  }

  /** @param {string} id */
  async ask(id) {
    this.permission = "asked";
    const table = await request(`/api/tables/${id}/self-timing`, {}, "PUT").catch(() => null);
    // After a failure the server goes on timing the windows, and the next turn asks again.
    this.permission = table?.self_timed ? "granted" : "no";
    if (!table || !this.frame?.view.window || !this.root.isConnected) return;
    this.follow(this.frame);
    this.redraw();
  }

  pass() {
    this.stop();
    this.host.send("pass");
  }

  /** @param {boolean} waitsForReader */
  passSoon(waitsForReader) {
    const end = () => (waitsForReader && this.pause ? this.passSoon(true) : this.pass());
    this.passer = setTimeout(end, EMPTY_WINDOW_MS);
  }

  /** @param {number} allowedMs */
  count(allowedMs) {
    let last = performance.now();
    const show = () => {
      this.note.textContent = this.pause;
      this.fill.style.setProperty("--left", String(Math.max(0, 1 - this.spentMs / allowedMs)));
    };
    show();
    this.ticker = setInterval(() => {
      const now = performance.now();
      if (!this.pause && now - last < LONGEST_TICK_MS) this.spentMs += now - last;
      last = now;
      show();
      if (this.spentMs >= allowedMs && !this.pause) this.pass();
    }, TICK_MS);
  }

  /** What to show at the top of the response window. */
  parts() {
    if (!this.frame?.view.window) return [];
    const { table, acting } = this.frame;
    const { seconds } = this.frame.view.window;
    if (this.isSelfTimed)
      return acting && this.frame.view.phase === "respond"
        ? [bar(this.fill, seconds), this.note]
        : [];
    if (table.seconds_left === null) return [];
    const gone = seconds - table.seconds_left + (performance.now() - table.arrived) / 1000;
    const timing = { class: "running", "--seconds": `${seconds}s`, "--gone": `${-gone}s` };
    return [bar(el("span", timing), seconds)];
  }
}
