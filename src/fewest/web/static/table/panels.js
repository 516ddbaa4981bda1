/** The score sheet, the result of a game, and the curtain between two people. */

import { counted, el, piece } from "../dom.js";
import { abandonment, isStopped } from "./exits.js";
import { currentGame, isOnline, listed, namesAt } from "./frames.js";
import { sealVerdict } from "./seal.js";

/** @import { Frame, Table } from "./types.js" */

const SCORES_SHOWN = 4;

/** @param {number} score */
const signed = (score) => String(score).replace("-", "−");

/**
 * The seats that score: in a race, all but the hider's, with the leaders first.
 * @param {Table} table
 * @param {number[]} scores
 */
function scorers({ view }, scores) {
  const seats = [...scores.keys()];
  if (!view.race) return seats;
  return seats.filter((seat) => seat !== view.hider).sort((a, b) => scores[b] - scores[a]);
}

/**
 * Of a crowd, only so many leaders and the viewer.
 * @param {Table} table
 * @param {number[]} scores
 * @param {number} leaders
 */
function fewScorers(table, scores, leaders) {
  const all = scorers(table, scores);
  if (all.length <= SCORES_SHOWN) return all;
  return all.filter((seat, place) => place < leaders || seat === table.seat);
}

/**
 * Where the viewer came in a crowd.
 * @param {Table} table
 * @param {number[]} scores
 */
function placing(table, scores) {
  const [all, own] = [scorers(table, scores), table.seat ?? -1];
  if (all.length <= SCORES_SHOWN || !all.includes(own) || table.seats[own].out) return "";
  const place = 1 + all.filter((seat) => scores[seat] > scores[own]).length;
  const isShared = all.some((seat) => seat !== own && scores[seat] === scores[own]);
  return ` You ${isShared ? "share" : "take"} place ${place} of ${all.length}.`;
}

/**
 * @param {Table} table
 * @param {boolean} open
 * @param {(game: number) => void} look Shows a finished game again.
 */
export function scoreSheet(table, open, look) {
  const [names, seats] = [namesAt(table), scorers(table, table.scores)];
  const cells = (/** @type {number[]} */ scores) =>
    seats.map((seat) => el("td", {}, signed(scores[seat])));
  const rows = table.finished.map(({ scores }, game) => {
    const link = { class: "button quiet", "data-key": `game-${game}`, onclick: () => look(game) };
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, el("button", link, `Game ${game + 1}`)),
      cells(scores),
    );
  });
  const heads = seats.map((seat) => el("th", { scope: "col" }, names[seat]));
  return el(
    "details",
    { class: "sheet-of-scores", open },
    el(
      "summary",
      { "data-key": "scores" },
      el("span", {}, `Game ${currentGame(table) + 1} of ${table.games}`),
      fewScorers(table, table.scores, 1).map((seat) =>
        el("span", {}, el("bdi", {}, names[seat]), " ", el("b", {}, signed(table.scores[seat]))),
      ),
    ),
    el(
      "div",
      { class: "columns", tabindex: 0, role: "group", "aria-label": "Score sheet" },
      el(
        "table",
        {},
        el("thead", {}, el("tr", {}, el("td"), heads)),
        el("tbody", {}, rows),
        el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, "Total"), cells(table.scores))),
      ),
    ),
  );
}

/** @param {Frame<any>} frame */
function endsMatch({ table, game }) {
  return table.status === "over" && game === currentGame(table);
}

/** @param {Frame<any>} frame */
export function headline(frame) {
  const { table, names } = frame;
  if (!endsMatch(frame)) return `Game ${frame.game + 1} of ${table.games} is over`;
  if (isStopped(table)) return "The host has ended this match";
  const ownFirst = [...table.winners].sort((a, b) => +(b === table.seat) - +(a === table.seat));
  const winners = ownFirst.map((seat) => names[seat]);
  if (winners.length === 0) return "The match ends with no winner";
  if (winners.length > 1) return `A draw: ${listed(winners)}`;
  const what = table.games > 1 ? " the match" : "";
  return winners[0] === "You" ? `You win${what}!` : `${winners[0]} wins${what}`;
}

/** @param {Frame<any>} frame */
function earning({ table: { seat, seats, played_out: playedOut }, game }) {
  if (seat === null || seats[seat].out || game >= playedOut) return null;
  return el(
    "p",
    { class: "aside" },
    "+1 participation point, for ",
    el("a", { href: "/goodies" }, "goodies"),
  );
}

/**
 * @param {Frame<any>} frame
 * @param {() => string} outcome
 * @param {{again: () => void, onward: () => void}} actions
 */
export function result(frame, outcome, { again, onward }) {
  const { table, names, game } = frame;
  const final = endsMatch(frame);
  const scores = final ? table.scores : table.finished[game].scores;
  const points = fewScorers(table, scores, 3).map((seat) =>
    el("span", {}, el("bdi", {}, names[seat]), ": ", el("b", {}, counted(scores[seat], "point"))),
  );
  const back = `/rooms/${table.room}`;
  const isNext = game === table.finished.length - 1;
  const onwardLabel = isNext ? "Next game" : "Back to the match";
  const label = final ? (isOnline(table) ? "Rematch" : "Play again") : onwardLabel;
  return el(
    "section",
    { class: "result", "aria-label": "Result" },
    el("h2", {}, headline(frame)),
    el("p", {}, abandonment(frame) || outcome(), placing(table, scores)),
    !(final && isStopped(table)) && el("p", { class: "points" }, points),
    sealVerdict(frame),
    earning(frame),
    el(
      "div",
      { class: "actions" },
      final && table.room && el("a", { class: "button primary", href: back }, "Back to the room"),
      (!final || (!table.room && (table.seat !== null || table.hosting))) &&
        el("button", { class: "button primary", onclick: final ? again : onward }, label),
      el("a", { class: "button", href: `/tables/${table.id}/review?game=${game + 1}` }, "Review"),
      final && !table.room && el("a", { class: "button", href: "/" }, "All games"),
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
