/** The host's Results tab: the exports, the report on what the class found hard, and ratings. */

import { request } from "../api.js";
import { byId, counted, el, redraw } from "../dom.js";
import { listed } from "../table/frames.js";
import { loadEvent, resultsOf } from "./earlier.js";
import { attempt, current, feed, onRoom, titles } from "./page.js";
import { sectionCard, line, name, ranking, refresh } from "./parts.js";
import { leaderboards } from "./ratings.js";

/** @typedef {{game: string, title: string, times: number, games: number, out_of: number, who: string[], example: string, lesson: string | null}} Trouble */
/** @typedef {{name: string, games: number, accuracy: number, trouble: string | null, review: string}} Pupil */
/** @typedef {{event: number, title: string, who: string[]}} NoAttempt */
/** @typedef {{games: number, troubles: Trouble[], people: Pupil[], no_attempts: NoAttempt[], waiting: number}} Report */

const which = /** @type {HTMLSelectElement} */ (byId("which"));
let loads = 0;

/**
 * @param {string} href
 * @param {import("../dom.js").Child} label
 */
const link = (href, label) => el("a", { href, target: "_blank" }, label);

/** @param {Trouble} trouble */
function troubleLine({ game, title, times, games, out_of: played, who, example, lesson }) {
  const often = `${counted(times, "time")}, in ${games} of ${counted(played, "game")}`;
  return el(
    "li",
    { "data-game": game },
    el("p", { class: "kicker" }, titles[game]),
    el("h3", {}, title),
    el("span", { class: "meter", "--done": games / played }),
    el("p", {}, `${often}. `, el("bdi", { title: who.join(", ") }, listed(who)), "."),
    el(
      "p",
      { class: "links" },
      link(example, "Show an example"),
      lesson && link(`/learn/${lesson}`, "The lesson for it"),
    ),
  );
}

/** @param {Report} report */
function reportOf({ games, troubles, people, no_attempts: noAttempts, waiting }) {
  const basis = waiting
    ? `The coach is at work: ${counted(waiting, "match", "matches")} to go…`
    : `From the coach’s reviews of ${counted(games, "game")}${games && !troubles.length ? ", it found nothing" : ""}.`;
  const rows = people.map((one) => ({
    cells: [
      one.games,
      link(one.review, name(one.name)),
      `${Math.round(one.accuracy)}%`,
      one.trouble ?? "–",
    ],
  }));
  const idle = noAttempts.map((one) =>
    line(`${one.event}. ${one.title}`, name(one.who.join(", "))),
  );
  const heads = ["Games", "Name", "Accuracy", "Most often"];
  return [
    el(
      "div",
      { class: "stack half" },
      sectionCard(
        "What the class has not understood",
        el("p", { class: "aside" }, basis),
        el("ol", { class: "troubles" }, troubles.map(troubleLine)),
      ),
    ),
    rows.length > 0 &&
      el(
        "div",
        { class: "stack half people" },
        sectionCard(
          "Who needs help",
          el("p", { class: "aside" }, "A name opens the review of that player’s weakest game."),
          ranking("Accuracy by player", heads, rows),
        ),
      ),
    idle.length > 0 &&
      el(
        "div",
        { class: "stack whole" },
        sectionCard("Who made no attempt", el("ul", { class: "lines" }, idle)),
      ),
  ];
}

function showExports() {
  const event = which.value || current().events.length;
  const files = Object.entries({ xlsx: "Excel", csv: "CSV", json: "JSON" }).map(([kind, label]) =>
    el(
      "a",
      { class: "button", href: `${feed.path}/results.${kind}?event=${event}`, download: "" },
      label,
    ),
  );
  refresh(byId("exports"), Boolean(event) && files);
}

export function loadReport() {
  const load = (loads += 1);
  showExports();
  redraw(byId("report"), el("p", { class: "aside" }, "The coach is looking at the games…"));
  redraw(byId("outcome"));
  return attempt(async () => {
    // The latest event's results are on the Play tab.
    const isEarlier = which.value && Number(which.value) < current().events.length;
    const event = isEarlier && (await loadEvent(Number(which.value)));
    if (event && load === loads)
      redraw(byId("outcome"), sectionCard(event.title, resultsOf(current(), event)));
    for (let waiting = 1; waiting && load === loads;) {
      /** @type {Report} */
      const report = await request(`${feed.path}/report`, { event: Number(which.value) || null });
      if (load === loads) redraw(byId("report"), reportOf(report));
      ({ waiting } = report);
    }
  });
}

onRoom((room) => {
  const { events } = room;
  if (which.length !== events.length + 1) {
    const each = events.map((title, place) =>
      el("option", { value: place + 1 }, `${place + 1}. ${title}`),
    );
    const all = el("option", { value: "" }, "Everything (the exports hold the latest)");
    redraw(which, each.reverse(), all);
    // A new event moves the choice, so what is on show must follow it.
    if (loads && !byId("tab-results").hidden) loadReport();
    else showExports();
  }
  refresh(byId("ratings"), leaderboards(room));
});
which.addEventListener("change", loadReport);
