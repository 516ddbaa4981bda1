/** How far each breaker in a race has got. */

import { classes, counted, el } from "../dom.js";
import { EXITS } from "./exits.js";

/** @import { Frame, Racer } from "./types.js" */

const RIVALS_SHOWN = 2;

/**
 * Those who broke the code, the quickest first; then those still at it; then the rest.
 * @param {Racer[]} race
 */
function standings(race) {
  const group = (/** @type {Racer} */ racer) => (racer.solved ? 0 : racer.done ? 2 : 1);
  return [...race].sort((a, b) => group(a) - group(b) || (a.solved ? a.moves - b.moves : 0));
}

/** @param {Racer} racer */
export function progress({ moves, done, solved }) {
  const guesses = counted(moves, "guess", "guesses");
  return solved ? `broke it in ${moves}` : done ? `failed after ${guesses}` : guesses;
}

/**
 * Whether the race is all there is to show, since this viewer has no board in it.
 * @param {any} view
 */
export function isOnlooker(view) {
  return Boolean(view.race) && view.phase !== "hide" && [null, view.hider].includes(view.seat);
}

/**
 * One line above a racer's own board.
 * @param {Frame<any>} frame
 */
export function rivals({ view, names }) {
  const others = standings(view.race).filter(({ seat }) => seat !== view.seat);
  const chip = (/** @type {Racer} */ racer) =>
    el(
      "li",
      { class: classes(racer.solved && "solved") },
      el("bdi", {}, names[racer.seat]),
      ` ${progress(racer)}`,
    );
  const done = `${others.filter((racer) => racer.done).length} of ${others.length} rivals done`;
  const chips =
    others.length > RIVALS_SHOWN
      ? [others[0].solved && chip(others[0]), el("li", {}, done)]
      : others.map(chip);
  return el("ul", { class: "rivals", "aria-label": "Rivals" }, chips);
}

/**
 * Every lane. Where the guesses may be seen, a lane opens its racer's board.
 * @param {Frame<any>} frame
 * @param {number | null} followed
 * @param {(seat: number | null) => void} follow
 */
export function track({ view, names, table }, followed, follow) {
  const order = standings(view.race);
  const lanes = order.map((racer) => {
    const { seat, moves, solved, done } = racer;
    const place = order.findIndex((other) => other.moves === moves) + 1;
    const holes = Array.from({ length: view.rows }, (_, row) =>
      el("i", { class: classes(row < moves && "used", solved && row === moves - 1 && "hit") }),
    );
    const out = table.seats[seat].out;
    const content = [
      el("b", { class: "place" }, solved && place),
      el("bdi", {}, names[seat]),
      el("small", {}, out && !solved ? EXITS[out] : progress(racer)),
      el("span", { class: "holes", "aria-hidden": true }, holes),
    ];
    const look = { class: classes("lane", solved && "solved", done && !solved && "failed") };
    const opens = {
      "aria-pressed": seat === followed,
      "data-key": `lane-${seat}`,
      onclick: () => follow(seat === followed ? null : seat),
    };
    const lane = racer.history
      ? el("button", { ...look, ...opens }, content)
      : el("div", look, content);
    return el("li", {}, lane);
  });
  return el(
    "ol",
    { class: "slab track", "aria-label": "The race", "--lanes": lanes.length },
    lanes,
  );
}

/**
 * The frame as the followed racer sees it.
 * @param {Frame<any>} frame
 * @param {number} seat
 */
export function boardOf(frame, seat) {
  const racer = frame.view.race.find((/** @type {Racer} */ one) => one.seat === seat);
  const view = { ...frame.view, seat, history: racer.history, solved: racer.solved };
  return { ...frame, view, before: null };
}
