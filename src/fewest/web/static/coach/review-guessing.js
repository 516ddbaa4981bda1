/** The review of a guessing game: a summary, and a card for each move. */

import { counted, el } from "../dom.js";
import { accuracyRing, shrinking, splitBar } from "./charts.js";
import { possibleList, secretsCounted } from "./shared.js";

/** @import { Artist, Review, ReviewedMove } from "./types.js" */

/** The losses from which a move is an inaccuracy, and a mistake; and luck worth a mention. */
const SCALES = {
  guesses: { slip: 0.1, mistake: 0.4, luck: 0.3 },
  questions: { slip: 0.05, mistake: 0.3, luck: 0.3 },
  chance: { slip: 0.01, mistake: 0.08, luck: 0.08 },
};

/**
 * @param {Review} review
 * @param {number} value
 */
function amount({ currency }, value, signed = false) {
  const size =
    currency === "chance" ? `${Math.abs(100 * value).toFixed(1)}%` : Math.abs(value).toFixed(2);
  return signed && /[1-9]/.test(size) ? (value < 0 ? "−" : "+") + size : size;
}

/**
 * @param {Review} review
 * @param {ReviewedMove} move
 */
function grade({ currency }, { loss, fault, exact }) {
  const { slip, mistake } = SCALES[currency];
  if (fault === "gamble") return "Gamble";
  if (loss >= mistake || (fault && !loss)) return "Mistake";
  return loss >= slip ? "Inaccuracy" : loss > 0 || !exact ? "Good" : "Best";
}

/** @param {[string, string | false][]} pairs */
function figures(pairs) {
  const shown = pairs.filter(([, value]) => value !== false);
  return el(
    "dl",
    { class: "figures" },
    shown.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))),
  );
}

/** @param {Review} review */
function verdict(review) {
  const { currency, used, solved, par, moves } = review;
  if (!moves.length) return "No move was made.";
  const [loss, luck] = [moves.map((m) => m.loss), moves.map((m) => m.luck)].map((all) =>
    all.reduce((a, b) => a + b),
  );
  const effort =
    currency === "questions" ? counted(used, "question") : counted(used, "guess", "guesses");
  const opening = `${solved ? "Found with" : "Not found after"} ${effort}.`;
  const bar =
    currency === "chance"
      ? `Best play wins ${amount(review, par)} of games.`
      : `Best play averages ${amount(review, par)}.`;
  let blame = "";
  if (!solved && currency === "chance" && review.accuracy !== null && review.accuracy > 90)
    blame = "This loss was luck, not your play.";
  else if (loss < SCALES[currency].slip && review.accuracy !== null && review.accuracy > 97)
    blame = `The rest was ${luck < 0 ? "bad " : ""}luck.`;
  return [opening, bar, blame].join(" ");
}

/**
 * @param {Artist} artist
 * @param {{review: Review, views: any[], secret: string | null}} data
 */
export function summary(artist, { review, views, secret }) {
  const { moves } = review;
  const sum = (/** @type {"loss" | "luck"} */ part) =>
    moves.reduce((total, move) => total + move[part], 0);
  return [
    el("div", { class: "overall" }, accuracyRing(review.accuracy), el("p", {}, verdict(review))),
    figures([
      ["Par", amount(review, review.par)],
      ["Lost by choice", amount(review, sum("loss"))],
      ["Luck", amount(review, sum("luck"), true)],
      [
        "Still needed",
        review.currency !== "chance" && review.remaining > 0 && amount(review, review.remaining),
      ],
    ]),
    !review.exact &&
      el(
        "p",
        { class: "aside" },
        "This board is too large to search in full, so figures marked ≈ are estimates.",
      ),
    moves.length > 0 &&
      el(
        "figure",
        {},
        shrinking([moves[0].left_before, ...moves.map((move) => move.left)]),
        el("figcaption", {}, `The ${artist.secrets[1]} still possible after each move.`),
      ),
    secret &&
      el(
        "div",
        { class: "the-secret" },
        el("span", {}, "The secret"),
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
    const counts = Object.values(sizes);
    const shape = `${counted(counts.length, "group")}, up to ${Math.max(...counts).toLocaleString("en")}`;
    const label = el("p", {}, el("b", {}, title), el("span", { class: "aside" }, shape));
    return el(
      "div",
      { class: "rival" },
      label,
      artist.move(view, text),
      splitBar(sizes, (answer) => artist.group(view, answer), given),
    );
  };
  return el(
    "figure",
    { class: "comparison" },
    side("Played", move.move, move.split, move.group),
    move.advice !== move.move &&
      side(move.exact ? "Best" : "Better", move.advice, move.best_split, null),
    el(
      "figcaption",
      {},
      `How the answers would split the ${artist.secrets[1]}. The marked group is what this answer left.`,
    ),
  );
}

/**
 * @param {Artist} artist
 * @param {{review: Review, views: any[]}} data
 * @param {number | undefined} opened By default, the costliest move.
 * @param {(place: number) => void} tryAnother
 */
export function moveCards(artist, { review, views }, opened, tryAnother) {
  const losses = review.moves.map((move) => move.loss);
  const cards = review.moves.map((move, place) => {
    const [view, mark, about] = [views[place], grade(review, move), move.exact ? "" : "≈ "];
    const isLuck = Math.abs(move.luck) >= SCALES[review.currency].luck;
    const top = el(
      "summary",
      { "data-key": `move-${place}` },
      el("b", { class: "move-number" }, place + 1),
      artist.turn(view, move),
      el(
        "span",
        { class: "tags" },
        el("span", { class: "tag", "data-grade": mark }, mark),
        isLuck && el("span", { class: "tag" }, move.luck > 0 ? "Lucky" : "Unlucky"),
      ),
      el("span", { class: "remark" }, move.remark),
    );
    const body = el(
      "div",
      { class: "move-body" },
      figures([
        ["Loss", about + amount(review, move.loss)],
        ["Luck", about + amount(review, move.luck, true)],
        ["Left", move.left.toLocaleString("en")],
        ["Sure within", Boolean(move.guaranteed) && `${move.guaranteed} more`],
      ]),
      move.left_before > 1 && comparison(artist, view, move),
      el("h3", {}, `Before this move: ${secretsCounted(artist, move.left_before)}`),
      place > 0 && artist.picture(view, move.picture),
      possibleList(artist, view, move.possible),
      el(
        "button",
        { class: "button", "data-key": `try-${place}`, onclick: () => tryAnother(place) },
        "Try another move here",
      ),
    );
    return el(
      "li",
      {},
      el("details", { open: place === (opened ?? losses.indexOf(Math.max(...losses))) }, top, body),
    );
  });
  return el("ol", { class: "move-cards" }, cards);
}
