/** What pages show of the player before Python has loaded. Python sends it after each change. */

import { ROOT } from "./root.js";
import { keep, recall } from "/static/people/stored-lists.js";

/** @typedef {{worn: string[], unfinished: string, daily?: string, language: string}} Summary `unfinished` and `daily` are HTML for the home page. */

// worn.js reads this too.
const NAME = `summary:${ROOT}`;

/** @returns {Summary | undefined} */
export const lastSummary = () => recall(NAME)[0];

/** @param {Summary} summary */
export function keepSummary(summary) {
  keep(NAME, [summary]);
  dispatchEvent(new Event("summary"));
}
