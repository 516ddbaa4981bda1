/** The host's Results tab: the exports, the report on what the class found hard, and ratings. */

import { request } from "../api.js";
import { about } from "../coach/charts.js";
import { aside, byId, el, redraw } from "../dom.js";
import { percentage, tr, trc, trn } from "../messages.js";
import { listed } from "../table/frames.js";
import { loadEvent, resultsOf } from "./earlier.js";
import { attempt, current, feed, fromRoom, onRoom, titles } from "./page.js";
import { cardColumn, downloads, line, name, ranking, refresh, sectionCard } from "./parts.js";
import { leaderboards } from "./ratings.js";

/** @import { Api } from "../table/types.js" */

const which = /** @type {HTMLSelectElement} */ (byId("which"));
let loads = 0;

/**
 * @param {string} href
 * @param {import("../dom.js").Child} label
 */
const link = (href, label) => el("a", { href, target: "_blank" }, label);

/** @param {Api["Trouble"]} trouble */
function troubleLine({ game, title, times, games, out_of: played, who, example, lesson }) {
  const often = trn(
    "{times}, in {some} of {count} game.",
    "{times}, in {some} of {count} games.",
    played,
    { times: trn("{count} time", "{count} times", times), some: games },
  );
  return el(
    "li",
    { "data-game": game },
    el("p", { class: "kicker" }, titles[game]),
    el("h3", {}, title),
    el("span", { class: "meter", "--done": games / played }),
    el("p", {}, `${often} `, el("bdi", { title: who.join(", ") }, listed(who)), "."),
    el(
      "p",
      { class: "links" },
      link(example, tr("Show an example")),
      lesson && link(fromRoom(`/learn/${lesson}`), tr("The lesson for it")),
    ),
  );
}

/** @param {Api["ClassReport"]} report */
function basisOf({ games, troubles, waiting }) {
  if (waiting)
    return trn(
      "The coach is at work: {count} match to go…",
      "The coach is at work: {count} matches to go…",
      waiting,
    );
  return games && !troubles.length
    ? trn(
        "From the coach’s reviews of {count} game, it found nothing.",
        "From the coach’s reviews of {count} games, it found nothing.",
        games,
      )
    : trn(
        "From the coach’s reviews of {count} game.",
        "From the coach’s reviews of {count} games.",
        games,
      );
}

/** @param {Api["ClassReport"]} report */
function reportOf(report) {
  const { troubles, people, no_attempts: noAttempts } = report;
  const rows = people.map((one) => ({
    cells: [
      one.games,
      link(one.review, name(one.name)),
      `${about(!one.estimated)}${percentage(one.accuracy / 100)}`,
      one.trouble ?? "–",
    ],
  }));
  const idle = noAttempts.map((one) =>
    line(`${one.event}. ${one.title}`, name(one.who.join(", "))),
  );
  const heads = [trc("games played", "Games"), tr("Name"), tr("Accuracy"), tr("Most often")];
  const found = el("ol", { class: "troubles" }, troubles.map(troubleLine));
  const byPlayer = [
    aside(tr("A name opens the review of that player’s weakest game.")),
    people.some((one) => one.estimated) &&
      aside(
        tr("Figures marked ≈ rest on estimates, and count only the losses that are beyond doubt."),
      ),
    ranking(tr("Accuracy by player"), heads, rows),
  ];
  return [
    cardColumn("half", tr("What the class has not understood"), aside(basisOf(report)), found),
    rows.length > 0 && cardColumn("half people", tr("Who needs help"), byPlayer),
    idle.length > 0 &&
      cardColumn("whole", tr("Who made no attempt"), el("ul", { class: "lines" }, idle)),
  ];
}

function showExports() {
  const event = which.value || current().events.length;
  const files = downloads(`${feed.path}/results`, { event: String(event) });
  refresh(byId("exports"), Boolean(event) && files);
}

export function loadReport() {
  const load = (loads += 1);
  showExports();
  redraw(byId("report"), aside(tr("The coach is looking at the games…")));
  redraw(byId("outcome"));
  return attempt(async () => {
    // The latest event's results are on the Play tab.
    const isEarlier = which.value && Number(which.value) < current().events.length;
    const event = isEarlier && (await loadEvent(Number(which.value)));
    if (event && load === loads)
      redraw(byId("outcome"), sectionCard(event.title, resultsOf(current(), event)));
    for (let waiting = 1; waiting && load === loads;) {
      /** @type {Api["ClassReport"]} */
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
    const all = el("option", { value: "" }, tr("Everything (the exports hold the latest)"));
    redraw(which, each.reverse(), all);
    // A new event moves the choice, so what is on show must follow it.
    if (loads && !byId("tab-results").hidden) loadReport();
    else showExports();
  }
  refresh(byId("ratings"), leaderboards(room));
});
which.addEventListener("change", loadReport);
