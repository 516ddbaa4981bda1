/** Short lists that this browser keeps. They last for the page alone where storage is blocked. */

const LONGEST = 200;

/** @type {Map<string, string[]>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {string[]}
 */
export function recall(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(`fewest:${name}`) ?? "[]");
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @param {string[]} items The oldest first.
 */
export function keep(name, items) {
  try {
    localStorage.setItem(`fewest:${name}`, JSON.stringify(items.slice(-LONGEST)));
  } catch {
    unsaved.set(name, items);
  }
}
