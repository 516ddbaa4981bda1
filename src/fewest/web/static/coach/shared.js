/** What the review and the helper both need: drawings, links, and a board without a table. */

import { copy } from "../clipboard.js";
import { byId, el, list } from "../dom.js";
import { routeKeys } from "../table/keyboard.js";
import { createBoard, standaloneFrame } from "../table/standalone-board.js";

/** @import { Artist } from "./types.js" */

export const game = document.body.dataset.game ?? "";

/**
 * The game's options among a link's parameters.
 * @param {string[]} others The names of the parameters that are not options.
 */
export function optionsInLink(...others) {
  const given = [...new URLSearchParams(location.search)].filter(
    ([name]) => !others.includes(name) && /^[a-z_]+$/.test(name) && !/^utm_|clid$/.test(name),
  );
  const read = (/** @type {string} */ value) =>
    /^\d+$/.test(value) ? Number(value) : /^(on|true)$/.test(value) || (value !== "false" && value);
  return Object.fromEntries(given.map(([name, value]) => [name, read(value)]));
}

/** @param {string} name */
export function listInLink(name) {
  return new URLSearchParams(location.search).get(name)?.match(/\S+/g) ?? [];
}

/**
 * Notation needs no escaping, so links stay readable.
 * @param {string} path
 * @param {Record<string, unknown>} parameters
 */
export function linkTo(path, parameters) {
  const given = Object.entries(parameters).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.join("+") : value,
  ]);
  const query = given.filter(([, value]) => value).map((pair) => pair.join("="));
  return query.length ? `${path}?${query.join("&")}` : path;
}

export function copyLinkButton(look = "button") {
  const button = el("button", { class: look, "data-key": "copy" }, "Copy link");
  button.addEventListener("click", async () => {
    if (await copy(location.href)) button.textContent = byId("news").textContent = "Link copied";
  });
  return button;
}

/**
 * @param {Artist} artist
 * @param {number} count
 */
export const secretsCounted = (artist, count) =>
  `${count.toLocaleString("en")} ${artist.secrets[Number(count !== 1)]}`;

/**
 * @param {Artist} artist
 * @param {any} view
 * @param {string[] | null} possible
 */
export function possibleList(artist, view, possible) {
  const drawn = possible?.map((secret) => artist.move(view, secret));
  return drawn && list("ul", { class: "possible", "aria-label": "Still possible" }, drawn);
}

/**
 * The game's real board, used only to enter a move or an answer.
 * @param {(text: string) => void} send
 */
export async function standaloneBoard(send) {
  const board = await createBoard(send);
  routeKeys((key) => byId("board").offsetParent !== null && board.press(key));
  let round = 0;
  return (/** @type {any} */ view) =>
    board.show(standaloneFrame(view, { id: "coach", round: round++, acting: true, before: null }));
}
