/** Hints during play, one step at a time, and the warning before a guess that cannot be right. */

import { explain, importFromGame, request } from "../api.js";
import { tool } from "../boards/controls.js";
import { aside, button, byId, el, list, redraw } from "../dom.js";
import { tr } from "../messages.js";
import { keep, recall } from "../people/stored-lists.js";
import { noteOn } from "./note.js";

/** @import { Frame } from "../table/types.js" */

const NEXT_STEP = [tr("What is left?"), tr("Tell me a fact"), tr("Show me the move")];

export class Hints {
  /** @type {Frame<any> | null} */
  frame = null;
  /** @type {(string | HTMLElement)[]} */
  given = [];
  moment = "";
  isWarm = false;
  /** The move that was warned against, and is played if it is submitted again. */
  warned = "";
  warnings = recall("coach").includes("warn");
  button = byId("hint");
  panel = el("section", {
    class: "hints callout",
    "aria-label": tr("Hints"),
    hidden: true,
    tabindex: -1,
  });

  /**
   * @param {import("../table/types.js").Host} host
   * @param {() => import("../table/types.js").Board<any>} board Gives the board that is on show.
   */
  constructor(host, board) {
    this.board = board;
    this.host = host;
    this.button.addEventListener("click", () => this.toggle());
    byId("board").before(this.panel);
  }

  /** Gets the solver ready, well before the first hint or the review. */
  warm() {
    this.isWarm = true;
    const board = { options: this.frame?.view.options };
    request(`/api/coach/warm/${document.body.dataset.game}`, board).catch(() => {});
  }

  get isOffered() {
    const { frame } = this;
    return Boolean(
      frame?.acting && frame.table.hints_allowed && !["hide", "answer"].includes(frame.view.phase),
    );
  }

  /** @param {Frame<any> | null} frame Null while the board is covered. */
  follow(frame) {
    this.frame = frame;
    const moment = JSON.stringify(
      frame && [frame.game, frame.view.seat, this.board().progress?.(frame.view) ?? frame.view],
    );
    this.button.hidden = !frame?.table.hints_allowed || frame.table.seat === null;
    this.button.toggleAttribute("disabled", !this.isOffered);
    if (frame && frame.table.seat !== null && !this.isWarm) this.warm();
    if (moment === this.moment) return;
    [this.moment, this.given, this.warned] = [moment, [], ""];
    this.toggle(false);
  }

  toggle(open = this.panel.hidden) {
    this.panel.hidden = !open;
    this.button.ariaExpanded = String(Boolean(open));
    // On a shared device, a closed panel must not keep the last player's hints.
    if (!open) return redraw(this.panel);
    this.draw();
    this.panel.querySelector("button")?.focus();
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  ask(route, body) {
    const { id, version, seat } = this.frame?.table ?? {};
    return request(`/api/coach/tables/${id}/${route}`, { version, seat, ...body });
  }

  /**
   * @param {string} move
   * @param {string | undefined} note
   */
  async advised(move, note) {
    const drawn = (await importFromGame("coach.js")).move(this.frame?.view, move);
    const play = () => this.host.send((this.warned = move));
    return el(
      "div",
      { class: "advised" },
      drawn,
      button("play-hint", tr("Play it"), play),
      note && noteOn(move, note),
    );
  }

  async step() {
    const { moment } = this;
    try {
      const [count, fact, move, note] = await this.ask("hints", {
        step: Math.min(3, this.given.length + 1),
      });
      const drawn = move ? await this.advised(move, note) : null;
      if (moment !== this.moment) return;
      this.given = [count, fact, drawn].filter(Boolean);
      this.draw();
      const spoken = drawn?.querySelector("[data-spoken]")?.textContent ?? move;
      byId("news").textContent = [count, fact, spoken].filter(Boolean).at(-1);
    } catch (error) {
      if (moment === this.moment) this.host.warn(explain(error));
    }
  }

  draw() {
    const next = NEXT_STEP[this.given.length];
    const box = el("input", { type: "checkbox", checked: this.warnings, "data-key": "warnings" });
    box.addEventListener("change", () => {
      this.warnings = box.checked;
      keep("coach", box.checked ? ["warn"] : []);
    });
    redraw(
      this.panel,
      this.given.length > 0 && list("ol", { class: "bare" }, this.given),
      el(
        "div",
        { class: "actions" },
        next && button("step", next, () => this.step(), "primary"),
        tool("close", tr("Close the hints"), () => this.toggle(false)),
      ),
      this.given.length === 0 && [
        this.frame?.view.history &&
          el("label", {}, box, tr("Warn me when a move ignores earlier answers")),
        aside(tr("Hints and warnings are recorded on the game.")),
      ],
    );
  }

  /**
   * Whether to send the move now. If the coach cannot be reached, the game goes on without it.
   * @param {string} move
   */
  async approves(move) {
    if (!this.warnings || !this.isOffered || !this.frame?.view.history || move === this.warned)
      return true;
    const { moment } = this;
    const warning = await this.ask("warnings", { move }).catch(() => null);
    if (moment !== this.moment) return false;
    if (!warning) return true;
    this.warned = move;
    this.host.warn([warning, tr("Submit it again to play it anyway.")].join(" "));
    return false;
  }
}
