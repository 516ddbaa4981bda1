/** A game's real board on a page with no table: a lesson, a puzzle, a review or the helper. */

import { importFromGame } from "../api.js";
import { byId } from "../dom.js";
import { tr } from "../messages.js";
import { YOU } from "./frames.js";
import { keepingUnsent } from "./unsent.js";

/** @import { Board, Frame } from "./types.js" */

/** @param {string} text */
export function warn(text) {
  byId("warning").textContent = text;
}

/**
 * @param {(move: string) => void} send
 * @returns {Promise<Board<any>>}
 */
export async function createBoard(send) {
  /** @param {string} text */
  function say(text) {
    warn("");
    byId("news").textContent = text;
  }
  const { create } = await importFromGame("board.js");
  return keepingUnsent((keep) => create(byId("board"), { send, warn, say, keep }));
}

/**
 * A new `round` clears whatever was half entered.
 * @param {any} view
 * @param {{id: string, round: number, acting: boolean, before: any}} moment
 * @returns {Frame<any>}
 */
export function standaloneFrame(view, { id, round, acting, before }) {
  const table = /** @type {any} */ ({ id, to_move: [], seconds_left: null });
  const names = [0, 1].map((seat) => (seat === view.seat ? YOU : tr("Your rival")));
  return { table, view, before, game: round, acting, shared: false, names };
}
