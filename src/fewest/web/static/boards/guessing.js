/** What the boards of the guessing games share. */

import { tr, trn } from "../messages.js";
import { YOU } from "../table/frames.js";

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

/** @type {Record<string, (name: string) => string>} By phase. */
const AWAITED = {
  hide: (name) => tr("{name} is hiding a secret…", { name }),
  seek: (name) => tr("{name} is thinking…", { name }),
  answer: (name) => tr("{name} is answering…", { name }),
};

/** @param {Frame<GuessingView>} frame */
export function seekerName({ view, names }) {
  const own = view.seat !== null && view.seat !== view.hider;
  return names[own ? (view.seat ?? 0) : Number(view.hider === 0)];
}

/**
 * Whether the seeker is the viewer, who needs other sentences than a named player.
 * @param {Frame<GuessingView>} frame
 */
export const seekerIsYou = (frame) => seekerName(frame) === YOU;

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
  const [name, points] = [names[seat], table.finished[game].scores[seat]];
  return name === YOU
    ? trn("{count} point for you", "{count} points for you", points)
    : trn("{count} point for {name}", "{count} points for {name}", points, { name });
}

/**
 * Explains a match's points, for a game in which the hider scores one for each guess.
 * @param {Frame<GuessingView>} frame
 */
export function hiderScoring(frame) {
  const { table, view } = frame;
  if (table.games === 1) return "";
  const values = { points: pointsFor(frame, view.hider) };
  // Translators: {points} is such as "3 points for you".
  if (view.solved) return tr("The hider scores a point for each guess: {points}.", values);
  return tr(
    "The hider scores a point for each guess, and one for a secret not found: {points}.",
    values,
  );
}

/**
 * Sends an answer given by hand, unless it is known to be wrong.
 * @param {Host} host
 * @param {GuessingView} view
 * @param {string} answer
 * @param {(truth: string) => string} correction The whole warning, which gives the true answer.
 */
export function answerByHand(host, view, answer, correction) {
  if (answer === view.truth || view.truth === null) host.send(answer);
  else host.warn(correction(view.truth));
}

/**
 * The parts of a board that differ only in their words.
 * @template {GuessingView} View
 * @param {object} words
 * @param {(view: View) => {hide: string, seek: string, answer: string}} words.tasks
 * @param {(view: View, move: string) => string} words.move Reads a move aloud, with no full stop.
 * @param {(view: View, turn: Turn) => string} words.answer Likewise its answer.
 */
export function guessingTexts(words) {
  return {
    /** @param {Frame<View>} frame */
    status(frame) {
      const { view, names, table } = frame;
      if (frame.acting && view.phase !== "over") return words.tasks(view)[view.phase];
      const racers = table.to_move.length;
      if (racers <= 1) return AWAITED[view.phase]?.(names[table.to_move[0]]) ?? "";
      return trn("{count} racer is still guessing…", "{count} racers are still guessing…", racers);
    },
    /** @param {Frame<View>} frame */
    news(frame) {
      const { view } = frame;
      const [name, turn] = [seekerName(frame), newTurn(frame)];
      if (view.pending)
        return tr("{name}: {move}.", { name, move: words.move(view, view.pending) });
      if (!turn) return "";
      const [move, answer] = [words.move(view, turn.move), words.answer(view, turn)];
      return tr("{name}: {move}. {answer}.", { name, move, answer });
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
