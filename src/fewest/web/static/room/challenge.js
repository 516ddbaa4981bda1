/** Draws a challenge: how far each has come, and then the spread against perfect play. */

import { captioned, classes, counted, el } from "../dom.js";
import { name, tick } from "./parts.js";

/** @import { Child } from "../dom.js" */
/** @import { Challenge, Mark, Room } from "./types.js" */

const UNITS = { secret: ["move", "moves"], puzzle: ["try", "tries"], lesson: ["step", "steps"] };

/**
 * @param {Challenge} challenge
 * @param {number} count
 */
export const took = ({ kind }, count) => counted(count, UNITS[kind][0], UNITS[kind][1]);

/**
 * @param {Room} room
 * @param {Challenge} challenge
 */
export function tally({ members }, { marks, over }) {
  const solved = marks.filter((mark) => mark.solved).length;
  if (over) return `${solved} of ${marks.length} solved it`;
  const here = members.filter(({ status }) => status === "in");
  const present = new Set([...marks, ...here].map(({ id }) => id)).size;
  return `${marks.filter((mark) => mark.done).length} of ${present} finished`;
}

/**
 * @param {Challenge} challenge
 * @param {(mark: Mark) => Child} [tools]
 */
export function marks(challenge, tools) {
  const cards = challenge.marks.map((mark) => {
    const gaveUp = (mark.done || challenge.over) && !mark.solved && challenge.kind !== "lesson";
    const progress = gaveUp ? "not solved" : took(challenge, mark.count);
    return el(
      "li",
      { class: classes(mark.solved && "won", (gaveUp || !mark.started) && "out") },
      name(mark.name),
      el("span", { class: "aside" }, mark.started ? progress : "did not start"),
      mark.solved && tick("solved"),
      tools?.(mark),
    );
  });
  return el("ul", { class: "marks" }, cards);
}

/** @param {Challenge} challenge */
function benchmark(challenge) {
  const { kind, perfect } = challenge;
  if (kind !== "secret" || !perfect) return "";
  const who = perfect.exact
    ? "Perfect play"
    : "The coach’s best play, which is not proven perfect,";
  const here = perfect.moves === null ? "fails on" : `takes ${took(challenge, perfect.moves)} for`;
  const usually =
    perfect.win === null
      ? `needs ${perfect.mean?.toFixed(2)} on average`
      : `wins ${(100 * perfect.win).toFixed(1)}% of games`;
  return `${who} ${here} this secret, and ${usually}. Doing better than that is luck.`;
}

/**
 * @param {Challenge} challenge
 * @param {Mark} [own]
 */
export function spread(challenge, own) {
  const most = Math.max(1, ...challenge.spread.map(({ people }) => people));
  const ownCount = own && (own.solved || challenge.kind === "lesson" ? own.count : null);
  const bars = challenge.spread.map(({ took: count, people }) => {
    const isPerfect = count !== null && count === challenge.perfect?.moves;
    const what = count === null ? "not solved" : took(challenge, count);
    const isOwn = own?.started && count === ownCount;
    const tags = [isPerfect && "perfect", isOwn && "you"].filter(Boolean).join(", ");
    return el(
      "li",
      { class: classes(isPerfect && "perfect", count === null && "missed") },
      el("span", { class: "visually-hidden" }, `${what}: `),
      el("span", { class: "column", "--share": people / most }, el("b", {}, people)),
      el("span", { "aria-hidden": true }, count ?? "✗"),
      el("small", {}, tags),
    );
  });
  const idle = challenge.marks.filter((mark) => !mark.started).length;
  const caption = [
    `How many people took each number of ${UNITS[challenge.kind][1]}.`,
    idle > 0 && `${counted(idle, "person", "people")} did not start.`,
    benchmark(challenge),
  ];
  const words = caption.filter(Boolean).join(" ");
  return captioned(el("ol", { class: "bare" }, bars), words, { class: "spread" });
}
