/** The host starts, follows and ends a tournament or a challenge. */

import { byId, disclosure, el, linkButton } from "../dom.js";
import { setUpFields } from "../fields.js";
import { labelled, sentences, tr, trn } from "../messages.js";
import { optionsOf } from "../options.js";
import { confirmed } from "../people/confirm.js";
import { marks, spread, tally } from "./challenge.js";
import * as draw from "./tournament.js";
import { earlierEvents } from "./earlier.js";
import { rule } from "./host-rulings.js";
import { ask, current, onRoom, onSubmit, hasReview } from "./page.js";
import { button, cardColumn, chips, refresh } from "./parts.js";

/** @import { Child } from "../dom.js" */
/** @import { Challenge, Contest, Event, Pairing, Room } from "./types.js" */

/**
 * @param {string} href
 * @param {string} label
 */
const inNewTab = (href, label) => linkButton(href, label, "quiet", { target: "_blank" });

/**
 * Tells the host what ending the tournament would do with its latest round.
 * @param {Contest} contest
 */
function costOfEnding({ rounds }) {
  const [number, round] = [rounds.length, rounds[rounds.length - 1]];
  const unfinished = round.filter(draw.isOpen).length;
  const hasBye = round.some(({ status, sides }) => status === "bye" && sides[0].points);
  if (!round.some(draw.isWonOrDrawn)) {
    return [
      unfinished > 0 && tr("The matches in play stop."),
      tr("No match of round {round} has been won or drawn, so that round will not count.", {
        round: number,
      }),
      hasBye && tr("Nor will a bye in it."),
      number > 1
        ? tr("The standings after round {round} become final.", { round: number - 1 })
        : tr("Nobody will have a place."),
    ];
  }
  if (!unfinished)
    return [tr("The standings after round {round} become final.", { round: number })];
  return [
    tr("Round {round} is only partly played.", { round: number }),
    hasBye
      ? tr("Its finished matches count, and so does a bye.")
      : tr("Its finished matches count."),
    trn(
      "The match still in play stops, and its players get no points for it.",
      "The {count} matches still in play stop, and their players get no points for them.",
      unfinished,
    ),
    tr("For fair standings, wait for the results or enter them yourself."),
  ];
}

/**
 * @param {Event} event
 * @param {string} label
 * @param {string} question
 */
function endButton({ number }, label, question, look = "") {
  async function end() {
    // The button outlives many updates, so it reads the event as it is when pressed.
    const { event } = current();
    const consequence =
      event?.kind === "tournament"
        ? sentences(...costOfEnding(event))
        : tr("Games still in play stop where they are.");
    if (await confirmed(question, consequence, tr("End it"))) ask("end", { event: number });
  }
  return button(`end-${number}`, label, end, look);
}

/**
 * @param {Event} event
 * @param {string} words
 * @param {Child[]} controls
 */
const banner = (event, words, ...controls) =>
  el(
    "div",
    { class: "head" },
    el("div", {}, el("h2", {}, event.title), el("p", { class: "lead", role: "status" }, words)),
    el("div", { class: "choices" }, ...controls),
  );

const anew = () => button("anew", tr("Something new"), () => tournament.scrollIntoView());

/** @param {number} round */
function toolsFor(round) {
  return (/** @type {Pairing} */ { table, status, can_review: canReview }, place = 0) => {
    const review = canReview && hasReview() && inNewTab(`/tables/${table}/review`, tr("Review"));
    const link = status === "playing" ? inNewTab(`/tables/${table}`, tr("Watch")) : review;
    const ruling = button(
      `rule-${round}-${place}`,
      tr("Result…"),
      () => rule(round, place),
      "quiet",
    );
    return table && el("div", { class: "tools" }, link, ruling);
  };
}

