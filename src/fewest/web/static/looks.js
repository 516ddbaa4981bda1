/** The options that only say how a game's pieces look, which this browser keeps for new games. */

import { keep, recall } from "./people/stored-lists.js";

/** @returns {[game: string, option: string, value: string | boolean][]} */
const everyLook = () =>
  recall("looks").filter(
    (look) => Array.isArray(look) && (look[2] === true || typeof look[2] === "string"),
  );

/**
 * The looks that differ from the usual ones, by the option's name.
 * @param {string} gameId
 */
export function rememberedLooks(gameId) {
  const own = everyLook().filter(([game]) => game === gameId);
  return Object.fromEntries(own.map(([, option, value]) => [option, value]));
}

/**
 * @param {string} gameId
 * @param {string} name
 * @param {string | boolean} value An empty text or false is the usual look.
 */
export function rememberLook(gameId, name, value) {
  const others = everyLook().filter(([game, option]) => game !== gameId || option !== name);
  keep("looks", value ? [...others, [gameId, name, value]] : others);
}
