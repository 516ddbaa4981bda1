/** A room on a projector: how to join, pairings, progress and standings. It shows only public data. */

import { byId, el } from "../dom.js";
import { tr, trn } from "../messages.js";
import { marks, spread, tally } from "./challenge.js";
import {
  outcome,
  pairings,
  podium,
  roundName,
  roundProgress,
  standings,
  teamStandings,
} from "./tournament.js";
import "./invitation.js";
import { feed, onRoom } from "./page.js";
import { name, refresh } from "./parts.js";

/** @import { Contest, Room } from "./types.js" */

const ROWS_IN_A_COLUMN = 16;
const SMALLEST_PX = 10;

/**
 * @param {string} title
 * @param {string} words
 */
const heading = (title, words) => el("header", {}, el("h2", {}, title), el("p", {}, words));

/** @param {Contest} contest */
function tournamentView(contest) {
  const [number, all] = [contest.rounds.length, contest.standings];
  const round = contest.rounds[number - 1];
  const half = all.length > ROWS_IN_A_COLUMN ? Math.ceil(all.length / 2) : all.length;
  const columns = [all.slice(0, half), all.slice(half)].filter((rows) => rows.length);
  const teams = contest.teams.length > 1 && teamStandings(contest);
  const progress = contest.paused ? tr("Paused: too few are here to go on") : roundProgress(round);
  const words = [contest.title, contest.over ? outcome(contest) : progress].filter(Boolean);
  const tables = columns.map((rows) => standings(contest, null, rows));
  return [
    heading(contest.over ? tr("Final standings") : roundName(contest, number), words.join(" · ")),
    el(
      "div",
      { class: "halves" },
      el("div", { class: "stack" }, contest.over ? [podium(contest), teams] : pairings(round)),
      el("div", { class: "stack" }, el("div", { class: "beside" }, tables), !contest.over && teams),
    ),
  ];
}

/** @param {Room} room */
function showOf(room) {
  const { event, members } = room;
  if (event?.kind === "tournament") return tournamentView(event);
  if (event)
    return [heading(event.title, tally(room, event)), event.over ? spread(event) : marks(event)];
  const names = members.map((one) => el("li", { class: one.status }, name(one.name)));
  return [
    heading(tr("Who is here"), tr("Scan the code with your phone, and say who you are.")),
    el("ul", { class: "crowd" }, names),
  ];
}

/** @param {number} size */
function spillsAt(size) {
  const show = byId("show");
  show.style.fontSize = `${size}px`;
  return show.scrollHeight > show.clientHeight || show.scrollWidth > show.clientWidth;
}

let [fits, tooLarge] = [0, Infinity];

/** Nobody can scroll a projector, so the type is as large as lets everything fit. */
function fit() {
  const largest = innerWidth / 45;
  // Each try lays the whole page out, and most updates leave the answer as it was.
  const cannotGrow = tooLarge === largest || (tooLarge < largest && spillsAt(tooLarge));
  if (cannotGrow && !spillsAt(fits)) return;
  [fits, tooLarge] = [SMALLEST_PX, largest];
  while (tooLarge - fits > 0.5) {
    const size = (fits + tooLarge) / 2;
    [fits, tooLarge] = spillsAt(size) ? [fits, size] : [size, tooLarge];
  }
  byId("show").style.fontSize = `${fits}px`;
}

onRoom((room) => {
  const present = room.members.filter(({ status }) => status === "in").length;
  byId("room").classList.toggle("busy", Boolean(room.event));
  byId("count").textContent = trn("{count} person here", "{count} people here", present);
  refresh(byId("show"), showOf(room));
  fit();
});
addEventListener("resize", fit);
// Before Safari 16.4 an iPad has only the prefixed names. An iPhone has no full screen at all.
const root = document.documentElement;
/* eslint-disable no-restricted-properties -- each name has its fallback */
const fillScreen = root.requestFullscreen ?? Reflect.get(root, "webkitRequestFullscreen");
byId("fill").hidden = !(
  document.fullscreenEnabled ?? Reflect.get(document, "webkitFullscreenEnabled")
);
/* eslint-enable no-restricted-properties */
byId("fill").addEventListener("click", () => fillScreen.call(root));
feed.open();
