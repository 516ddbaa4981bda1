/** The coach's drawings for the Sorting game. */

import { fact, isBigger, isQuestion, spaced } from "./board.js";
import { captioned, el, svg } from "/static/dom.js";
import { anyOf, labelled, tr, trc, trn } from "/static/messages.js";

/** @import { Turn } from "/static/boards/guessing.js" */

export const [ACROSS, DOWN, TOKEN] = [52, 54, 36];

/** @param {number} count */
export const secrets = (count) => trn("{count} order", "{count} orders", count);

export const captions = {
  shrinking: tr("The orders still possible after each move."),
  split: tr("How the answers would split the orders. The marked group is what this answer left."),
};

/** @type {Record<string, string>} */
const VERDICTS = { right: trc("a statement", "right"), wrong: trc("a statement", "wrong") };

const written = (/** @type {string} */ text) => el("span", { class: "drawn written" }, text);

/**
 * @param {unknown} _
 * @param {string} text
 */
export const move = (_, text) => written(isQuestion(text) ? anyOf([...text]) : spaced(text));

/**
 * @param {unknown} _
 * @param {Turn} played
 */
export const turn = (_, played) =>
  written(
    isQuestion(played.move) ? fact(played) : labelled(spaced(played.move), VERDICTS[played.answer]),
  );

/**
 * @param {unknown} _
 * @param {string} answer
 */
export const group = (_, answer) => VERDICTS[answer] ?? isBigger(answer);

/**
 * Puts each column on a level above all that it is known to beat, near those that it touches.
 * @param {Record<string, string[]>} below
 */
export function arrange(below) {
  const letters = Object.keys(below);
  /** @type {(letter: string) => number} */
  const height = (letter) => Math.max(-1, ...below[letter].map(height)) + 1;
  const above = (/** @type {string} */ letter) =>
    letters.filter((other) => below[other].includes(letter));
  // A column with nothing under it sits just below the lowest bigger one, to keep lines short.
  const level = (/** @type {string} */ letter) =>
    below[letter].length || !above(letter).length
      ? height(letter)
      : Math.min(...above(letter).map(height)) - 1;
  /** @type {Record<string, number>} */
  const across = {};
  let next = 0;
  /** @param {string} letter */
  function place(letter) {
    if (letter in across) return;
    below[letter].forEach(place);
    const under = below[letter].map((lower) => across[lower]);
    let wanted = under.length ? under.reduce((sum, x) => sum + x) / under.length : next;
    const isTaken = (/** @type {string} */ other) =>
      Math.abs(across[other] - wanted) < 0.9 && level(other) === level(letter);
    /** Whether a line passes through a column, where this one is that column or the line's top. */
    function isCrossed() {
      const at = { ...across, [letter]: wanted };
      /** @type {(upper: string, lower: string, other: string) => boolean} */
      const passes = (upper, lower, other) => {
        const way = (level(other) - level(lower)) / (level(upper) - level(lower));
        const gap = Math.abs(at[lower] + way * (at[upper] - at[lower]) - at[other]);
        return [upper, other].includes(letter) && way > 0 && way < 1 && gap < 0.45;
      };
      const placed = Object.keys(at);
      return placed.some((upper) =>
        below[upper].some((lower) => placed.some((other) => passes(upper, lower, other))),
      );
    }
    const isBlocked = () => Object.keys(across).some(isTaken) || isCrossed();
    for (let tries = 0; tries < 20 && isBlocked(); tries++) wanted += 0.5;
    across[letter] = wanted;
    next = Math.max(next, wanted + 1);
  }
  [...letters].sort((a, b) => height(b) - height(a)).forEach(place);
  const top = Math.max(...letters.map(level));
  return Object.fromEntries(
    letters.map((letter) => [
      letter,
      [(across[letter] + 0.5) * ACROSS, (top - level(letter) + 0.5) * DOWN],
    ]),
  );
}

/**
 * The known order as a diagram: a line runs down from the bigger column.
 * @param {unknown} _
 * @param {{below: Record<string, string[]>}} known
 */
export function picture(_, { below }) {
  const spots = arrange(below);
  const pairs = Object.entries(below).flatMap(([bigger, lower]) =>
    lower.map((smaller) => [bigger, smaller]),
  );
  const lines = pairs.map(([bigger, smaller]) =>
    svg("path", { d: `M${spots[bigger]}L${spots[smaller]}` }),
  );
  const tokens = Object.entries(spots).map(([letter, [x, y]]) =>
    svg("use", {
      href: `#peg-${letter}`,
      x: x - TOKEN / 2,
      y: y - TOKEN / 2,
      width: TOKEN,
      height: TOKEN,
    }),
  );
  const [width, height] = [ACROSS, DOWN].map(
    (step, axis) => Math.max(...Object.values(spots).map((spot) => spot[axis])) + step / 2,
  );
  const facts = pairs.map(([bigger, smaller]) =>
    tr("{bigger} is bigger than {smaller}", { bigger, smaller }),
  );
  const label = facts.join(", ") || tr("Nothing is known");
  const frame = { viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": label };
  const diagram = svg("svg", frame, lines, tokens);
  const caption = tr("The known order. A line runs down from the bigger column.");
  return captioned(el("div", { class: "paper known-order" }, diagram), caption);
}
