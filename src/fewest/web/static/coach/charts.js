/** The charts and figures of a review, in any game. */

import { classes, el, svg } from "../dom.js";
import { LANGUAGE, clauses, decimal, labelled, percentage, tr, trParts, trc } from "../messages.js";

// British English would write a million as "1m".
const SHORT = new Intl.NumberFormat(LANGUAGE, { notation: "compact", maximumSignificantDigits: 3 });
const short = (/** @type {number} */ count) =>
  count < 10_000 ? String(count) : SHORT.format(count);

/** @type {Record<string, string>} */
const TAGS = {
  Best: trc("grade of a move", "Best"),
  Good: trc("grade of a move", "Good"),
  Unclear: trc("grade of a move", "Unclear"),
  Inaccuracy: trc("grade of a move", "Inaccuracy"),
  Mistake: trc("grade of a move", "Mistake"),
  Gamble: trc("grade of a move", "Gamble"),
  Lucky: trc("luck of a move", "Lucky"),
  Unlucky: trc("luck of a move", "Unlucky"),
};

/** The mark that goes before an estimated figure. */
export const about = (/** @type {boolean} */ isExact) => (isExact ? "" : "≈ ");

/**
 * Writes a loss, a luck or a par in the way that the game's coach asks for.
 * @param {import("./types.js").Figures} style
 * @param {number} value
 */
export function amount({ factor, decimals, unit }, value, signed = false) {
  const shown = Math.abs(factor * value);
  const size = unit === "%" ? percentage(shown / 100, decimals) : decimal(shown, decimals) + unit;
  return signed && /[1-9]/.test(size) ? (value < 0 ? "−" : "+") + size : size;
}

/** @param {number | null} accuracy */
export function accuracyRing(accuracy, isExact = true) {
  if (accuracy === null) return null;
  const circle = { cx: 20, cy: 20, r: 17.5, pathLength: 100 };
  const share = el("b", {}, percentage(Math.round(accuracy) / 100));
  return el(
    "div",
    { class: "ring" },
    svg(
      "svg",
      { viewBox: "0 0 40 40", "aria-hidden": true },
      svg("circle", circle),
      svg("circle", { ...circle, "stroke-dasharray": `${accuracy} 100` }),
    ),
    el("p", {}, about(isExact), trParts("{share} accuracy", { share })),
  );
}

/**
 * A bar for the start and for each move, on a logarithmic scale: equal drops tell equally much.
 * @param {number[]} counts
 */
export function shrinking(counts) {
  const bars = counts.map((count, move) =>
    el(
      "div",
      { "--height": Math.log(count) / Math.log(Math.max(2, counts[0])) },
      el("b", {}, short(count)),
      el("span", { class: "column-bar" }),
      el("small", {}, move || trc("before the first move", "Start")),
    ),
  );
  const label = tr("Still possible, move by move: {counts}", { counts: counts.join(", ") });
  return el("div", { class: "shrinking", role: "img", "aria-label": label, tabindex: 0 }, bars);
}

/**
 * One bar, cut where the move's answers would cut the possibilities.
 * @param {Record<string, number>} sizes By answer.
 * @param {(answer: string) => string} nameOf
 * @param {string | null} given The group that the real answer left.
 * @param {boolean} isExact
 */
export function splitBar(sizes, nameOf, given, isExact) {
  const mark = about(isExact);
  const groups = Object.entries(sizes).sort((a, b) => b[1] - a[1]);
  const total = groups.reduce((sum, [, size]) => sum + size, 0);
  const parts = groups.map(([answer, size]) => {
    const fits = size / total > 0.035 * (mark.length + short(size).length + 0.6);
    return el(
      "span",
      {
        class: classes(answer === given && "given"),
        title: labelled(nameOf(answer), mark + size),
        "--part": size / total,
      },
      fits && mark + short(size),
    );
  });
  const label = clauses(groups.map(([answer, size]) => labelled(nameOf(answer), mark + size)));
  const shape = { class: "split", role: "img", "aria-label": label, "--groups": parts.length };
  return el("div", shape, parts);
}

/** @param {[string, string | number | false][]} pairs Those whose value is false are left out. */
export function figures(pairs) {
  const entries = pairs.map(
    ([name, value]) => value !== false && el("div", {}, el("dt", {}, name), el("dd", {}, value)),
  );
  return el("dl", { class: "figures" }, entries);
}

/**
 * What a move's card shows while it is closed.
 * @param {number} number
 * @param {HTMLElement} move
 * @param {string} grade As the API gives it.
 * @param {string} remark
 * @param {string | null} [fortune]
 */
export function moveTop(number, move, grade, remark, fortune) {
  const tags = [
    el("span", { class: "tag", "data-grade": grade }, TAGS[grade] ?? grade),
    fortune && el("span", { class: "tag" }, TAGS[fortune] ?? fortune),
  ];
  return [
    el("b", { class: "move-number" }, number),
    move,
    el("span", { class: "tags" }, tags),
    el("span", { class: "remark" }, remark),
  ];
}
