/** What a member should do next, in one card. */

import { request } from "../api.js";
import { el, linkButton, piece } from "../dom.js";
import { listed } from "../table/frames.js";
import { took } from "./challenge.js";
import { isInLastRound, isOpen, outcome, roundName } from "./tournament.js";
import { ask, attempt, feed, id, hasReview } from "./page.js";
import { button, figure, name } from "./parts.js";

/** @import { Child } from "../dom.js" */
/** @import { Challenge, Contest, Room, You } from "./types.js" */

/** @typedef {[string, string, ...Child[]]} Card A headline, a sentence and any buttons. */

/** @param {string} table */
async function sitDown(table) {
  await request(`/api/tables/${table}/join`, {});
  location.assign(`/tables/${table}`);
}

/**
 * @param {Contest} contest
 * @param {You} you
 * @returns {Card}
 */
function inTournament(contest, { entrant, table }) {
  const { rounds, standings, game } = contest;
  const standing = standings.find((one) => one.id === entrant);
  const round = rounds[rounds.length - 1];
  const place = round.findIndex(({ sides }) => sides.some((side) => side.id === entrant));
  const [pairing, rules] = [round[place], linkButton(`/rules/${game}`, "Rules")];
  const review =
    pairing?.can_review && hasReview() && linkButton(`/tables/${table}/review`, "Review the match");
  if (standing?.status === "disqualified") return ["You are disqualified", "Speak to your host."];
  if (contest.over) {
    const rank = standing?.place && `place ${standing.place} of ${standings.length}`;
    const how = rank ? (contest.by_teams ? `Your team took ${rank}.` : `You took ${rank}.`) : "";
    return ["The tournament is over", `${how} ${outcome(contest)}`.trim(), review];
  }
  if (!standing) return ["A tournament is under way", "You can join the next event.", rules];
  if (!pairing && contest.format === "knockout") {
    const why = standing.status ? "A round was paired without you. " : "";
    return ["You are out", `${why}Follow the rest below.`];
  }
  if (
    contest.paused &&
    (contest.format !== "knockout" ||
      !table ||
      pairing.sides.some((side) => side.id === entrant && side.through))
  )
    return ["The tournament is paused", "Too few are here for another round.", review];
  const isLast = isInLastRound(contest);
  if (!pairing && isLast) return ["The last round is under way", "It was paired without you."];
  if (!pairing) return ["You play from the next round", "Stay on this page.", rules];
  if (!table)
    return [
      "You sit this round out",
      isLast ? "It is the last round." : "You play again in the next.",
      rules,
    ];
  const own = pairing.sides.filter((side) => side.id === entrant)[0];
  const rivals = listed(pairing.sides.filter((side) => side !== own).map((side) => side.name));
  if (isOpen(pairing) && !own.out) {
    const label = own.awaited ? "Shake hands and play" : "Back to your match";
    const go = () => attempt(() => sitDown(table));
    return [
      `${roundName(contest, rounds.length)}: table ${place + 1}`,
      `${contest.by_teams ? "Your team plays" : "You play"} ${rivals}.`,
      button(`sit-${table}`, [piece("icon-handshake", "glyph"), label], go, "go"),
      rules,
    ];
  }
  let verdict = { 0: "You lost", 0.5: "A draw", 1: "You won!" }[own.points ?? 0];
  if (pairing.sides.length > 2 && own.points !== 1) verdict = `${figure(own.points ?? 0)} points`;
  let next = isLast ? "Wait here for the final standings." : "Wait here for the next round.";
  if (contest.format === "knockout" && !own.through) next = "That ends your knockout.";
  const through = pairing.by_seed && pairing.sides.find((side) => side.through);
  if (through && through.points === own.points) {
    const why = own.through
      ? "You go through as the better seed."
      : `${through.name} goes through as the better seed.`;
    next = `${why} ${next}`;
  }
  return [own.out ? "You forfeited" : (verdict ?? ""), next, review];
}

/**
 * @param {Challenge} challenge
 * @param {You} you
 * @returns {Card}
 */
function inChallenge(challenge, you) {
  const mark = challenge.marks.find((one) => one.id === you.id);
  const review =
    you.table &&
    mark?.count &&
    hasReview() &&
    linkButton(`/tables/${you.table}/review`, "Review my game");
  if (mark?.done || challenge.over) {
    const failure = mark?.started ? "Not solved" : "You did not start";
    const verdict = mark?.solved ? `Solved in ${took(challenge, mark.count)}` : failure;
    const next = challenge.over
      ? "The challenge is over."
      : "Tell nobody! The others are still at it.";
    return [mark ? verdict : challenge.title, next, review || null];
  }
  async function start() {
    const page = challenge.link && `${challenge.link}?room=${id}`;
    location.assign(page ?? `/tables/${(await request(feed.pathOf("attempts"), {})).you.table}`);
  }
  return [
    challenge.title,
    "Everyone has the same task.",
    button(`start-${challenge.number}`, mark ? "Go on" : "Start", () => attempt(start), "go"),
    linkButton(`/rules/${challenge.game}`, "Rules"),
  ];
}

/**
 * @param {Room} room
 * @param {You} you
 * @returns {Card}
 */
function cardFor({ event }, you) {
  switch (you.status) {
    case "waiting":
      return ["Nearly in", "Your host will let you in."];
    case "claiming":
      return [
        `Your number is ${you.claim}`,
        "Show it to your host, who will give the name to this phone.",
        button("never-mind", "Cancel", () => ask("leave")),
      ];
    case "away":
      return ["You are marked as away", "", button("here", "I am here", () => ask("join"), "go")];
    case "removed":
    case "banned":
      return [`The host has ${you.status} you`, "Only the host can undo that."];
  }
  if (!event) return ["You are in!", "Keep this page open. Your host will start soon."];
  return event.kind === "tournament" ? inTournament(event, you) : inChallenge(event, you);
}

/** @param {Room} room */
export function now(room) {
  const { you } = room;
  if (!you) return [el("h2", {}, "This room is closed"), el("p", {}, "Ask your host to open it.")];
  const [headline, sentence, ...controls] = cardFor(room, you);
  return [
    el("p", { class: "who" }, name(you.name), you.team && [" · ", name(you.team)]),
    el("h2", {}, headline),
    el("p", {}, sentence),
    el("div", { class: "choices" }, ...controls),
  ];
}
