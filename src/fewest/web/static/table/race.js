/** How far each player in a race has got. */

import { classes, el } from "../dom.js";
import { tr, trn } from "../messages.js";
import { whyCannotWin } from "./exits.js";

/** @import { Frame, RaceWords, Racer, Seat } from "./types.js" */

const RIVALS_SHOWN = 2;

/** @type {RaceWords} The page puts the game's own words in place of these, if it has any. */
export const raceWords = {
  // Translators: a note beside a racer's name, which may be "You". It counts guesses.
  solved: (moves) => trn("found it in {count}", "found it in {count}", moves),
  unsolved: tr("not found"),
  nobody: tr("Nobody found the secret"),
};

/**
 * Those who found the secret, the quickest first; then those still at it; then those who failed;
 * and last those who cannot win.
 * @param {Racer[]} race
 * @param {Seat[]} seats
 */
function standings(race, seats) {
  const group = (/** @type {Racer} */ { seat, solved, done }) => {
    if (whyCannotWin(seats[seat])) return solved ? 3 : 4;
    return solved ? 0 : done ? 2 : 1;
  };
  return [...race].sort((a, b) => group(a) - group(b) || (a.solved ? a.moves - b.moves : 0));
}

/**
 * @param {Racer} racer
 * @param {Seat} seat
 */
export function progress({ moves, done, solved }, seat) {
  const why = whyCannotWin(seat);
  if (seat.out && why && !solved) return why;
  const unsolved = done
    ? trn("failed after {count} guess", "failed after {count} guesses", moves)
    : trn("{count} guess", "{count} guesses", moves);
  const reached = solved ? raceWords.solved(moves) : unsolved;
  // Translators: joins two notes, as in "found it in 4, but resigned".
  return why ? tr("{reached}, but {why}", { reached, why }) : reached;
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
export function rivals({ view, names, table: { seats } }) {
  const others = standings(view.race, seats).filter(({ seat }) => seat !== view.seat);
  /** @param {Racer} racer */
  function look({ seat, solved, done }) {
    if (whyCannotWin(seats[seat])) return "stopped";
    return solved ? "solved" : done && "stopped";
  }
  const chip = (/** @type {Racer} */ racer) =>
    el(
      "li",
      { class: look(racer) },
      el("bdi", {}, names[racer.seat]),
      el("span", {}, ` ${progress(racer, seats[racer.seat])}`),
    );
  const done = trn("{done} of {count} rival done", "{done} of {count} rivals done", others.length, {
    done: others.filter((racer) => racer.done).length,
  });
  const chips =
    others.length > RIVALS_SHOWN
      ? [others[0].solved && chip(others[0]), el("li", {}, done)]
      : others.map(chip);
  return el("ul", { class: "rivals", "aria-label": tr("Rivals") }, chips);
}

/**
 * A lane for each racer. If the viewer may see the guesses, a lane opens that racer's board.
 * @param {Frame<any>} frame
 * @param {number | null} followed
 * @param {(seat: number | null) => void} follow
 */
export function track({ view, names, table, game }, followed, follow) {
  const order = standings(view.race, table.seats);
  const lanes = order.map((racer) => {
    const { seat, moves, solved, done } = racer;
    const place = order.findIndex((other) => other.moves === moves) + 1;
    const holes = Array.from({ length: view.rows ?? moves }, (_, row) =>
      el("i", { class: classes(row < moves && "used", solved && row === moves - 1 && "hit") }),
    );
    const cannotWin = whyCannotWin(table.seats[seat]) !== "";
    const isPlaced = solved && !cannotWin;
    const content = [
      el("b", { class: "place" }, isPlaced && place),
      el("bdi", {}, names[seat]),
      el("small", {}, progress(racer, table.seats[seat])),
      el("span", { class: "holes", "aria-hidden": true }, holes),
    ];
    const outcome = isPlaced ? "solved" : done && "failed";
    const look = { class: classes("lane", outcome, cannotWin && "unplaced") };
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
  return [
    table.games > 1 && el("h2", {}, tr("Places in game {number} alone", { number: game + 1 })),
    el("ol", { class: "slab track", "aria-label": tr("The race"), "--lanes": lanes.length }, lanes),
  ];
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
