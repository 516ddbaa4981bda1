/** Looks back at a room's finished events: a podium and standings, or a challenge's spread. */

import { explain, request } from "../api.js";
import { el } from "../dom.js";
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
    const total = el("p", { class: "aside" }, tally(room, event));
    return [total, spread(event, own), room.hosting && marks(event)];
  }
  const own = event.standings.find(
    (one) => one.id === you?.id || one.members.includes(you?.name ?? ""),
  );
  const rounds = event.rounds.map(
    (round, index) =>
      round.length > 0 &&
      el(
        "details",
        { class: "collapsible" },
        el("summary", {}, roundName(event, index + 1)),
        pairings(round, undefined, own?.id),
      ),
  );
  return [
    podium(event),
    el("p", { class: "aside" }, outcome(event)),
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
  const content = el("div", { class: "stack" }, el("p", {}, "Fetching the results…"));
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    {
      class: "modal form-dialog earlier",
      "aria-labelledby": "earlier-title",
      onclose: () => dialog.remove(),
    },
    el(
      "div",
      { class: "head" },
      el("h2", { id: "earlier-title" }, title),
      button("close-earlier", "Close", () => dialog.close()),
    ),
    content,
  );
  document.body.append(dialog);
  dialog.showModal();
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
    const show = button(`earlier-${number}`, "Results", () => lookBack(number, title));
    show.setAttribute("aria-label", `Results of event ${number}: ${title}`);
    return line(title, `Event ${number}`, show);
  });
  return (
    lines.length > 0 &&
    el(
      "details",
      { class: "section-card collapsible", "data-key": "earlier" },
      el("summary", {}, "Earlier events"),
      el("ul", { class: "lines" }, lines.reverse()),
    )
  );
}
