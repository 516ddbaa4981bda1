/** A whole strategy: reading one from a file, and measuring it. */

import { el } from "../dom.js";
import { decimal, tr, trParts, trn } from "../messages.js";

/** @typedef {{move: string, next?: Record<string, Tree>}} Tree */
/** @typedef {{game: string, options: object, tree: Tree, histogram?: number[]}} Strategy */

const HEAD_BYTES = 2 ** 20;

/**
 * The number of moves on the tree's longest path. It refuses anything that is not a tree of moves.
 * @param {Tree} tree
 * @returns {number}
 */
export function height(tree) {
  if (typeof tree?.move !== "string") throw new TypeError("A node has no move.");
  return 1 + Math.max(0, ...Object.values(tree.next ?? {}).map(height));
}

/**
 * @param {File} file
 * @param {number} mostBytes
 * @returns {Promise<Strategy>}
 */
export async function readStrategy(file, mostBytes) {
  if (file.size > mostBytes)
    throw new Error(
      tr("{file} is over the limit of {size} MB.", { file: file.name, size: mostBytes / 2 ** 20 }),
    );
  let content;
  try {
    // Parsing a large file of another kind would freeze the page, so its start is checked first.
    if (!/"tree"\s*:\s*\{/.test(await file.slice(0, HEAD_BYTES).text()))
      throw new TypeError("The file has no tree.");
    content = JSON.parse(await file.text());
    height(content.tree);
  } catch {
    throw new Error(
      tr("{file} is not a strategy file, as “{command}” writes them.", {
        file: file.name,
        command: "fewest solve --out",
      }),
    );
  }
  if (content.format !== 1) throw new Error(tr("{file} is not in format 1.", { file: file.name }));
  return { game: String(content.game), options: content.options ?? {}, tree: content.tree };
}

/**
 * How many secrets take each number of moves.
 * @param {number[]} histogram
 */
export function achievements(histogram) {
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b);
  const mean = sum(histogram.map((secrets, place) => secrets * (place + 1))) / sum(histogram);
  const taken = [...histogram.entries()].slice(histogram.findIndex(Boolean));
  const counts = taken.map(([place, secrets]) =>
    // Translators: So many secrets take so many moves to find.
    trn("{count} takes {moves}", "{count} take {moves}", secrets, { moves: place + 1 }),
  );
  const label = tr("Secrets by moves: {counts}", { counts: counts.join(", ") });
  const bars = taken.map(([place, secrets]) => {
    const parts = [el("small", {}, secrets), el("i"), el("b", {}, place + 1)];
    return el("span", { "--height": secrets / Math.max(...histogram) }, parts);
  });
  const [average, worst] = [el("b", {}, decimal(mean, 3)), el("b", {}, histogram.length)];
  return [
    el("p", {}, trParts("{average} moves on average, and {worst} at worst.", { average, worst })),
    el("div", { class: "histogram", role: "img", "aria-label": label }, bars),
  ];
}
