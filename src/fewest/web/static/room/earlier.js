/** Looks back at a room's finished events: a podium and standings, or a challenge's spread. */

import { explain, request } from "../api.js";
import { aside, disclosure, el, openDialog } from "../dom.js";
import { tr } from "../messages.js";
import { marks, spread, tally } from "./challenge.js";
import { outcome, pairings, podium, roundName, standings, teamStandings } from "./tournament.js";
import { current, feed } from "./page.js";
import { button, line } from "./parts.js";

/** @import { Challenge, Contest, Room } from "./types.js" */

/**
 * @param {number} number
 * @returns {Promise<Contest | Challenge>}
 */
export const loadEvent = (number) => request(`${feed.path}/events/${number}`);

/**
 * The results of a finished event, with the viewer's own marked.
 * @param {Room} room
 * @param {Contest | Challenge} event
 */
export function resultsOf(room, event) {
  const { you } = room;
  if (event.kind !== "tournament") {
    const own = event.marks.find((mark) => mark.id === you?.id);
    const total = aside(tally(room, event));
    return [total, spread(event, own), room.hosting && marks(event)];
  }
  const own = event.standings.find(
    (one) => one.id === you?.id || one.members.includes(you?.name ?? ""),
  );
  const rounds = event.rounds.map((round, index) => {
    const name = roundName(event, index + 1);
    return (
      round.length > 0 &&
      disclosure(name, { class: "collapsible" }, pairings(round, undefined, own?.id))
    );
  });
  return [
    podium(event),
    aside(outcome(event)),
    standings(event, own?.id),
    event.teams.length > 1 && teamStandings(event),
    el("div", {}, rounds),
  ];
}

/**
 * @param {number} number
 * @param {string} title
 */
async function lookBack(number, title) {
  const content = el("div", { class: "stack" }, el("p", {}, tr("Fetching the results…")));
  const close = button("close-earlier", tr("Close"), () => dialog.close());
  const head = el("div", { class: "head" }, el("h2", { id: "earlier-title" }, title), close);
  const dialog = openDialog("modal form-dialog earlier", "earlier-title", head, content);
  try {
    const event = await loadEvent(number);
    dialog.dataset.game = event.game;
    content.replaceWith(el("div", { class: "stack" }, resultsOf(current(), event)));
  } catch (error) {
    content.replaceWith(el("p", { class: "warning", role: "alert" }, explain(error)));
  }
}

/**
 * Lists the events before the latest, newest first, each with a button that shows its results.
 * @param {Room} room
 */
export function earlierEvents({ events }) {
  const lines = events.slice(0, -1).map((title, index) => {
    const number = index + 1;
    const spoken = { "aria-label": tr("Results of event {number}: {title}", { number, title }) };
    const show = button(
      `earlier-${number}`,
      tr("Results"),
      () => lookBack(number, title),
      "",
      spoken,
    );
    return line(title, tr("Event {number}", { number }), show);
  });
  const card = { class: "section-card collapsible", "data-key": "earlier" };
  const newestFirst = el("ul", { class: "lines" }, lines.reverse());
  return lines.length > 0 && disclosure(tr("Earlier events"), card, newestFirst);
}
