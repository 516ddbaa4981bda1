/** Checks that the secret or shuffle shown at the end is the one committed to at the start. */

import { el, piece } from "../dom.js";
import { keep, recall } from "../people/stored-lists.js";
import { isOnline } from "./frames.js";
import { sha256 } from "./sha256.js";

/** @import { Frame, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {number} game
 */
function firstSeen({ id }, game) {
  const key = `${id}/${game}/`;
  const found = recall("seals").find((seal) => seal.startsWith(key));
  return found?.slice(key.length);
}

const subject = (/** @type {object} */ view) => ("secret" in view ? "secret" : "shuffle");

/**
 * Keeps the first commitment of each game, so that not even a reload lets the server swap it.
 * @param {Table} table
 */
export function rememberSeal(table) {
  const game = table.finished.length;
  // In practice, undo can take the secret back.
  if (table.status !== "playing" || !table.seal || table.options.practice) return;
  if (firstSeen(table, game)) return;
  keep("seals", [...recall("seals"), `${table.id}/${game}/${table.seal.commitment}`]);
}

/** @param {Table} table */
export function sealInPlay({ status, seal, view }) {
  if (status !== "playing" || !seal) return null;
  const print = el("code", { title: seal.commitment }, seal.commitment.slice(0, 12));
  const words = el("span", {}, `The ${subject(view)} is sealed: `, print);
  return el("p", { class: "seal" }, piece("icon-lock", "glyph"), words);
}

/** @param {Frame<any>} frame A finished game. */
export function sealVerdict({ table, game, view }) {
  const [{ seal }, promised] = [table.finished[game], firstSeen(table, game)];
  if (!seal && !promised) return null;
  const holds =
    seal &&
    sha256(`${seal.salt}:${seal.text}`) === (promised ?? seal.commitment) &&
    (!("secret" in view) || view.secret === seal.text);
  if (!holds) {
    const words = `This ${subject(view)} does not match its seal: it was changed during the game.`;
    return el("p", { class: "warning", role: "alert" }, words);
  }
  // The seal is a promise between people, and proves nothing to someone who came after the game.
  if (!promised || !isOnline(table)) return null;
  const words = `Seal checked: the ${subject(view)} never changed.`;
  return el("p", { class: "seal", title: seal.commitment }, piece("icon-lock", "glyph"), words);
}
