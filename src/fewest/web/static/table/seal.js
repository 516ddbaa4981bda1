/** Checks that the secret or shuffle shown at the end is the one committed to at the start. */

import { el, piece } from "../dom.js";
import { tr, trParts } from "../messages.js";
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

const SECRET_WORDS = {
  sealed: (/** @type {Node} */ print) => trParts("The secret is sealed: {print}", { print }),
  broken: tr("This secret does not match its seal: it was changed during the game."),
  kept: tr("Seal checked: the secret never changed."),
};
const SHUFFLE_WORDS = {
  sealed: (/** @type {Node} */ print) => trParts("The shuffle is sealed: {print}", { print }),
  broken: tr("This shuffle does not match its seal: it was changed during the game."),
  kept: tr("Seal checked: the shuffle never changed."),
};

const wordsFor = (/** @type {object} */ view) => ("secret" in view ? SECRET_WORDS : SHUFFLE_WORDS);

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
  const print = el(
    "code",
    { title: seal.commitment, translate: "no" },
    seal.commitment.slice(0, 12),
  );
  const words = el("span", {}, wordsFor(view).sealed(print));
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
  if (!holds) return el("p", { class: "warning", role: "alert" }, wordsFor(view).broken);
  // The seal is a promise between people, and proves nothing to someone who came after the game.
  if (!promised || !isOnline(table)) return null;
  const words = wordsFor(view).kept;
  const print = { class: "print", title: seal.commitment, translate: "no" };
  return el("p", { class: "seal" }, el("span", print, piece("icon-lock", "glyph")), words);
}
