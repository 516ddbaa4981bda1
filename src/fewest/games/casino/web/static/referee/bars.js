/** One frame of a film: the items as bars, in the array or below it. */

import { classes, svg } from "/static/dom.js";
import { tr, trc } from "/static/messages.js";

/**
 * @typedef {object} FilmFrame
 * @property {"start" | "compare" | "read" | "digit" | "bit" | "move" | "swap" | "end"} kind
 * @property {number[]} items
 * @property {string} say
 * @property {number | null} line
 * @property {[row: number, index: number][]} places Row 0 is the array, row 1 a second array, and row −1 a variable.
 * @property {number} comparisons
 * @property {number} looks
 * @property {number} moves
 */
/** @typedef {{keys: number[], labels: string[], code: string[], frames: FilmFrame[]}} Film */

const [PITCH, BAR, SHORTEST, TWO_ROWS, UNDER_ROW] = [40, 32, 24, 200, 24];
const FEWEST_PLACES = 5;

/** @param {Film} film */
export function bars({ keys, labels, frames }) {
  const lowerRow = frames.flatMap(({ places }) => places).find(([row]) => row !== 0)?.[0];
  const width = PITCH * Math.max(keys.length, FEWEST_PLACES);
  const height = Math.max(0.6 * width, lowerRow ? TWO_ROWS : 0);
  const rowHeight = lowerRow ? height / 2 : height;
  const left = (/** @type {number} */ index) =>
    (width - PITCH * keys.length + PITCH - BAR) / 2 + PITCH * index;
  const floor = (/** @type {number} */ row) => (row ? height : rowHeight) - UNDER_ROW;

  const shelves = (lowerRow === 1 ? [0, 1] : [0]).flatMap((row) =>
    keys.map((_, index) =>
      svg("rect", {
        class: "shelf",
        x: left(index) - 2,
        y: floor(row) + 1,
        width: BAR + 4,
        height: 4,
        rx: 2,
      }),
    ),
  );
  const numbers = keys.map((_, index) =>
    svg("text", { class: "note", x: left(index) + BAR / 2, y: floor(0) + 18 }, index),
  );
  const caption =
    lowerRow &&
    svg(
      "text",
      { class: "note", x: width / 2, y: height - 5 },
      lowerRow === 1 ? tr("second array") : tr("held in a variable"),
    );
  const items = keys.map((key, item) => {
    const tall = SHORTEST + ((rowHeight - UNDER_ROW - SHORTEST - 12) * key) / Math.max(1, ...keys);
    return svg(
      "g",
      { "data-tie": labels[item].replace(/\d+/, "") },
      svg("rect", { y: -tall, width: BAR, height: tall, rx: 4 }),
      svg("rect", { class: "edge", x: BAR - 5, y: -tall, width: 5, height: tall, rx: 3 }),
      svg("path", { class: "pointer", d: `M${BAR / 2 - 6} ${-tall - 10}h12l-6 7z` }),
      svg("text", { x: BAR / 2 - 1, y: -7 }, labels[item]),
    );
  });
  const picture = svg(
    "svg",
    { class: "bars", viewBox: `0 0 ${width} ${height}`, role: "img" },
    shelves,
    numbers,
    caption || null,
    items,
  );

  /** @param {FilmFrame} still */
  function show({ kind, items: active, places }) {
    places.forEach(([row, index], item) => {
      items[item].style.translate = `${left(index)}px ${floor(row)}px`;
      items[item].setAttribute("class", classes("item", active.includes(item) && `active ${kind}`));
    });
    const empty = trc("place in an array", "empty");
    const inArray = keys.map(
      (_, index) => labels[places.findIndex(([row, at]) => row === 0 && at === index)] ?? empty,
    );
    picture.setAttribute("aria-label", tr("The array: {keys}", { keys: inArray.join(", ") }));
  }

  return { picture, show };
}
