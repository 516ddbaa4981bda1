/** Draws a tournament: its pairings, its standings and its podium. */

import { aside, classes, el, piece } from "../dom.js";
import { tr, trc, trn } from "../messages.js";
import { figure, name, ranking, tick } from "./parts.js";

/** @import { Child } from "../dom.js" */
/** @import { Contest, Pairing, Side } from "./types.js" */

const PODIUM_NAMES = 3;
/** @type {Record<string, string>} */
const STATUSES = {
  withdrawn: trc("a member", "withdrawn"),
  disqualified: trc("a member", "disqualified"),
};

/** @param {Pairing} pairing */
export const isOpen = ({ status }) => status === "waiting" || status === "playing";

/** @param {Pairing} pairing */
export const isWonOrDrawn = ({ status, sides }) =>
  status === "over" && sides.some((side) => !side.out);

/**
 * @param {Contest} contest
 * @param {number} number
 */
const isFinal = ({ format, rounds }, number) =>
  format === "knockout" && rounds[number - 1].length === 1;

/**
 * @param {Contest} contest
 * @param {number} round
 */
export function roundName(contest, round) {
  const all = contest.length;
  if (isFinal(contest, round)) return tr("The final");
  return all ? tr("Round {round} of {all}", { round, all }) : tr("Round {round}", { round });
}

/** @param {Contest} contest */
export const isInLastRound = (contest) =>
  contest.rounds.length === contest.length || isFinal(contest, contest.rounds.length);

/** @param {Pairing[]} round */
export function roundProgress(round) {
  const matches = round.filter(({ status }) => status !== "bye");
  const done = matches.length - matches.filter(isOpen).length;
  return trn(
    "{done} of {count} match finished",
    "{done} of {count} matches finished",
    matches.length,
    { done },
  );
}

/**
 * Says what the standings of a finished tournament rest on, where they do not explain themselves.
 * @param {Contest} contest
 * @returns {string} It is empty if there is nothing to explain.
 */
export function outcome({ format, length, rounds, rounds_counted: last, standings: all }) {
  if (last === 0) return tr("No match was won or drawn, so nobody has a place.");
  if (last < rounds.length)
    return tr(
      "No match of round {round} was won or drawn, so these are the standings after round {last}.",
      { round: rounds.length, last },
    );
  const round = rounds[last - 1];
  if (round.some(({ status }) => status === "unplayed"))
    return tr("It was ended during round {last}. The unfinished matches gave no points.", { last });
  if (length && last < length)
    return tr("It was ended after round {last} of {all}.", { last, all: length });
  if (format !== "knockout") return "";
  if (round.length > 1) return tr("No final was played.");
  const winner = round[0].by_seed && round[0].sides.find((side) => side.through);
  return winner && winner.id === all[0].id
    ? tr("The final was drawn, and {name} won it as the better seed.", { name: winner.name })
    : "";
}

/** @param {Pairing} pairing */
function state({ status, game, games, moves, by_host: byHost, sides }) {
  if (status === "bye" && sides[0].points === null) return tr("A bye, which did not count");
  if (status === "bye") return sides[0].points ? tr("A bye, which counts as a win") : tr("Rests");
  if (status === "playing" && !game) return trc("a match", "Playing");
  if (status === "playing")
    return moves
      ? tr("Game {game} of {games} · move {move}", { game, games, move: moves })
      : tr("Game {game} of {games}", { game, games });
  if (status === "over") return byHost ? tr("By the host") : trc("a match", "Finished");
  return status === "waiting" ? tr("Shaking hands") : tr("Not played");
}

/**
 * @param {Side} side
 * @param {Pairing} pairing
 */
function sideRow(side, { sides, status }) {
  const best = sides.every((other) => other === side || (other.points ?? 0) < (side.points ?? 0));
  const won = status === "over" && (best || side.through);
  let mark = side.score === null ? "" : figure(side.score);
  if (status === "waiting") mark = side.awaited ? "…" : trc("a player", "ready");
  return el(
    "li",
    { class: classes(won && "won", side.out && "out", side.to_move && "due") },
    name(side.name),
    won && tick(trc("a player", "wins")),
    el("b", {}, side.out ? tr("forfeit") : mark),
  );
}

