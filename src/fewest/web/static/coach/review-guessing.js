/** The review of a guessing game: a summary, and a card for each move. */

import { aside, button, captioned, counted, el } from "../dom.js";
import { about, accuracyRing, figures, moveTop, shrinking, splitBar } from "./charts.js";
import { possibleList, secretsCounted } from "./shared.js";

/** @import { Artist, Figures, Review, ReviewedMove } from "./types.js" */

/**
 * Writes a loss, a luck or a par in the way that the game's coach asks for.
 * @param {Figures} style
 * @param {number} value
 */
function amount({ factor, decimals, unit }, value, signed = false) {
  const size = Math.abs(factor * value).toFixed(decimals) + unit;
  return signed && /[1-9]/.test(size) ? (value < 0 ? "−" : "+") + size : size;
}

/**
 * Rounds up, so that an estimate is never said to be closer than it is known to be.
 * @param {Figures} style
 * @param {number} value
 */
function margin(style, value) {
  const scale = style.factor * 10 ** style.decimals;
  return amount(style, Math.ceil(value * scale - 1e-9) / scale);
}

/**
 * Says how far a move's estimated figures could be from the truth.
 * @param {Figures} style
 * @param {ReviewedMove} move
 */
function doubts(style, move) {
  const sentences = [
    move.margin > 0 && `The loss could be off by ${margin(style, move.margin)}.`,
    move.luck_margin > 0 &&
      `What the answer gained or cost could be off by ${margin(style, move.luck_margin)}.`,
    move.sampled && "The groups and the picture are estimated from a sample.",
  ].filter(Boolean);
  return sentences.length > 0 && aside(sentences.join(" "));
}

/** @param {Review} review */
const luckTitle = (review) => (review.devious ? "Hider’s answers" : "Luck");

/** @param {number} chance */
const odds = (chance) => (chance ? `1 in ${Math.round(1 / chance).toLocaleString("en")}` : "0");

/**
 * @param {Artist} artist
 * @param {{review: Review, figures: Figures, views: any[], secret: string | null}} data
 */
export function summary(artist, { review, figures: style, views, secret }) {
  const { moves } = review;
  const sum = (/** @type {"loss" | "luck"} */ part) =>
    moves.reduce((total, move) => total + move[part], 0);
  const [mark, chance] = [about(review.exact), review.statement_chance];
  const hasRemainder = style.remaining_title !== null && review.remaining > 0;
  const isStatementRisky = chance !== null && chance < 1;
  return [
    el(
      "div",
      { class: "overall" },
      accuracyRing(review.accuracy, review.exact),
      el("p", {}, review.verdict),
    ),
    figures([
      ["Par", mark + amount(style, review.par)],
      [style.loss_title, mark + amount(style, sum("loss"))],
      [luckTitle(review), mark + amount(style, sum("luck"), true)],
      [style.remaining_title ?? "", hasRemainder && mark + amount(style, review.remaining)],
      ["Statement’s chance", isStatementRisky && odds(chance)],
    ]),
    !review.exact &&
      aside([
        "A full search would take too long, so figures marked ≈ are estimates. ",
        review.par_margin > 0 && `Par could be off by ${margin(style, review.par_margin)}. `,
        "Labels and accuracy count only the part of a loss that is beyond doubt.",
      ]),
    moves.length > 0 &&
      captioned(shrinking([moves[0].left_before, ...moves.map((move) => move.left)]), [
        `The ${artist.secrets[1]} still possible after each move. `,
        review.caveat,
      ]),
    secret &&
      el(
        "div",
        { class: "the-secret" },
        el("span", {}, review.devious ? "A secret that fits" : "The secret"),
        artist.move(views[0], secret),
      ),
  ];
}

/**
 * @param {Artist} artist
 * @param {any} view
 * @param {ReviewedMove} move
 */
function comparison(artist, view, move) {
  /** @type {(title: string, text: string, sizes: Record<string, number>, given: string | null) => HTMLElement} */
  const side = (title, text, sizes, given) => {
    const [counts, mark] = [Object.values(sizes), about(!move.sampled)];
    const shape = `${mark}${counted(counts.length, "group")}, up to ${mark}${Math.max(...counts).toLocaleString("en")}`;
    const label = el("p", {}, el("b", {}, title), el("span", { class: "aside" }, shape));
    const bar = splitBar(sizes, (answer) => artist.group(view, answer), given, !move.sampled);
    return el("div", { class: "rival" }, label, artist.move(view, text), bar);
  };
  const played = side("Played", move.move, move.split, move.group);
  const advised =
    move.advice !== move.move &&
    side(move.exact ? "Best" : "Suggested", move.advice, move.best_split, null);
  const caption = `How the answers would split the ${artist.secrets[1]}. The marked group is what this answer left.`;
  return captioned([played, advised], caption, { class: "comparison" });
}

/**
 * @param {Artist} artist
 * @param {{review: Review, figures: Figures, views: any[]}} data
 * @param {number | undefined} opened By default, the costliest move.
 * @param {(place: number) => void} tryAnother
 */
export function moveCards(artist, { review, figures: style, views }, opened, tryAnother) {
  const cards = review.moves.map((move, place) => {
    const [view, mark] = [views[place], about(move.exact)];
    const closed = moveTop(
      place + 1,
      artist.turn(view, move),
      move.label,
      move.remark,
      move.fortune,
    );
    const top = el("summary", { "data-key": `move-${place}` }, closed);
    const chance = place === review.moves.length - 1 ? review.statement_chance : null;
    const body = el(
      "div",
      { class: "move-body" },
      figures([
        chance === null ? ["Loss", mark + amount(style, move.loss)] : ["Chance", odds(chance)],
        [luckTitle(review), mark + amount(style, move.luck, true)],
        ["Left", move.left.toLocaleString("en")],
        ["Sure within", Boolean(move.guaranteed) && `${move.guaranteed} more`],
      ]),
      doubts(style, move),
      move.left_before > 1 && comparison(artist, view, move),
      el("h3", {}, `Before this move: ${secretsCounted(artist, move.left_before)}`),
      review.caveat && aside(review.caveat),
      place > 0 && artist.picture(view, move.picture),
      possibleList(artist, view, move.possible),
      button(`try-${place}`, "Try another move here", () => tryAnother(place)),
    );
    return el("li", {}, el("details", { open: place === (opened ?? review.costliest) }, top, body));
  });
  return el("ol", { class: "move-cards" }, cards);
}
