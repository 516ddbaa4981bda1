/** Finished games on one secret: their figures, and the games side by side. */

import { importFromGame } from "../api.js";
import { about, amount, figures } from "../coach/charts.js";
import { aside, el, list } from "../dom.js";
import { percentage, tr, trn } from "../messages.js";

/** @import { Turn } from "../boards/guessing.js" */
/** @import { Artist, Figures } from "../coach/types.js" */

/**
 * @typedef {object} ShownGame
 * @property {Turn[]} turns
 * @property {number} moves The counted ones.
 * @property {boolean} solved
 * @property {{accuracy: number | null, luck: number, exact: boolean} | null} review
 * @property {string | null} [name] Null for the viewer's own game.
 * @property {boolean} [helped]
 * @property {boolean} [exact] For the coach's game: whether each move is proven best.
 */
/** @typedef {{secret: string, view: any, figures: Figures, best: ShownGame | null}} Setting */

/** @param {ShownGame} game */
export const outcomeOf = ({ solved, moves }) =>
  solved ? trn("Found in {count}", "Found in {count}", moves) : tr("Not found");

/** @param {ShownGame} best */
export const bestPlayer = (best) => (best.exact ? tr("Best play") : tr("The coach"));

/**
 * The game's skill and luck in words, or null if it had no move to judge.
 * @param {Setting} setting
 * @param {ShownGame} game
 */
export function skillAndLuck(setting, { review }) {
  if (!review || review.accuracy === null) return null;
  const mark = about(review.exact);
  return {
    skill: mark + percentage(Math.round(review.accuracy) / 100),
    luck: mark + amount(setting.figures, review.luck, true),
  };
}

/**
 * @param {Setting} setting
 * @param {ShownGame} game
 * @param {[string, string | false][]} more
 */
export function gameFigures(setting, game, ...more) {
  const { skill = false, luck = false } = skillAndLuck(setting, game) ?? {};
  return figures([[tr("Skill"), skill], [tr("Luck"), luck], ...more]);
}

export const skillAndLuckExplained = () =>
  aside(
    tr(
      "Skill is how close the choices came to best play. Luck is what the answers gave beyond the average: above 0 is lucky.",
    ),
  );

/**
 * The secret, and under it the games and the coach's, if there is one.
 * @param {Setting} setting
 * @param {ShownGame[]} games
 */
export async function sideBySide(setting, games) {
  /** @type {Artist} */
  const artist = await importFromGame("coach.js");
  const { view, secret, best } = setting;
  const all = best ? [...games, { ...best, name: bestPlayer(best) }] : games;
  const columns = all.map((game) =>
    el(
      "section",
      { class: "framed" },
      el("h2", {}, el("bdi", {}, game.name ?? tr("You"))),
      el("p", {}, outcomeOf(game), game.helped && el("small", {}, tr("with hints or undo"))),
      skillAndLuck(setting, game) && gameFigures(setting, game),
      list(
        "ol",
        {},
        game.turns.map((turn) => artist.turn(view, turn)),
      ),
    ),
  );
  return [
    el("div", { class: "the-secret" }, el("span", {}, tr("The secret")), artist.move(view, secret)),
    el("div", { class: "side-by-side games" }, columns),
  ];
}
