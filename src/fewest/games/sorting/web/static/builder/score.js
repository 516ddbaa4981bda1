/** What the strategy achieves: its worst case, its mean and its title. */

import { aside, button, classes, el, list, piece } from "/static/dom.js";
import { tr, trn } from "/static/messages.js";

/** @import { Score } from "./types.js" */

/**
 * @param {Score} score
 * @param {(path: string) => unknown} go
 */
export function scoreCard({ complete, title, worst, mean, goals, chosen, open }, go) {
  /** @type {(name: string, value: string | number) => HTMLElement} */
  const figure = (name, value) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, !complete && atLeast(), el("b", {}, value)));
  const lines = goals.map(({ title: name, limit, news, path }, place) => [
    el(
      "span",
      {},
      el("b", {}, name),
      el("small", {}, trn("At most {count} question", "At most {count} questions", limit)),
    ),
    path === null
      ? el("span", { class: "held" }, news)
      : button(`loss-${place}`, news, () => go(path), "lost"),
  ]);
  const heading = title ? tr("Your title: {title}", { title }) : tr("Finished, with no title yet");
  return [
    el(
      "h2",
      { class: classes(title && "titled") },
      title && piece("icon-cup", "glyph"),
      complete ? heading : trn("{count} position is open", "{count} positions are open", open),
    ),
    el("dl", {}, figure(tr("Worst case"), worst), figure(tr("Mean"), mean), made(chosen)),
    !complete && aside(tr("Until you finish, these count perfect play from each open position.")),
    list("ul", { class: "goals" }, lines),
  ];
}

const atLeast = () => el("small", {}, tr("at least"));

const made = (/** @type {number} */ chosen) =>
  el("div", {}, el("dt", {}, tr("Choices made")), el("dd", {}, el("b", {}, chosen)));
