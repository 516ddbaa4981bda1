/** The dock under a board, which holds the pieces to play, and the buttons that boards share. */

import { button, el, piece } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => void} onclick
 */
export function tool(icon, label, onclick, key = icon) {
  const attributes = { "aria-label": label, title: label };
  return button(key, piece(`icon-${icon}`, "glyph"), onclick, "icon", attributes);
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
export const submit = (label, onclick) => button("submit", label, onclick, "primary");

/** @param {string | number} key */
export function shortcut(key) {
  return el("span", { class: "shortcut", "aria-hidden": true, "data-shortcut": key });
}

/**
 * @param {HTMLElement[]} supply The pieces to play with.
 * @param {Child[]} actions
 */
export function dock(supply, ...actions) {
  return el(
    "div",
    { class: "dock" },
    supply.length > 0 && el("div", { class: "supply" }, supply),
    el("div", { class: "actions" }, ...actions),
  );
}

/**
 * @template Item
 * @param {Item[]} items
 */
export function shuffled(items) {
  const draws = crypto.getRandomValues(new Uint32Array(items.length));
  return [...items.keys()].sort((a, b) => draws[a] - draws[b]).map((place) => items[place]);
}

/**
 * Binds each of the keys to the same action. Letters arrive in lower case.
 * @param {string[]} keys
 * @param {(key: string, place: number) => unknown} act
 */
export const bindEach = (keys, act) =>
  Object.fromEntries(keys.map((key, place) => [key.toLowerCase(), () => act(key, place)]));

/**
 * Binds the letters whose meanings are on offer. A later letter replaces an earlier one, so the
 * reader's own initials, which come last, win over the English ones.
 * @param {Record<string, string>} meanings
 * @param {string[]} offered
 * @param {(meaning: string) => unknown} act
 */
export function bindLetters(meanings, offered, act) {
  const byKey = new Map(Object.entries(meanings).map(([key, one]) => [key.toLowerCase(), one]));
  const bound = [...byKey].filter(([, meaning]) => offered.includes(meaning));
  return Object.fromEntries(bound.map(([key, meaning]) => [key, () => act(meaning)]));
}

/**
 * Runs what a key is bound to, if anything.
 * @param {string} key
 * @param {Record<string, () => void>} bindings
 */
export function runKey(key, bindings) {
  if (!Object.hasOwn(bindings, key)) return false;
  bindings[key]();
  return true;
}
