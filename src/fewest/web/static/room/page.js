/** What a room's pages share: the feed, the warning line, and requests to the server. */

import { reportingTo } from "../api.js";
import { byId } from "../dom.js";
import { connectionMessage } from "../follower.js";
import { hasChosen } from "../language-choice.js";
import { RoomFeed } from "./feed.js";

/** @import { Room } from "./types.js" */

export const { id = "" } = byId("room").dataset;
const { classGame, reviewed = "[]" } = byId("room").dataset;
/** @type {Record<string, string>} Each game's title, by its id. */
export const titles = JSON.parse(byId("room").dataset.titles ?? "{}");

/** @type {((room: Room) => void)[]} */
const listeners = [];
/** @type {Room} */
let latest;
let isCutOff = false;

export const current = () => latest;

/** Whether the game of the room's present event has a review page. */
export const hasReview = () => JSON.parse(reviewed).includes(latest.event?.game);

/** @param {(room: Room) => void} listener */
export function onRoom(listener) {
  listeners.push(listener);
}

/**
 * The address of a page outside the room, such that the room's language holds there too.
 * @param {string} path
 */
export const fromRoom = (path) => (latest.language ? `${path}?room=${id}` : path);

/** @param {Room} room */
function receive(room) {
  // The server decides the page's language, and a new default may change it.
  if (latest && latest.language !== room.language && !hasChosen()) location.reload();
  latest = room;
  byId("title").textContent = room.title;
  document.body.dataset.game = room.event?.game ?? classGame;
  for (const listener of listeners) listener(room);
}

/** @param {unknown} trouble */
function showConnection(trouble) {
  if (trouble || isCutOff) byId("warning").textContent = trouble ? connectionMessage(trouble) : "";
  isCutOff = Boolean(trouble);
}

const onScreen = byId("room").classList.contains("screen");
export const feed = new RoomFeed(id, receive, showConnection, onScreen ? { screen: "true" } : {});

/**
 * Shows a refusal in the open dialog, or at the top of the page.
 * @param {() => Promise<unknown>} work
 * @returns {Promise<boolean>} Whether it was done.
 */
export const attempt = (work) =>
  reportingTo(document.querySelector("dialog[open] .warning") ?? byId("warning"), work);

/**
 * @param {string} action What follows the room's own address, if anything.
 * @param {object} [body]
 */
export function ask(action, body = {}, method = "POST") {
  return attempt(() => feed.post(action, body, method));
}

/**
 * A second submission waits for the first to end, and is dropped.
 * @param {string} formId
 * @param {(form: HTMLFormElement) => Promise<unknown>} work
 */
export function onSubmit(formId, work) {
  const form = /** @type {HTMLFormElement} */ (byId(formId));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    await work(form);
    form.ariaBusy = null;
  });
  return form;
}
