/** Where the choices are kept: in the room if they are an assignment, and otherwise in the browser. */

import { request } from "/static/api.js";
import { byId } from "/static/dom.js";
import { tr } from "/static/messages.js";
import { isStored, keep, recall } from "/static/people/stored-lists.js";

/** @import { Choices } from "./types.js" */

const { columns = "", room = "", assignment = "", member = "" } = byId("builder").dataset;
const name = `builder:${columns}`;
const address = `/api/rooms/${encodeURIComponent(room)}/assignments/${encodeURIComponent(assignment)}/work`;

export const isAssigned = Boolean(assignment);

/** A host may look at a pupil's work, but not change it. */
export const isLooking = Boolean(member);

// No strategy is this long. Damaged storage is cut here, so that its request can be refused.
const LONGEST = 3000;

let isUnsaved = false;
/** Whose work is on show. Naming them keeps a page that is left open off the next pupil's work. */
let owner = member;
const addressOfWork = () => address + (owner && `?${new URLSearchParams({ member: owner })}`);

/** @returns {Promise<Choices>} */
export async function load() {
  if (!isAssigned) return recall(name)[0] ?? {};
  const work = await request(addressOfWork());
  owner = work.member;
  return work.choices;
}

/** @param {Choices} choices */
export async function save(choices) {
  if (isAssigned) return request(addressOfWork(), { choices }, "PUT");
  keep(name, [choices]);
  isUnsaved = !isStored(name);
}

export function whereKept() {
  if (isLooking) return "";
  if (isAssigned)
    return tr("Each choice is saved in the room, and finishing hands your strategy in.");
  return isUnsaved ? "" : tr("Each choice is saved in this browser.");
}

export const savingFault = () =>
  isUnsaved && tr("This browser cannot save your work, so it lasts only until you leave the page.");

/**
 * Asks Python about these choices.
 * @param {"position" | "race" | "file"} what
 * @param {Choices} choices
 * @param {Record<string, string>} more
 */
export function ask(what, choices, more = {}) {
  const written = Object.entries(choices).map((choice) => choice.join(""));
  const query = new URLSearchParams({
    columns,
    choices: written.join(".").slice(0, LONGEST),
    ...more,
  });
  return request(`/api/learn/builder/${what}?${query}`);
}
