/** The review of a guessing game: a summary, and a card for each move. */

import { aside, button, captioned, el } from "../dom.js";
import { decimal, sentences, tr, trc, trn } from "../messages.js";
import { about, accuracyRing, amount, figures, moveTop, shrinking, splitBar } from "./charts.js";
import { possibleList } from "./shared.js";

/** @import { Artist, Figures, Review, ReviewedMove } from "./types.js" */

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
  const doubts = [
    move.margin > 0 &&
      tr("The loss could be off by {margin}.", { margin: margin(style, move.margin) }),
    move.luck_margin > 0 &&
      tr("What the answer gained or cost could be off by {margin}.", {
        margin: margin(style, move.luck_margin),
      }),
    move.sampled && tr("The groups and the picture are estimated from a sample."),
  ];
  return doubts.some(Boolean) && aside(sentences(...doubts));
}

/** @param {Review} review */
const luckTitle = (review) => (review.devious ? tr("Hider’s answers") : tr("Luck"));

/** @param {number} chance */
const odds = (chance) => (chance ? tr("1 in {number}", { number: Math.round(1 / chance) }) : "0");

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
      [trc("what best play needs", "Par"), mark + amount(style, review.par)],
      [style.loss_title, mark + amount(style, sum("loss"))],
      [luckTitle(review), mark + amount(style, sum("luck"), true)],
      [style.remaining_title ?? "", hasRemainder && mark + amount(style, review.remaining)],
      [tr("Statement’s chance"), isStatementRisky && odds(chance)],
    ]),
    !review.exact &&
      aside(
        sentences(
          tr("A full search would take too long, so figures marked ≈ are estimates."),
          review.par_margin > 0 &&
            tr("Par could be off by {margin}.", { margin: margin(style, review.par_margin) }),
          tr("Labels and accuracy count only the part of a loss that is beyond doubt."),
        ),
      ),
    moves.length > 0 &&
      captioned(
        shrinking([moves[0].left_before, ...moves.map((move) => move.left)]),
        sentences(artist.captions.shrinking, review.caveat),
      ),
    secret &&
      el(
        "div",
        { class: "the-secret" },
        el("span", {}, review.devious ? tr("A secret that fits") : tr("The secret")),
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
    const [groups, size] = [counts.length, Math.max(...counts)].map((n) => mark + decimal(n));
    // Translators: {size} is the number of secrets in the largest group.
    const shape = trn(
      "{groups} group, up to {size}",
      "{groups} groups, up to {size}",
      counts.length,
      { groups, size },
    );
    const label = el("p", {}, el("b", {}, title), el("span", { class: "aside" }, shape));
    const bar = splitBar(sizes, (answer) => artist.group(view, answer), given, !move.sampled);
    return el("div", { class: "rival" }, label, artist.move(view, text), bar);
  };
  const played = side(trc("a move in a review", "Played"), move.move, move.split, move.group);
  const advised =
    move.advice !== move.move &&
    side(
      move.exact ? trc("a move in a review", "Best") : trc("a move in a review", "Suggested"),
      move.advice,
      move.best_split,
      null,
    );
  return captioned([played, advised], artist.captions.split, { class: "comparison" });
}

/**
 * @param {Artist} artist
 * @param {{review: Review, figures: Figures, views: any[]}} data
 * @param {number | undefined} opened By default, the costliest move.
 * @param {((place: number) => void) | null} tryAnother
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
        chance === null
          ? [trc("what a move cost", "Loss"), mark + amount(style, move.loss)]
          : [trc("probability", "Chance"), odds(chance)],
        [luckTitle(review), mark + amount(style, move.luck, true)],
        [trc("secrets still possible", "Left"), decimal(move.left)],
        // Translators: A title, and under it the number of further moves that are always enough.
        [
          tr("Sure within"),
          move.guaranteed ? trn("{count} more", "{count} more", move.guaranteed) : false,
        ],
      ]),
      doubts(style, move),
      move.left_before > 1 && comparison(artist, view, move),
      el(
        "h3",
        {},
        tr("Before this move: {secrets}", { secrets: artist.secrets(move.left_before) }),
      ),
      review.caveat && aside(review.caveat),
      place > 0 && artist.picture(view, move.picture),
      possibleList(artist, view, move.possible),
      tryAnother && button(`try-${place}`, tr("Try another move here"), () => tryAnother(place)),
    );
    return el("li", {}, el("details", { open: place === (opened ?? review.costliest) }, top, body));
  });
  return el("ol", { class: "move-cards" }, cards);
}