/** @param {Contest} contest */
function tournamentView(contest) {
  const { rounds, over, paused } = contest;
  const [number, round] = [rounds.length, rounds[rounds.length - 1]];
  const start = () => ask("rounds", { number: number + 1, extra: over });
  const next = over
    ? contest.format === "swiss" &&
      !contest.ended &&
      button(`extra-${number}`, tr("One more round"), start)
    : button(
        `round-${number + 1}`,
        tr("Start round {round}", { round: number + 1 }),
        start,
        "primary",
      );
  if (next && !over) next.disabled = round.some(draw.isOpen);
  const isLast = !over && draw.isInLastRound(contest);
  let words = `${labelled(draw.roundName(contest, number), draw.roundProgress(round))}.`;
  if (over) words = sentences(tr("The tournament is over."), draw.outcome(contest));
  else if (paused && contest.format === "knockout" && !round.some(draw.isWonOrDrawn))
    words = sentences(
      words,
      tr("Everyone forfeited. Have the matches played again, or end the tournament."),
    );
  else if (paused)
    words = sentences(
      words,
      tr("Too few are here to go on. Wait for them, or end the tournament."),
    );
  const earlier = rounds.slice(0, over ? number : -1).map((played, index) => {
    const cards = draw.pairings(played, toolsFor(index + 1));
    return disclosure(draw.roundName(contest, index + 1), { class: "collapsible" }, cards);
  });
  const toResults = { class: "button primary", "data-tab": "results" };
  const afterwards = [anew(), el("button", toResults, tr("Report and exports"))];
  const ending = over
    ? afterwards
    : endButton(contest, tr("End the tournament"), tr("End the tournament?"));
  return [
    el(
      "section",
      { class: "section-card" },
      banner(contest, words, !isLast && !paused && next, ending),
      over ? draw.podium(contest) : chips(contest.terms),
      !over && draw.pairings(round, toolsFor(number)),
      el("div", {}, earlier),
    ),
    el(
      "div",
      { class: "columns-of-leaves" },
      cardColumn("", tr("Standings"), draw.standings(contest)),
      contest.teams.length > 1 && cardColumn("narrow", tr("Teams"), draw.teamStandings(contest)),
    ),
  ];
}

/**
 * @param {Room} room
 * @param {Challenge} challenge
 */
function challengeView(room, challenge) {
  const { over } = challenge;
  const end =
    !over &&
    endButton(challenge, tr("End and show the spread"), tr("End and show the spread?"), "primary");
  // A review shows the secret, and this page may be on the projector.
  const tools = (/** @type {import("./types.js").Mark} */ { table, count }) =>
    over && table && count > 0 && hasReview() && inNewTab(`/tables/${table}/review`, tr("Review"));
  return el(
    "section",
    { class: "section-card" },
    banner(challenge, `${tally(room, challenge)}.`, end),
    over ? spread(challenge) : chips(challenge.terms),
    marks(challenge, tools),
  );
}

/**
 * Shows and enables only the fields whose `data-for` lists one of the form's present choices.
 * @param {HTMLFormElement} form
 * @param {string[]} choices
 */
export function followChoices(form, ...choices) {
  function follow() {
    const chosen = choices.flatMap((name) => String(new FormData(form).get(name)).split(" "));
    for (const part of form.querySelectorAll("[data-for]")) {
      const uses = part.getAttribute("data-for")?.split(" ") ?? [];
      const isIdle = !uses.some((use) => chosen.includes(use));
      part.toggleAttribute("hidden", isIdle);
      (part instanceof HTMLLabelElement ? part.control : part)?.toggleAttribute("disabled", isIdle);
    }
  }
  form.addEventListener("change", follow);
  follow();
}

const tournament = onSubmit("new-tournament", (form) => {
  const { game, format, rounds, games_each: each, teams } = Object.fromEntries(new FormData(form));
  return ask("tournament", {
    game,
    format,
    options: optionsOf(form),
    rounds: rounds ? Number(rounds) : null,
    games_each: Number(each),
    teams: Boolean(teams),
  });
});
const challenge = onSubmit("new-challenge", async (form) => {
  const { task, grade, secret } = Object.fromEntries(new FormData(form));
  const [kind, subject] = String(task).split(" ");
  const body = { [kind]: subject, grade, options: optionsOf(form), secret: secret || null };
  if (await ask("challenge", body)) form.secret.value = "";
});
for (const form of [tournament, challenge]) setUpFields(form);
followChoices(tournament, "game", "format");
followChoices(challenge, "task");

onRoom((room) => {
  const { event } = room;
  tournament.hidden = challenge.hidden = event?.over === false;
  refresh(
    byId("event"),
    event && (event.kind === "tournament" ? tournamentView(event) : challengeView(room, event)),
  );
  refresh(byId("earlier"), earlierEvents(room));
});
