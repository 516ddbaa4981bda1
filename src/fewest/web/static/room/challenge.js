/** Draws a challenge: how far each has come, and then the spread against perfect play. */

import { captioned, classes, el } from "../dom.js";
import { decimal, labelled, percentage, sentences, tr, trc, trn } from "../messages.js";
import { name, tick } from "./parts.js";

/** @import { Child } from "../dom.js" */
/** @import { Challenge, Mark, Room } from "./types.js" */

/** @type {Record<Challenge["kind"], {took: (count: number) => string, solved: (count: number) => string, spread: string}>} */
export const WORDS = {
  secret: {
    took: (count) => trn("{count} move", "{count} moves", count),
    solved: (count) => trn("Solved in {count} move", "Solved in {count} moves", count),
    spread: tr("How many people took each number of moves."),
  },
  puzzle: {
    took: (count) => trn("{count} try", "{count} tries", count),
    solved: (count) => trn("Solved in {count} try", "Solved in {count} tries", count),
    spread: tr("How many people took each number of tries."),
  },
  lesson: {
    took: (count) => trn("{count} step", "{count} steps", count),
    solved: (count) => trn("Solved in {count} step", "Solved in {count} steps", count),
    spread: tr("How many people took each number of steps."),
  },
};

/**
 * @param {Room} room
 * @param {Challenge} challenge
 */
export function tally({ members }, { marks, over }) {
  const solved = marks.filter((mark) => mark.solved).length;
  if (over)
    return trn("{count} of {all} solved it", "{count} of {all} solved it", solved, {
      all: marks.length,
    });
  const here = members.filter(({ status }) => status === "in");
  const present = new Set([...marks, ...here].map(({ id }) => id)).size;
  const done = marks.filter((mark) => mark.done).length;
  return trn("{count} of {all} finished", "{count} of {all} finished", done, { all: present });
}

/**
 * @param {Challenge} challenge
 * @param {(mark: Mark) => Child} [tools]
 */
export function marks(challenge, tools) {
  const cards = challenge.marks.map((mark) => {
    const gaveUp = (mark.done || challenge.over) && !mark.solved && challenge.kind !== "lesson";
    const progress = gaveUp ? tr("not solved") : WORDS[challenge.kind].took(mark.count);
    return el(
      "li",
      { class: classes(mark.solved && "won", (gaveUp || !mark.started) && "out") },
      name(mark.name),
      el("span", { class: "aside" }, mark.started ? progress : tr("did not start")),
      mark.solved && tick(tr("solved")),
      tools?.(mark),
    );
  });
  return el("ul", { class: "marks" }, cards);
}

/** @param {NonNullable<Challenge["perfect"]>} perfect */
function onThisSecret({ moves, exact }) {
  if (moves === null)
    return exact
      ? tr("Perfect play fails on this secret.")
      : tr("The coach’s best play, which is not proven perfect, fails on this secret.");
  return exact
    ? trn(
        "Perfect play takes {count} move for this secret.",
        "Perfect play takes {count} moves for this secret.",
        moves,
      )
    : trn(
        "The coach’s best play, which is not proven perfect, takes {count} move for this secret.",
        "The coach’s best play, which is not proven perfect, takes {count} moves for this secret.",
        moves,
      );
}

/** @param {Challenge} challenge */
function benchmark({ kind, perfect }) {
  if (kind !== "secret" || !perfect) return "";
  // Translators: "it" is perfect play, or the coach's best play.
  const onAverage = tr("It needs {mean} on average.", { mean: decimal(perfect.mean ?? 0, 2) });
  // Translators: "it" is perfect play, or the coach's best play.
  const wins = tr("It wins {share} of games.", { share: percentage(perfect.win ?? 0, 1) });
  const usually = perfect.win === null ? onAverage : wins;
  return sentences(onThisSecret(perfect), usually, tr("Doing better than that is luck."));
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
    const what = count === null ? tr("not solved") : WORDS[challenge.kind].took(count);
    const isOwn = own?.started && count === ownCount;
    const tags = [
      isPerfect && trc("bar of a chart", "perfect"),
      isOwn && trc("bar of a chart", "you"),
    ]
      .filter(Boolean)
      .join(", ");
    return el(
      "li",
      { class: classes(isPerfect && "perfect", count === null && "missed") },
      el("span", { class: "visually-hidden" }, labelled(what, "")),
      el("span", { class: "column", "--share": people / most }, el("b", {}, people)),
      el("span", { "aria-hidden": true }, count ?? "✗"),
      el("small", {}, tags),
    );
  });
  const idle = challenge.marks.filter((mark) => !mark.started).length;
  const words = sentences(
    WORDS[challenge.kind].spread,
    idle > 0 && trn("{count} person did not start.", "{count} people did not start.", idle),
    benchmark(challenge),
  );
  return captioned(el("ol", { class: "bare" }, bars), words, { class: "spread" });
}
