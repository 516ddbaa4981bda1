/** The result of a daily game, for its own page and for its table. */

import { request } from "../api.js";
import { tr, trn } from "../messages.js";
import { outcomeOf, skillAndLuck } from "./results.js";
import { linkTo, shareButton } from "./share.js";

/** @import { Setting, ShownGame } from "./results.js" */
/** @typedef {{found: Record<string, number>, not_found: number}} Distribution */
/**
 * @typedef {object} DailyFields
 * @property {string} title
 * @property {ShownGame} own
 * @property {string} grid
 * @property {{streak: number, longest_streak: number, distribution: Distribution}} record
 * @property {Distribution | null} others
 */
/** @typedef {Setting & DailyFields} DailyResult */

/**
 * @param {string} game
 * @param {string} day
 * @returns {Promise<DailyResult>}
 */
export const fetchResult = (game, day) => request(`/api/coach/daily/${game}/${day}`);

/**
 * Skill, luck and the streak, in one line.
 * @param {DailyResult} result
 */
export function inBrief(result) {
  const [judged, { streak }] = [skillAndLuck(result, result.own), result.record];
  return [
    judged && tr("Skill {skill}, luck {luck}", judged),
    streak > 1 && trn("{count} day in a row", "{count} days in a row", streak),
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {string} game
 * @param {string} day
 * @param {DailyResult} result
 */
export function shareResult(game, day, result) {
  const lines = [
    `Fewest · ${result.title} · ${day}`,
    outcomeOf(result.own),
    result.grid,
    inBrief(result),
    linkTo(`/daily/${game}`),
  ];
  return shareButton(lines.filter(Boolean).join("\n"));
}
