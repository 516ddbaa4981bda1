/** What the review and the helper both need: drawings, links, and a board without a table. */

import { explain, importFromGame } from "../api.js";
import { copy, linkToShare } from "../clipboard.js";
import { button, byId, el, list, redraw } from "../dom.js";
import { tr } from "../messages.js";
import { routeKeys } from "../table/keyboard.js";
import { createBoard, standaloneFrame, warn } from "../table/standalone-board.js";

/** @import { Artist } from "./types.js" */

export const game = document.body.dataset.game ?? "";

/** The page's language, and what trackers add to a link. */
const NO_OPTION = /^lang$|^utm_|clid$/;

/**
 * The game's options among a link's parameters.
 * @param {string[]} others The names of the parameters that are not options.
 */
export function optionsInLink(...others) {
  const given = [...new URLSearchParams(location.search)].filter(
    ([name]) => !others.includes(name) && /^[a-z_]+$/.test(name) && !NO_OPTION.test(name),
  );
  const read = (/** @type {string} */ value) =>
    /^\d+$/.test(value) ? Number(value) : /^(on|true)$/.test(value) || (value !== "false" && value);
  return Object.fromEntries(given.map(([name, value]) => [name, read(value)]));
}

/** @param {string} name */
export function listInLink(name) {
  const items = new URLSearchParams(location.search).get(name)?.match(/\S+/g) ?? [];
  return items.map((item) => item.replaceAll("%20", " "));
}

/**
 * Escapes as little as it can, so that links stay readable.
 * @param {unknown} value
 */
const escaped = (value) => String(value).replace(/[%&#+]/g, encodeURIComponent);

/**
 * Spaces separate the items of a list, so a space within an item is escaped twice.
 * @param {string} path
 * @param {Record<string, unknown>} parameters
 */
export function linkTo(path, parameters) {
  const given = Object.entries(parameters).map(([name, value]) => [
    name,
    Array.isArray(value)
      ? value.map((item) => escaped(item.replaceAll(" ", "%20"))).join("+")
      : escaped(value === false ? "" : (value ?? "")),
  ]);
  const query = given.filter(([, value]) => value).map((pair) => pair.join("="));
  return query.length ? `${path}?${query.join("&")}` : path;
}

/** @param {string} [address] What to link to, if not this page. */
export function copyLinkButton(look = "button", address) {
  const button = el("button", { class: look, "data-key": "copy" }, tr("Copy link"));
  button.addEventListener("click", async () => {
    const link = linkToShare(address ?? location.pathname + location.search + location.hash);
    if (await copy(link)) button.textContent = byId("news").textContent = tr("Link copied");
  });
  return button;
}

/**
 * @param {Artist} artist
 * @param {any} view
 * @param {string[] | null} possible
 */
export function possibleList(artist, view, possible) {
  const drawn = possible?.map((secret) => artist.move(view, secret));
  return drawn && list("ul", { class: "possible", "aria-label": tr("Still possible") }, drawn);
}

/**
 * The game's real board, used only to enter a move or an answer. Where the coach's drawings bring
 * buttons for the answers, those take the board's place while a move waits for its answer.
 * @param {(text: string) => void} send
 */
export async function standaloneBoard(send) {
  const [board, { answerButtons }] = await Promise.all([
    createBoard(send),
    importFromGame("coach.js"),
  ]);
  routeKeys((key) => byId("board").offsetParent !== null && board.press(key));
  const pad = el("div", { class: "answer-pad", tabindex: -1 });
  if (answerButtons) byId("board").before(pad);
  let round = 0;

  /** @param {any} view */
  async function askForAnswer(view) {
    const asked = round;
    redraw(pad, el("p", {}, tr("Finding the possible answers…")));
    try {
      const buttons = await answerButtons(view, send);
      if (asked === round) redraw(pad, buttons);
    } catch (error) {
      if (asked !== round) return;
      warn(explain(error));
      redraw(
        pad,
        button("answers", tr("Try again"), () => (warn(""), askForAnswer(view))),
      );
    }
    if (asked === round) pad.focus();
  }

  return (/** @type {any} */ view) => {
    round += 1;
    if (answerButtons && view.phase === "answer") return void askForAnswer(view);
    redraw(pad);
    board.show(standaloneFrame(view, { id: "coach", round, acting: true, before: null }));
  };
}
