/** Measurements against n, beside the curve that a card claims. */

import { captioned, el, svg } from "/static/dom.js";
import { clauses, decimal, labelled, tr, trn } from "/static/messages.js";

/**
 * @typedef {object} Plot
 * @property {string} measure
 * @property {string} input
 * @property {number[]} sizes
 * @property {number[]} values
 * @property {{label: string, meets_at: number, values: number[]} | null} claim
 */

const [LEFT, TOP, WIDTH, HEIGHT] = [40, 10, 256, 140];
const N_STEP = 64;
/** A claim far above the measurements runs off the top, so that they are not pressed flat. */
const HEADROOM = 2.5;

/** @type {Record<string, string>} */
const MEASURES = {
  steps: tr("Measured steps"),
  "extra memory": tr("Measured extra memory"),
  "open calls": tr("Measured open calls"),
};
/** @type {Record<string, string>} */
const INPUTS = {
  sorted: tr("n keys, in sorted order"),
  reversed: tr("n keys, in reversed order"),
  random: tr("n keys, in random order"),
  "middle-first": tr("n keys, in middle-first order"),
  "evenly splitting": tr("n keys, in evenly splitting order"),
};

/** @param {number} value */
const brief = (value) =>
  // Translators: A number on a plot's axis, such as 20k for 20,000. There is room for few letters.
  value < 1000 ? value : tr("{thousands}k", { thousands: value / 1000 });

/**
 * Round numbers from 0 to just past the top.
 * @param {number} top
 */
function ticks(top) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(top / 4)));
  const step = power * ([1, 2, 5].find((factor) => power * factor * 4 > top) ?? 10);
  return Array.from({ length: Math.floor(top / step) + 2 }, (_, index) => index * step);
}

/**
 * @param {string} line
 * @param {string} meaning
 */
function legendItem(line, meaning) {
  const sample = svg(
    "svg",
    { viewBox: "0 0 28 10", "aria-hidden": true },
    svg("path", { class: line, d: "M1 5h26" }),
  );
  return el("li", {}, sample, meaning);
}

/** @param {Plot} plot */
export function plotFigure({ measure, input, sizes, values, claim }) {
  const highest = Math.max(...values);
  const levels = ticks(
    Math.max(highest, Math.min(Math.max(...(claim?.values ?? [])), HEADROOM * highest)),
  );
  const [lastSize, lastLevel] = [Math.max(...sizes), Math.max(...levels)];
  const x = (/** @type {number} */ n) => (WIDTH * n) / lastSize;
  const y = (/** @type {number} */ value) => HEIGHT * (1 - value / lastLevel);
  const points = (/** @type {number[]} */ series) =>
    series.map((value, at) => `${x(sizes[at])},${y(value)}`).join(" ");
  const readings = sizes.map((n, at) =>
    // Translators: One point of a plot. The value is a number of steps, calls or cells of memory.
    trn("{value} for {count} key", "{value} for {count} keys", n, {
      value: decimal(values[at], 0),
    }),
  );

  /** @type {(text: string | number, x: number, y: number, anchor?: string) => SVGElement} */
  const label = (text, x, y, anchor = "middle") =>
    svg("text", { x, y, "text-anchor": anchor }, text);
  const chart = svg(
    "g",
    { transform: `translate(${LEFT} ${TOP})` },
    levels.map((level) => svg("path", { class: "rule", d: `M0 ${y(level)}H${WIDTH}` })),
    levels.map((level) => label(brief(level), -6, y(level) + 4, "end")),
    [0, ...sizes].filter((n) => n % N_STEP === 0).map((n) => label(n, x(n), HEIGHT + 16)),
    label(INPUTS[input], WIDTH / 2, HEIGHT + 31),
    svg("polyline", { class: "measured", points: points(values), pathLength: 1 }),
    claim &&
      svg(
        "svg",
        { width: WIDTH, height: HEIGHT },
        svg("polyline", { class: "claimed", points: points(claim.values) }),
      ),
    sizes.map((n, at) =>
      svg("circle", { cx: x(n), cy: y(values[at]), r: 3.5 }, svg("title", {}, readings[at])),
    ),
  );
  const picture = {
    viewBox: "0 0 312 186",
    role: "img",
    "aria-label": `${labelled(MEASURES[measure], clauses(readings))}.`,
  };
  const legend = el(
    "ul",
    { class: "bare" },
    legendItem("measured", MEASURES[measure]),
    claim &&
      legendItem(
        "claimed",
        tr("{bound}, scaled to meet at n = {size}", { bound: claim.label, size: claim.meets_at }),
      ),
  );
  return captioned(svg("svg", picture, chart), legend, { class: "paper plot" });
}
