/** The score sheet, the result of a game, and the curtain between two people. */

import { counted, el, piece } from "../dom.js";
import { currentGame, namesAt } from "./frames.js";

/** @import { Frame, Table } from "./types.js" */

/** @param {number} score */
const signed = (score) => String(score).replace("-", "−");

/**
 * @param {Table} table
 * @param {boolean} open
 * @param {(game: number) => void} look Shows a finished game again.
 */
export function scoreSheet(table, open, look) {
  const names = namesAt(table);
  const cells = (/** @type {number[]} */ scores) =>
    scores.map((score) => el("td", {}, signed(score)));
  const rows = table.finished.map(({ scores }, game) => {
    const link = { class: "button quiet", "data-key": `game-${game}`, onclick: () => look(game) };
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, el("button", link, `Game ${game + 1}`)),
      cells(scores),
    );
  });
  return el(
    "details",
    { class: "sheet-of-scores", open },
    el(
      "summary",
      { "data-key": "scores" },
      el("span", {}, `Game ${currentGame(table) + 1} of ${table.games}`),
      names.map((name, seat) =>
        el("span", {}, `${name} `, el("b", {}, signed(table.scores[seat]))),
      ),
    ),
    el(
      "table",
      { "aria-label": "Score sheet" },
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          el("td"),
          names.map((name) => el("th", { scope: "col" }, name)),
        ),
      ),
      el("tbody", {}, rows),
      el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, "Total"), cells(table.scores))),
    ),
  );
}

/** @param {Frame<any>} frame */
function endsMatch({ table, game }) {
  return table.status === "over" && game === table.games - 1;
}

/** @param {Frame<any>} frame */
export function headline(frame) {
  const { table, names } = frame;
  if (!endsMatch(frame)) return `Game ${frame.game + 1} of ${table.games} is over`;
  const winners = table.winners.map((seat) => names[seat]);
  if (winners.length > 1) return `A draw: ${new Intl.ListFormat("en-GB").format(winners)}`;
  const what = table.games > 1 ? " the match" : "";
  return winners[0] === "You" ? `You win${what}!` : `${winners[0]} wins${what}`;
}

/**
 * @param {Frame<any>} frame
 * @param {string} outcome
 * @param {{again: () => void, onward: () => void}} actions
 */
export function result(frame, outcome, { again, onward }) {
  const { table, names } = frame;
  const final = endsMatch(frame);
  const scores = final ? table.scores : table.finished[frame.game].scores;
  const points = scores.map((score, seat) =>
    el("span", {}, `${names[seat]}: `, el("b", {}, counted(score, "point"))),
  );
  const isNext = frame.game === table.finished.length - 1;
  const label = final ? "Play again" : isNext ? "Next game" : "Back to the match";
  return el(
    "section",
    { class: "result", "aria-label": "Result" },
    el("h2", {}, headline(frame)),
    el("p", {}, outcome),
    el("p", { class: "points" }, points),
    el(
      "div",
      { class: "actions" },
      (!final || table.seat !== null) &&
        el("button", { class: "button primary", onclick: final ? again : onward }, label),
      final && el("a", { class: "button", href: "/" }, "All games"),
    ),
  );
}

/**
 * @param {string} name
 * @param {() => void} lift
 */
export function curtain(name, lift) {
  return el(
    "section",
    { class: "curtain", "aria-label": "Change of player" },
    piece("icon-hidden", "glyph"),
    el("h2", {}, `Pass the device to ${name}`),
    el("p", { class: "aside" }, "Everyone else, look away."),
    el("button", { class: "button primary", onclick: lift }, `I am ${name}`),
  );
}
