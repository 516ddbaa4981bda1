/**
 * The coach's drawings for a guessing game that has no coach.js. They show the game's notation, and
 * are served at the address that its coach.js would have.
 */

import { request } from "../api.js";
import { button, captioned, el, svg } from "../dom.js";
import { tr, trn } from "../messages.js";

/** @import { GuessingView, Turn } from "../boards/guessing.js" */

/** @param {number} count */
export const secrets = (count) => trn("{count} secret", "{count} secrets", count);

export const captions = {
  shrinking: tr("The secrets still possible after each move."),
  split: tr("How the answers would split the secrets. The marked group is what this answer left."),
};

/**
 * @param {GuessingView} _view
 * @param {string} text
 */
export const move = (_view, text) => el("div", { class: "drawn notation" }, el("b", {}, text));

/**
 * @param {GuessingView} view
 * @param {Turn} played
 */
export function turn(view, played) {
  const drawn = move(view, played.move);
  drawn.append(" ", el("span", {}, played.answer));
  return drawn;
}

/**
 * @param {GuessingView} _view
 * @param {string} answer
 */
export const group = (_view, answer) => answer;

/**
 * A strip of all the secrets in their order, on which those that are still possible are marked.
 * @param {GuessingView} _view
 * @param {{count: number, ends: [string, string], runs: [number, number][]}} known
 */
export function picture(_view, { count, ends, runs }) {
  const marks = runs.map(([x, width]) => svg("rect", { x, width, height: 1 }));
  const shape = { viewBox: `0 0 ${count} 1`, preserveAspectRatio: "none", "aria-hidden": true };
  const [lowest, highest] = ends.map((secret) => el("b", {}, secret));
  return captioned(
    el("div", { class: "secret-strip" }, lowest, svg("svg", shape, marks), highest),
    tr("All the secrets in order. Those that fit the answers so far are marked."),
  );
}

/**
 * A button for each answer that the pending move can get, since the game's board may have none.
 * @param {GuessingView & {options: object}} view
 * @param {(answer: string) => void} send
 */
export async function answerButtons(view, send) {
  const { game, options, pending } = view;
  /** @type {string[]} */
  const answers = await request("/api/coach/answers", { game, options, move: pending });
  const buttons = answers.map((answer) => button(`answer-${answer}`, answer, () => send(answer)));
  return [
    move(view, pending ?? ""),
    el("div", { class: "answer-choices", role: "group", "aria-label": tr("Answers") }, buttons),
  ];
}