/**
 * @param {Pairing[]} round
 * @param {(pairing: Pairing, place: number) => Child} [tools]
 * @param {string | null} [own] The viewer's entrant.
 */
export function pairings(round, tools, own) {
  const cards = round.map((pairing, index) => {
    const { status, sides } = pairing;
    const sofar = status === "playing" ? Math.max(0, pairing.game - 0.5) / pairing.games : 0;
    const rows = sides.map((side) => sideRow(side, pairing));
    return el(
      "li",
      { class: classes("pairing", status, sides.some((side) => side.id === own) && "own") },
      aside(
        status !== "bye" && el("b", {}, tr("Table {number}", { number: index + 1 })),
        el("span", {}, state(pairing)),
      ),
      el("ul", { class: "bare" }, rows),
      pairing.by_seed && aside(tr("A draw, so the better seed wins.")),
      el("span", { class: "meter", "--done": status === "over" ? 1 : sofar }),
      tools?.(pairing, index + 1),
    );
  });
  return el("ol", { class: "pairings" }, cards);
}

/**
 * @param {Contest} contest
 * @param {string | null} [own]
 */
export function standings(contest, own, rows = contest.standings) {
  const short = (/** @type {string} */ text, /** @type {string} */ title) =>
    el("abbr", { title }, text);
  const heads = [
    short("#", trc("in the standings", "Place")),
    contest.by_teams ? tr("Team") : tr("Name"),
    tr("Points"),
    // Translators: the initials of won, drawn and lost.
    short(tr("W–D–L"), tr("Won, drawn and lost")),
    short(
      trc("Buchholz", "Bh"),
      tr("Buchholz, the first tie-break: the rivals’ points, and one’s own for a bye"),
    ),
    short(
      trc("Sonneborn-Berger", "SB"),
      tr("Sonneborn-Berger, the second: the points of the rivals beaten"),
    ),
    short("±", tr("The last: game score less the rivals’")),
  ];
  const lines = rows.map((one) => ({
    look: classes(one.id === own && "own", one.status && "out"),
    cells: [
      one.place ?? "–",
      [
        name(one.name),
        el("small", {}, one.status ? STATUSES[one.status] : one.team && name(one.team)),
        one.members.length > 0 && el("small", { class: "teammates" }, name(one.members.join(", "))),
      ],
      figure(one.points),
      `${one.won}–${one.drawn}–${one.lost}`,
      ...[one.buchholz, one.berger, one.margin].map(figure),
    ],
  }));
  return ranking(tr("Standings"), heads, lines);
}

/** @param {Contest} contest */
export function teamStandings({ teams }) {
  const lines = teams.map(({ place, name: team, mean, points, players }) => ({
    cells: [place, name(team), figure(mean), figure(points), players],
  }));
  return ranking(
    tr("Team standings"),
    ["#", tr("Team"), tr("Mean"), tr("Points"), tr("Players")],
    lines,
  );
}

/**
 * Only entrants with points stand on the podium, except in a knockout, where the round counts.
 * @param {Contest} contest
 */
export function podium({ format, standings: all }) {
  const isKnockout = format === "knockout";
  if (all.every((one) => one.points === 0)) return false;
  const steps = [1, 2, 3].map((place) => {
    const there = all.filter((one) => one.place === place && (isKnockout || one.points > 0));
    const more = there.length - PODIUM_NAMES;
    const names = there.slice(0, PODIUM_NAMES).map((one) => name(one.name));
    return (
      there.length > 0 &&
      el(
        "li",
        { class: `place-${place}` },
        el(
          "p",
          {},
          place === 1 && piece("icon-cup", "glyph"),
          names,
          more > 0 && trn("+ {count} more", "+ {count} more", more),
        ),
        el(
          "div",
          {},
          el("b", {}, place),
          !isKnockout && tr("{points} pt", { points: figure(there[0].points) }),
        ),
      )
    );
  });
  return steps.some(Boolean) && el("ol", { class: "podium", "aria-label": tr("Podium") }, steps);
}
