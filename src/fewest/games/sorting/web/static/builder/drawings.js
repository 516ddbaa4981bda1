/** Draws a position: large to choose in, as the card of an answer, and as a line of the tree. */

import { ACROSS, DOWN, arrange } from "../coach.js";
import { classes, el, list, piece, svg } from "/static/dom.js";
import { allOf, anyOf, tr, trc, trn } from "/static/messages.js";

/** @import { Branch, DesignView, Tree } from "./types.js" */
/** @typedef {(path: string) => unknown} Go */

const LOSES = tr("A title is lost here.");

const ordersLeft = (/** @type {number} */ orders) =>
  trn("{count} order left", "{count} orders left", orders);

/** @param {Branch} branch */
function nameOf({ number, state }) {
  if (number) return tr("Position {number}", { number });
  return state === "sorted" ? trc("position", "Sorted") : tr("Last question");
}

/**
 * @param {Branch} branch
 * @param {boolean} withPegs
 */
function diagram({ below }, withPegs) {
  const spots = arrange(below);
  const [width, height] = [ACROSS, DOWN].map(
    (step, axis) => Math.max(...Object.values(spots).map((spot) => spot[axis])) + step / 2,
  );
  const pairs = Object.entries(below).flatMap(([high, lower]) => lower.map((low) => [high, low]));
  const lines = pairs.map(([high, low]) => `M${spots[high]}L${spots[low]}`).join("");
  const marks = Object.entries(spots).map(([letter, [x, y]]) =>
    withPegs
      ? svg("use", { href: `#peg-${letter}`, x: x - 22, y: y - 22, width: 44, height: 44 })
      : svg("circle", { cx: x, cy: y, r: 16 }),
  );
  const frame = { class: "diagram", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true };
  const drawn = svg("svg", frame, svg("path", { d: lines }), marks);
  return { spots, width, height, pairs, drawn };
}

/**
 * @param {DesignView["here"]} here
 * @param {string} picked The letter that waits for a second one.
 * @param {((letter: string) => unknown) | null} pick
 */
export function board(here, picked, pick) {
  const { spots, width, height, pairs, drawn } = diagram(here, false);
  // The lines must stretch with the buttons, where a narrow screen squeezes them.
  drawn.setAttribute("preserveAspectRatio", "none");
  const pressed = picked || here.question || "";
  const columns = Object.keys(here.below).map((letter) => {
    const attributes = {
      "--x": spots[letter][0] / width,
      "--y": spots[letter][1] / height,
      "data-key": `column-${letter}`,
      "aria-label": letter,
      "aria-pressed": pressed.includes(letter),
      disabled: !pick,
      onclick: () => pick?.(letter),
    };
    return el("button", attributes, piece(`peg-${letter}`));
  });
  const known = pairs.map(([bigger, smaller]) =>
    tr("{bigger} is bigger than {smaller}", { bigger, smaller }),
  );
  const field = {
    class: "columns-field",
    role: "group",
    "aria-label": allOf(known) || tr("Nothing is known"),
    "--across": width / ACROSS,
    "--down": height / DOWN,
  };
  const facts = here.facts.map((fact) => el("span", { class: "fact" }, fact));
  const caption = facts.length
    ? tr("The known order. A line runs down from the bigger column.")
    : tr("Nothing is known yet. Choose the first question, and then go on down both answers.");
  return el(
    "div",
    { class: "paper" },
    el("header", {}, el("h2", {}, nameOf(here)), ordersLeft(here.orders)),
    el("div", field, drawn, columns),
    el("p", { class: "aside" }, caption),
    facts.length > 0 && el("p", { class: "facts" }, facts),
  );
}

/** @param {Branch} branch */
function badge({ state, question, loses }) {
  if (state === "open") return el("b", { class: "choice open" }, trc("position", "Open"));
  const words = question && tr("{columns}?", { columns: anyOf([...question]) });
  const flag = [piece("icon-flag", "glyph"), el("span", { class: "visually-hidden" }, LOSES)];
  return el(
    "b",
    { class: classes("choice", loses && "loses") },
    loses && el("span", {}, flag),
    words || piece("icon-check", "glyph"),
  );
}

/**
 * @param {Branch} branch
 * @param {Go} go
 */
export const answerCard = (branch, go) =>
  el(
    "button",
    { class: "paper", "data-key": `answer-${branch.path}`, onclick: () => go(branch.path) },
    el("b", {}, tr("If {fact}", { fact: branch.fact ?? "" })),
    diagram(branch, true).drawn,
    el("small", {}, nameOf(branch), el("br"), ordersLeft(branch.orders)),
    badge(branch),
  );

/**
 * A branch whose answers lead to one position goes straight down, and a fork is indented.
 * @param {Tree} node
 * @param {Branch} here
 * @param {Go} go
 * @returns {HTMLElement[]}
 */
export function tree(node, here, go, isEither = false) {
  const way = isEither ? tr("Either answer") : (node.fact ?? trc("of a tree", "Start"));
  const name = node.repeats ? tr("As position {number}", { number: node.number ?? "" }) : null;
  const isHere = here.number ? here.number === node.number : here.path === node.path;
  const attributes = {
    class: classes(node.repeats && "repeats"),
    "data-key": `branch-${node.path}`,
    "aria-current": isHere ? "true" : null,
    onclick: () => go(node.path),
  };
  const words = el("span", {}, el("b", {}, way), el("small", {}, name ?? nameOf(node)));
  const line = el("button", attributes, diagram(node, false).drawn, words, badge(node));
  const after = node.next.map((one) => tree(one, here, go, node.next.length === 1));
  return [line, ...(after.length > 1 ? [list("ul", { class: "fork" }, after)] : after.flat())];
}
