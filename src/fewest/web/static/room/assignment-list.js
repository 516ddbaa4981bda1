/** Keeps a room's list of assignments up to date, and words their due dates. */

import { request } from "../api.js";
import { el } from "../dom.js";
import { tr, trParts } from "../messages.js";
import { localTime } from "../people/local-times.js";
import { id, onRoom } from "./page.js";

/** @import { Api } from "../table/types.js" */
/** @import { Room } from "./types.js" */
/** @typedef {Api["AssignmentSeen"]} Assignment */
/** @typedef {Api["AssignmentList"]} Assignments */

export const listPath = `/api/rooms/${id}/assignments`;

const RETRY_MS = 5_000;
const LONGEST_WAIT_MS = 86_400_000;

/**
 * The list is no part of the room's live view, which only says when to read it again.
 * @param {(room: Room) => string | null} readerOf Who the list is for, or null for nobody.
 * @param {(list: Assignments | null) => void} show
 * @returns {() => Promise<void>} Reads it again.
 */
export function followAssignments(readerOf, show) {
  /** @type {string | null} */
  let reader = null;
  let [revision, asked, timer] = [-1, 0, 0];

  async function load() {
    const turn = ++asked;
    clearTimeout(timer);
    if (reader === null) return;
    /** @type {Assignments | null} */
    const list = await request(listPath).catch(() => null);
    if (turn !== asked) return;
    if (list) show(list);
    // What is shown changes when the next due date passes.
    const next = list?.assignments.find((one) => one.due && !one.past_due)?.due;
    const wait = next ? Math.min(Date.parse(next) - Date.now() + 1_000, LONGEST_WAIT_MS) : 0;
    if (next || !list) timer = window.setTimeout(load, Math.max(wait, RETRY_MS));
  }

  onRoom((room) => {
    const isAnother = reader !== (reader = readerOf(room));
    if (isAnother) show(null);
    if (revision !== (revision = room.assignments_revision ?? 0) || isAnother) load();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && load());
  document.addEventListener("visibilitychange", () => document.hidden || load());
  return load;
}

/** @param {Assignment} assignment */
export function dueInWords({ due, past_due: isPast }) {
  if (!due) return [tr("No due date")];
  const time = el("time", { datetime: due, translate: "no" }, localTime(due, true));
  return isPast ? trParts("Was due {time}", { time }) : trParts("Due {time}", { time });
}

/** @param {number} share From 0 to 1. */
export const meter = (share) => el("span", { class: "meter", "--done": share });
