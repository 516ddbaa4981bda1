/** What a member should do next, in one card. */

import { request } from "../api.js";
import { el, linkButton, piece } from "../dom.js";
import { sentences, tr, trc } from "../messages.js";
import { listed } from "../table/frames.js";
import { WORDS } from "./challenge.js";
import { isInLastRound, isOpen, outcome, roundName } from "./tournament.js";
import { ask, attempt, feed, fromRoom, id, hasReview } from "./page.js";
import { button, figure, name } from "./parts.js";

/** @import { Child } from "../dom.js" */
/** @import { Challenge, Contest, Room, You } from "./types.js" */

/** @typedef {[string, string, ...Child[]]} Card A headline, a sentence and any buttons. */

/** @param {string} game */
const rulesOf = (game) => linkButton(fromRoom(`/rules/${game}`), tr("Rules"));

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
  const [pairing, rules] = [round[place], rulesOf(game)];
  const review =
    pairing?.can_review &&
    hasReview() &&
    linkButton(`/tables/${table}/review`, tr("Review the match"));
  if (standing?.status === "disqualified")
    return [tr("You are disqualified"), tr("Speak to your host.")];
  if (contest.over) {
    const rank = { place: standing?.place ?? 0, all: standings.length };
    const how = contest.by_teams
      ? tr("Your team took place {place} of {all}.", rank)
      : tr("You took place {place} of {all}.", rank);
    return [
      tr("The tournament is over"),
      sentences(rank.place > 0 && how, outcome(contest)),
      review,
    ];
  }
  if (!standing)
    return [tr("A tournament is under way"), tr("You can join the next event."), rules];
  if (!pairing && contest.format === "knockout") {
    const why = standing.status && tr("A round was paired without you.");
    return [tr("You are out"), sentences(why, tr("Follow the rest below."))];
  }
  if (
    contest.paused &&
    (contest.format !== "knockout" ||
      !table ||
      pairing.sides.some((side) => side.id === entrant && side.through))
  )
    return [tr("The tournament is paused"), tr("Too few are here for another round."), review];
  const isLast = isInLastRound(contest);
  if (!pairing && isLast)
    return [tr("The last round is under way"), tr("It was paired without you.")];
  if (!pairing) return [tr("You play from the next round"), tr("Stay on this page."), rules];
  if (!table)
    return [
      tr("You sit this round out"),
      isLast ? tr("It is the last round.") : tr("You play again in the next."),
      rules,
    ];
  const own = pairing.sides.filter((side) => side.id === entrant)[0];
  const rivals = listed(pairing.sides.filter((side) => side !== own).map((side) => side.name));
  if (isOpen(pairing) && !own.out) {
    const label = own.awaited ? tr("Shake hands and play") : tr("Back to your match");
    const go = () => attempt(() => sitDown(table));
    return [
      // Translators: {round} is a title, such as "Round 1 of 3" or "The final".
      tr("{round}: table {table}", { round: roundName(contest, rounds.length), table: place + 1 }),
      contest.by_teams
        ? tr("Your team plays {rivals}.", { rivals })
        : tr("You play {rivals}.", { rivals }),
      button(`sit-${table}`, [piece("icon-handshake", "glyph"), label], go, "go"),
      rules,
    ];
  }
  let verdict = { 0: tr("You lost"), 0.5: trc("result", "A draw"), 1: tr("You won!") }[
    own.points ?? 0
  ];
  if (pairing.sides.length > 2 && own.points !== 1)
    verdict =
      // Translators: {share} is less than 1, such as ½ or 0.33.
      tr("{share} points", { share: figure(own.points ?? 0) });
  let next = isLast
    ? tr("Wait here for the final standings.")
    : tr("Wait here for the next round.");
  if (contest.format === "knockout" && !own.through) next = tr("That ends your knockout.");
  const through = pairing.by_seed && pairing.sides.find((side) => side.through);
  if (through && through.points === own.points) {
    const why = own.through
      ? tr("You go through as the better seed.")
      : tr("{name} goes through as the better seed.", { name: through.name });
    next = sentences(why, next);
  }
  return [own.out ? tr("You forfeited") : (verdict ?? ""), next, review];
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
    linkButton(`/tables/${you.table}/review`, tr("Review my game"));
  if (mark?.done || challenge.over) {
    const failure = mark?.started ? tr("Not solved") : tr("You did not start");
    const verdict = mark?.solved ? WORDS[challenge.kind].solved(mark.count) : failure;
    const next = challenge.over
      ? tr("The challenge is over.")
      : tr("Tell nobody! The others are still at it.");
    return [mark ? verdict : challenge.title, next, review || null];
  }
  async function start() {
    const page = challenge.link && `${challenge.link}?room=${id}`;
    location.assign(page ?? `/tables/${(await request(feed.pathOf("attempts"), {})).you.table}`);
  }
  return [
    challenge.title,
    tr("Everyone has the same task."),
    button(
      `start-${challenge.number}`,
      mark ? tr("Go on") : tr("Start"),
      () => attempt(start),
      "go",
    ),
    rulesOf(challenge.game),
  ];
}

/**
 * @param {Room} room
 * @param {You} you
 * @returns {Card}
 */
function cardFor({ event, assignments_revision: hasHadAssignments }, you) {
  switch (you.status) {
    case "waiting":
      return [tr("Nearly in"), tr("Your host will let you in.")];
    case "claiming":
      return [
        tr("Your number is {number}", { number: you.claim ?? "" }),
        tr("Show it to your host, who will give the name to this phone."),
        button("never-mind", tr("Cancel"), () => ask("leave")),
      ];
    case "away":
      return [
        tr("You are marked as away"),
        "",
        button("here", tr("I am here"), () => ask("join"), "go"),
      ];
    case "removed":
      return [tr("The host has removed you"), tr("Only the host can undo that.")];
    case "banned":
      return [tr("The host has banned you"), tr("Only the host can undo that.")];
  }
  if (!event && hasHadAssignments)
    return [tr("You are in!"), tr("Whatever your host sets appears on this page.")];
  if (!event) return [tr("You are in!"), tr("Keep this page open. Your host will start soon.")];
  return event.kind === "tournament" ? inTournament(event, you) : inChallenge(event, you);
}

/** @param {Room} room */
export function now(room) {
  const { you } = room;
  if (!you)
    return [el("h2", {}, tr("This room is closed")), el("p", {}, tr("Ask your host to open it."))];
  const [headline, sentence, ...controls] = cardFor(room, you);
  return [
    el("p", { class: "who" }, name(you.name), you.team && [" · ", name(you.team)]),
    el("h2", {}, headline),
    el("p", {}, sentence),
    el("div", { class: "choices" }, ...controls),
  ];
}
