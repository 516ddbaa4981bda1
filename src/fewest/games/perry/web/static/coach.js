/** The coach's drawings for Master Perry. */

import { cell, laidOut, spokenTile, tile, tilesOf } from "./pieces.js";
import { captioned, el } from "/static/dom.js";
import { anyOf, tr, trn } from "/static/messages.js";

/** @import { Turn } from "/static/boards/guessing.js" */

/** @type {Record<string, string>} */
const ARROWS = { n: "↑", e: "→", s: "↓", w: "←" };

/** @param {number} count */
export const secrets = (count) => trn("{count} layout", "{count} layouts", count);

export const captions = {
  shrinking: tr("The layouts still possible after each move."),
  split: tr("How the answers would split the layouts. The marked group is what this answer left."),
};

export const unpinLabel = tr("I moved a marked tile");

/**
 * @param {unknown} _
 * @param {Turn} played
 */
export const turn = (_, played) =>
  el("div", { class: "drawn tile-map" }, laidOut(played.move, played.answer));

/**
 * @param {unknown} view
 * @param {string} layout
 */
export const move = (view, layout) => turn(view, { move: layout, answer: "" });

/**
 * @param {{cells: {mark: string, tile: string | null}[]}} view
 * @param {string | null} layout
 */
export function unpinned(view, layout) {
  const laid = tilesOf(layout ?? "");
  const cells = view.cells.map((known, place) =>
    known.tile === null || known.tile[0] === laid[place]?.[0] ? known : { mark: "-", tile: null },
  );
  return cells.some((known, place) => known !== view.cells[place]) ? { ...view, cells } : null;
}

/**
 * @param {unknown} _
 * @param {string} found
 */
export const group = (_, found) =>
  trn("{count} more tile found", "{count} more tiles found", Number(found));

/**
 * @param {unknown} _
 * @param {{cells: {mark: string, kinds: number[], turns: string[]}[]}} known
 */
export function picture(_, { cells }) {
  const drawn = cells.map(({ mark, kinds, turns }, place) => {
    const name = `${kinds[0]}${turns[0]}`;
    if (mark === "M") return cell(place, spokenTile(name, mark), tile(name, mark));
    const ways = mark === "P" ? turns : [];
    const spoken =
      anyOf(ways.map((way) => spokenTile(`${kinds[0]}${way}`))) ||
      trn("{kinds} stroke", "{kinds} strokes", Math.max(...kinds), {
        kinds: anyOf(kinds.map(String)),
      });
    const note = el(
      "span",
      { class: mark === "P" ? "may found" : "may" },
      el("b", {}, kinds.join(" ")),
      ways.map((way) => ARROWS[way]).join(""),
    );
    return cell(place, spoken, note);
  });
  const caption = tr("The strokes that each cell can have, and the ways a Perry can point.");
  return captioned(el("div", { class: "slab tile-map maybe" }, drawn), caption);
}

/**
 * @param {unknown} _view
 * @param {string} name
 */
export const inline = (_view, name) => ({ label: spokenTile(name), pieces: [tile(name)] });
