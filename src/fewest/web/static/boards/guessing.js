/** What the boards of the guessing games share. */

import { counted } from "../dom.js";

/** @import { Frame, Host } from "../table/types.js" */

/** @typedef {{move: string, answer: string}} Turn */

/**
 * @typedef {object} GuessingView
 * @property {string} game
 * @property {number | null} seat
 * @property {"hide" | "seek" | "answer" | "over"} phase
 * @property {number} hider
 * @property {string | null} secret
 * @property {Turn[]} history
 * @property {boolean} solved
 * @property {string | null} pending The move that waits for an answer by hand.
 * @property {string | null} truth Its true answer, in the hider's view.
 */

const THINKING_MS = 800;

/** @param {Frame<GuessingView>} frame */
export function seekerName({ view, names }) {
  const own = view.seat !== null && view.seat !== view.hider;
  return names[own ? (view.seat ?? 0) : Number(view.hider === 0)];
}

/**
 * Changes whenever a half-entered move should be thrown away.
 * @param {Frame<GuessingView>} frame
 */
export function momentOf({ game, view }) {
  return [game, view.seat, view.phase, view.history.length].join();
}

/**
 * The turn that this frame adds, if any.
 * @param {Frame<GuessingView>} frame
 */
export function newTurn({ view, before }) {
  return before && view.history.length > before.history.length ? view.history.at(-1) : undefined;
}

/** @param {Frame<GuessingView>} frame */
export function justEnded({ view, before }) {
  return view.phase === "over" && before !== null && before.phase !== "over";
}

/**
 * What a seat scored in a finished game, such as "3 points for you".
 * @param {Frame<GuessingView>} frame
 * @param {number} seat
 */
export function pointsFor({ table, names, game }, seat) {
  const who = names[seat] === "You" ? "you" : names[seat];
  return `${counted(table.finished[game].scores[seat], "point")} for ${who}`;
}

/**
 * Explains a match's points, for a game in which the hider scores one for each guess.
 * @param {Frame<GuessingView>} frame
 */
export function hiderScoring(frame) {
  const { table, view } = frame;
  if (table.games === 1) return "";
  const bonus = view.solved ? "" : ", and one for a secret not found";
  return `The hider scores a point for each guess${bonus}: ${pointsFor(frame, view.hider)}.`;
}

/**
 * Sends an answer given by hand, unless it is known to be wrong.
 * @param {Host} host
 * @param {GuessingView} view
 * @param {string} answer
 * @param {(truth: string) => string} correction
 */
export function answerByHand(host, view, answer, correction) {
  if (answer === view.truth || view.truth === null) host.send(answer);
  else host.warn(`Look again: ${correction(view.truth)}`);
}

/**
 * The parts of a board that differ only in their words.
 * @template {GuessingView} View
 * @param {object} words
 * @param {(view: View) => {hide: string, seek: string, answer: string}} words.tasks
 * @param {(view: View, move: string) => string} words.move
 * @param {(view: View, turn: Turn) => string} words.answer
 */
export function guessingTexts(words) {
  return {
    /** @param {Frame<View>} frame */
    status(frame) {
      const { view, names, table } = frame;
      if (frame.acting && view.phase !== "over") return words.tasks(view)[view.phase];
      const doing = { hide: "hiding a secret", seek: "thinking", answer: "answering", over: "" };
      if (table.to_move.length > 1) return `${table.to_move.length} racers are still guessing…`;
      return `${names[table.to_move[0]]} is ${doing[view.phase]}…`;
    },
    /** @param {Frame<View>} frame */
    news(frame) {
      const { view } = frame;
      const turn = newTurn(frame);
      if (view.pending) return `${seekerName(frame)}: ${words.move(view, view.pending)}.`;
      return turn
        ? `${seekerName(frame)}: ${words.move(view, turn.move)}. ${words.answer(view, turn)}.`
        : "";
    },
    /**
     * @param {View} before
     * @param {View} after
     */
    pace(before, after) {
      const asked = after.pending !== null || after.history.length > before.history.length;
      return asked && before.pending === null ? THINKING_MS : 0;
    },
    needsCurtain: () => true,
    progress: (/** @type {View} */ view) => view.history,
  };
}
