/** Shows a scene of a lesson or a puzzle: the game's real board, with the remarks and choices. */

import { button, byId, el, redraw } from "../dom.js";
import { tr, trn } from "../messages.js";
import { routeKeys } from "../table/keyboard.js";
import { standaloneFrame, warn } from "../table/standalone-board.js";
import { artist, prose } from "./prose.js";

/** @import { Child } from "../dom.js" */
/** @import { Artist } from "../coach/types.js" */
/** @import { Board, Frame } from "../table/types.js" */

/** @typedef {{move: string, label: string, sizes: number[]}} Choice */
/** @typedef {{left: number, picture: any}} Figure */
/**
 * @typedef {object} Scene
 * @property {any} view
 * @property {"open" | "slipped" | "passed" | "failed"} state
 * @property {string} remark
 * @property {boolean} on_board
 * @property {Choice[]} choices
 * @property {Figure | null} figure
 * @property {string[][]} pairings
 * @property {string | null} tip
 * @property {string | null} model
 */

/** @param {Scene} scene */
export const isOpen = ({ state }) => state === "open" || state === "slipped";

/**
 * @param {Artist} artist
 * @param {any} view
 * @param {Figure} figure
 */
export function drawnFigure(artist, view, { left, picture }) {
  // Translators: {secrets} is such as "12 codes" or "1 order".
  const count = trn("{secrets} left", "{secrets} left", left, { secrets: artist.secrets(left) });
  return [el("p", { class: "figure-title" }, count), artist.picture(view, picture)];
}

/**
 * A bar for each group that a move would leave. The first of the largest shows its size.
 * @param {number[]} sizes
 * @param {number} tallest
 */
function groupBars(sizes, tallest) {
  const largest = sizes.indexOf(Math.max(...sizes));
  const bars = sizes.map((size, place) =>
    el("span", { "--height": size / tallest, "data-size": place === largest && size }),
  );
  const label = tr("Groups of {sizes}", { sizes: sizes.join(", ") });
  return el("span", { class: "groups", role: "img", "aria-label": label }, bars);
}

export class SceneView {
  /** @type {Frame<any> | null} */
  frame = null;

  /**
   * @param {string} id
   * @param {Board<any>} board
   * @param {(move: string) => void} send
   */
  constructor(id, board, send) {
    this.id = id;
    this.board = board;
    this.send = send;
    routeKeys((key) => Boolean(this.frame?.acting) && board.press(key));
  }

  /**
   * @param {Scene} scene
   * @param {number} round
   * @param {{title: string, more: Child[], actions: Child[]} | null} ending
   */
  async show(scene, round, ending) {
    const { view, figure } = scene;
    const evidence = artist?.evidence?.(scene) ?? [];
    const before = this.frame?.game === round ? this.frame.view : null;
    const acting = isOpen(scene) && scene.on_board;
    this.frame = standaloneFrame(view, { id: this.id, round, acting, before });
    warn("");
    this.remark(ending ? "" : scene.remark, scene.state, ending ? [] : evidence);
    const choices = this.choices(scene);
    redraw(byId("offers"), scene.on_board && choices);
    redraw(byId("figure"), artist && figure && drawnFigure(artist, view, figure));
    if (scene.state === "slipped") this.board.handBack?.();
    this.board.show(this.frame);
    byId("news").textContent = before ? this.board.news(this.frame) : "";
    byId("study").dataset.state = scene.state;
    if (!ending) return redraw(byId("panel"), !scene.on_board && choices);
    const panel = el(
      "section",
      { class: `result ${scene.state}`, "aria-labelledby": "verdict" },
      el("h2", { id: "verdict" }, ending.title),
      scene.remark && el("p", { id: "why" }, prose(view, scene.remark)),
      ...ending.more,
      el("div", { class: "actions" }, ...ending.actions),
    );
    redraw(byId("panel"), panel);
    if (evidence.length)
      byId("figure").append(el("p", { class: "figure-title" }, artist?.evidenceTitle), ...evidence);
    const onward = /** @type {HTMLElement | null} */ (panel.querySelector(".primary"));
    if (scene.remark) onward?.setAttribute("aria-describedby", "why");
    onward?.focus({ preventScroll: true });
  }

  /**
   * Gives back a move that the server refused, with the reason.
   * @param {string} reason
   */
  refuse(reason) {
    this.board.handBack?.();
    if (this.frame) this.board.show(this.frame);
    warn("");
    this.remark(reason, "slipped");
  }

  /**
   * @param {string} text
   * @param {string} tone
   * @param {HTMLElement[]} buttons
   */
  remark(text, tone, buttons = []) {
    const words = el("p", {}, prose(this.frame?.view, text));
    redraw(byId("remark"), text !== "" && el("div", { class: `bubble ${tone}` }, words, buttons));
  }

  /** @param {Scene} scene */
  choices({ view, choices, on_board: onBoard }) {
    const tallest = Math.max(...choices.flatMap(({ sizes }) => sizes));
    const buttons = choices.map(({ move, label, sizes }) => {
      const content = [...prose(view, label), sizes.length > 0 && groupBars(sizes, tallest)];
      return button(`choice-${move}`, content, () => this.send(move));
    });
    const group = { role: "group", "aria-label": tr("Choices") };
    const look = onBoard ? "offers" : "dock quiz";
    return buttons.length > 0 && el("div", { ...group, class: look }, buttons);
  }
}
