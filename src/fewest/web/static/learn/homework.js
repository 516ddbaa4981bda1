/** Leads from a table, a puzzle or a lesson of an assignment to its next part, or to the list. */

import { reportingTo, request } from "../api.js";
import { button, byId, el, linkButton } from "../dom.js";
import { tr } from "../messages.js";

const { room = "", assignment = "" } = document.querySelector("main")?.dataset ?? {};

/** Whether this page is a part of an assignment. */
export const isHomework = assignment !== "";

/**
 * Starts an assignment or goes on with it. The server knows which page that takes.
 * @param {string} roomId
 * @param {string} id
 */
export async function goOn(roomId, id) {
  await request(`/api/rooms/${roomId}/attempts?brief=true`, { assignment: id });
  location.assign(`/rooms/${roomId}/assignments/${id}`);
}

/** @returns {Promise<import("../table/types.js").Api["WorkSeen"] | null>} Null for a host. */
const ownWork = () =>
  request(`/api/rooms/${room}/assignments/${assignment}/work`).catch(() => null);

/**
 * The way to the next part, if any is left, and the way back to the list.
 * @param {string} label
 */
export function onwardButtons(label) {
  const back = linkButton(`/rooms/${room}`, tr("Back to the room"), "primary");
  const go = () => reportingTo(byId("warning"), () => goOn(room, assignment));
  const next = button("next-part", label, go, "primary", { hidden: true });
  ownWork().then((work) => {
    next.hidden = work?.status !== "started";
    back.classList.toggle("primary", next.hidden);
  });
  return [next, back];
}

/**
 * Says which assignment, and which of its games, a table is for.
 * @param {string} table
 */
export async function nameGame(table) {
  const work = await ownWork();
  const number = (work?.games.findIndex((game) => game.table === table) ?? -1) + 1;
  if (!work || !number) return;
  const which = tr("Game {number} of {games}", { number, games: work.count });
  const back = el("a", { href: `/rooms/${room}` }, el("bdi", {}, work.title));
  const rule = work.games[number - 1].over
    ? []
    : [" · ", tr("A game that you resign still counts.")];
  byId("occasion").replaceChildren(back, " · ", which, ...rule);
}
