/** The keys that answer a guess, of every kind, drawn and spoken. */

import { classes, el, piece } from "/static/dom.js";
import { allOf, tr, trc, trn } from "/static/messages.js";
import { hasDigits } from "./pieces.js";

/** @import { CodeView } from "./pieces.js" */

/** A key is written as in a placed answer. */
export const [EXACT, NEAR, NO_KEY] = ["b", "w", "-"];

/** @param {CodeView} view */
export const arePlaced = (view) => view.options.keys === "placed";

/** @param {CodeView} view */
export const areBlackOnly = (view) => view.options.keys === "black";

/**
 * What a key is called, and the label of the button that gives one.
 * @param {CodeView} view
 * @param {string} key
 */
export function wordsFor(view, key) {
  if (key === NO_KEY) return { name: trc("for one peg", "no key"), action: tr("Give no key") };
  if (hasDigits(view))
    return key === EXACT
      ? { name: tr("bull"), action: tr("Add a bull") }
      : { name: tr("cow"), action: tr("Add a cow") };
  if (key === NEAR) return { name: tr("white key"), action: tr("Add a white key") };
  return view.options.red_keys
    ? { name: tr("red key"), action: tr("Add a red key") }
    : { name: tr("black key"), action: tr("Add a black key") };
}

// Translators: each shortcut is one letter, an initial if possible. The rules must name the same.
const BLACK_LETTER = trc("shortcut for a black key", "B");
const WHITE_LETTER = trc("shortcut for a white key", "W");
const RED_LETTER = trc("shortcut for a red key", "R");
const BULL_LETTER = trc("shortcut for a bull", "B");
const COW_LETTER = trc("shortcut for a cow", "C");

/**
 * The key that each letter gives: in English, and then in the reader's language.
 * @param {CodeView} view
 * @returns {Record<string, string>}
 */
export function keysByLetter(view) {
  const english = { b: EXACT, w: NEAR, c: NEAR, "-": NO_KEY, _: NO_KEY, ".": NO_KEY };
  if (hasDigits(view)) return { ...english, [BULL_LETTER]: EXACT, [COW_LETTER]: NEAR };
  const red = view.options.red_keys && { r: EXACT, [RED_LETTER]: EXACT };
  return { ...english, ...red, [BLACK_LETTER]: EXACT, [WHITE_LETTER]: NEAR };
}

/**
 * @param {CodeView} view
 * @param {string} answer
 */
export function spokenKeys(view, answer) {
  if (arePlaced(view)) {
    const names = [...answer].map((key) => wordsFor(view, key).name);
    // Translators: {keys} has a key for each peg, as in "black key, no key, white key".
    return tr("{keys}, from left to right", { keys: names.join(", ") });
  }
  const [exact, near] = answer.split(",").map(Number);
  if (hasDigits(view))
    return allOf([
      trn("{count} bull", "{count} bulls", exact),
      trn("{count} cow", "{count} cows", near),
    ]);
  const exacts = view.options.red_keys
    ? trn("{count} red key", "{count} red keys", exact)
    : trn("{count} black key", "{count} black keys", exact);
  if (areBlackOnly(view)) return exacts;
  return allOf([exacts, trn("{count} white key", "{count} white keys", near)]);
}

/**
 * @param {CodeView} view
 * @param {string | null} key
 * @param {number} order If it drops in, its turn to do so.
 */
export function keyPiece(view, key, order = 0) {
  const exact = view.options.red_keys ? "red" : "black";
  const kind = key === EXACT ? exact : key === NEAR ? "white" : "none";
  const look = classes("key", kind === "none" ? "lacking" : order > 0 && "dropped");
  return piece(`key-${kind}`, look, { "--order": order });
}

/**
 * The plate of counted keys, beside a row.
 * @param {CodeView} view
 * @param {string | null} answer
 */
export function keyPlate(view, answer, dropping = false) {
  const [exact, near = 0] = (answer ?? "0").split(",").map(Number);
  const drawn = Array.from({ length: view.pegs }, (_, place) => {
    const key = place < exact ? EXACT : place < exact + near ? NEAR : NO_KEY;
    return keyPiece(view, key, dropping ? place + 1 : 0);
  });
  const label = answer ? { role: "img", "aria-label": spokenKeys(view, answer) } : {};
  return el("div", { class: "keys", "--across": Math.ceil(view.pegs / 2), ...label }, drawn);
}

/**
 * A row of pegs with its answer: a plate beside them, or a key on each.
 * @param {CodeView} view
 * @param {HTMLElement} code
 * @param {string | null} answer
 */
export function answered(view, code, answer, dropping = false) {
  if (!arePlaced(view)) return [code, keyPlate(view, answer, dropping)];
  if (answer === null) return [code];
  const drawn = [...answer].map((key, place) =>
    el("span", { class: "keyed" }, keyPiece(view, key, dropping ? place + 1 : 0)),
  );
  const label = { role: "img", "aria-label": spokenKeys(view, answer) };
  const placed = el("div", { class: "placed-keys", ...label }, drawn);
  return [el("div", { class: "answered" }, code, placed)];
}
