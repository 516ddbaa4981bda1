/** Keeps the player's choice of language, for `site/language.js` to follow. */

import { ROOT } from "./site/root.js";

const KEY = `fewest:language:${ROOT}`;

export function hasChosen() {
  try {
    return localStorage.getItem(KEY) !== null;
  } catch {
    return false;
  }
}

/** @param {string} language */
export function choose(language) {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // The switch then puts the language in the address.
  }
}
