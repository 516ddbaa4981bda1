/** Short lists that this browser keeps. If storage is blocked, they last until the page is left. */

const LONGEST = 200;

/** @type {Map<string, unknown[]>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {any[]}
 */
export function recall(name) {
  try {
    const items = unsaved.get(name) ?? JSON.parse(localStorage.getItem(`fewest:${name}`) ?? "[]");
    return Array.isArray(items) ? items : [];
  } catch {
    return [];
  }
}

/**
 * @param {string} name
 * @param {unknown[]} items Anything that JSON can hold, the oldest first.
 */
export function keep(name, items) {
  try {
    localStorage.setItem(`fewest:${name}`, JSON.stringify(items.slice(-LONGEST)));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, items);
  }
}

/** Whether the list that was last kept will outlast the page. @param {string} name */
export const isStored = (name) => !unsaved.has(name);
