/** The review of SortingCasino: mistakes by concept, and every decision to look at again. */

import { cardName, cardNames, dataFile, face } from "./cards.js";
import { aside, classes, el, list, redraw } from "/static/dom.js";
import { tr, trn } from "/static/messages.js";
import { showEvidence } from "./referee/evidence-dialog.js";
import { accuracyRing, figures, moveTop } from "/static/coach/charts.js";

/** @typedef {{kind: string, algorithm: string, special: string, concept: string, remark: string, why: string}} Mistake */
/** @typedef {{turn: number, move: string, played: string, table: string[], options: Record<string, string[]>, right: number, mistakes: Mistake[], remark: string}} Decision */
/** @typedef {{accuracy: number | null, moves: Decision[], faults: Record<string, number>, stand_in: boolean}} CasinoReview */

/** @type {Record<string, string>} */
const CONCEPTS = await dataFile("concepts.json");

document.head.append(
  el("link", {
    rel: "stylesheet",
    href: new URL("referee/evidence.css", import.meta.url).pathname,
  }),
);

/** @param {{review: CasinoReview}} data */
export function summary({ review }) {
  const mistakes = review.moves.flatMap((decision) => decision.mistakes);
  const count = (/** @type {string[]} */ ...kinds) =>
    mistakes.filter(({ kind }) => kinds.includes(kind)).length;
  const right = review.moves.reduce((sum, decision) => sum + decision.right, 0);
  const totals = {
    [tr("Cards missed")]: count("missed", "unclaimed"),
    [tr("Wrongly taken")]: count("wrong"),
    [tr("Dispute errors")]: count("undisputed", "lost-dispute", "conceded"),
  };
  const most = Math.max(...Object.values(review.faults));
  const bars = Object.entries(review.faults).map(([concept, times]) =>
    el(
      "li",
      { "--part": times / most },
      el("a", { href: `#${concept}` }, CONCEPTS[concept]),
      el("b", {}, times),
    ),
  );
  // Translators: the values are "3 pairings judged rightly" and "2 mistakes".
  const said = tr("{right}, and {mistakes}.", {
    right: trn("{count} pairing judged rightly", "{count} pairings judged rightly", right),
    mistakes: trn("{count} mistake", "{count} mistakes", mistakes.length),
  });
  return [
    el("div", { class: "overall" }, accuracyRing(review.accuracy), el("p", {}, said)),
    review.stand_in && aside(tr("The computer took over this seat. Its moves are not reviewed.")),
    figures(Object.entries(totals)),
    bars.length > 0 &&
      el("ul", { class: "concept-bars", "aria-label": tr("Mistakes by concept") }, bars),
  ];
}

/**
 * @param {string} concept
 * @param {Decision[]} decisions
 */
function toRevise(concept, decisions) {
  const items = decisions.flatMap(({ turn, mistakes }) =>
    mistakes
      .filter((mistake) => mistake.concept === concept)
      .map(({ algorithm, special, remark, why }) => {
        const evidence = {
          class: "button",
          "aria-label": tr("Evidence on {cards}", { cards: cardNames([algorithm, special]) }),
          onclick: () => showEvidence(algorithm, special),
        };
        const words = [
          el("b", {}, tr("Turn {turn}.", { turn })),
          " ",
          remark,
          el("span", { class: "aside" }, why),
        ];
        return el("li", {}, el("p", {}, words), el("button", evidence, tr("Evidence")));
      }),
  );
  return el(
    "section",
    { class: "revise framed", id: concept },
    el("h2", {}, tr("Revise: {concept}", { concept: CONCEPTS[concept] })),
    el("ul", { class: "bare" }, items),
  );
}

/**
 * In a response, the cards that were already taken are no longer on the table.
 * @param {string} chosen
 * @param {string[]} taken
 * @param {boolean} isResponse
 */
function whatItTakes(chosen, taken, isResponse) {
  const [card, cards] = [cardName(chosen), cardNames(taken)];
  if (isResponse)
    return taken.length
      ? tr("Of the cards left on the table, {card} takes {cards}.", { card, cards })
      : tr("Of the cards left on the table, {card} takes nothing.", { card });
  return taken.length
    ? tr("{card} takes {cards}.", { card, cards })
    : tr("{card} takes nothing.", { card });
}

/**
 * The table as it was. Choosing another card of the hand shows what that would have taken.
 * @param {Decision} decision
 */
function tableThen({ move, played, table, options }) {
  const isResponse = !/^(capture|place)/.test(move);
  const felt = el("div", { class: "felt table-then" });
  /** @param {string} chosen */
  function show(chosen) {
    const taken = options[chosen];
    const hand = Object.keys(options).map((id) =>
      face(id, { "aria-pressed": id === chosen, "data-key": id, onclick: () => show(id) }),
    );
    redraw(
      felt,
      el(
        "div",
        { class: "cards" },
        table.map((id) => face(id, { class: classes(taken.includes(id) ? "valid" : "apart") })),
      ),
      el(
        "p",
        { role: "status" },
        whatItTakes(chosen, taken, isResponse),
        hand.length > 1 && ` ${tr("Try another card:")}`,
      ),
      el("div", { class: "cards" }, hand),
    );
  }
  show(played);
  return felt;
}

/** @param {Decision} decision */
function decisionCard(decision) {
  const { turn, move, played, mistakes, remark } = decision;
  const [verb] = move.split(" ");
  const card = cardName(played);
  // Translators: headings for what the reviewed player did. {card} is the card that was played.
  const what = {
    capture: tr("Captured with {card}", { card }),
    place: tr("Placed {card}", { card }),
    claim: tr("Claimed after {card}", { card }),
    dispute: tr("Disputed after {card}", { card }),
    concede: tr("Conceded after {card}", { card }),
    pass: tr("Let pass {card}", { card }),
  }[verb];
  const grade = mistakes.length ? "Mistake" : "Good";
  const top = el("summary", {}, moveTop(turn, el("b", {}, what), grade, remark));
  const details = el("details", {}, top);
  const drawBody = () => details.append(el("div", { class: "move-body" }, tableThen(decision)));
  details.addEventListener("toggle", drawBody, { once: true });
  return details;
}

/** @param {{review: CasinoReview}} data */
export function moveCards({ review }) {
  return [
    ...Object.keys(review.faults).map((concept) => toRevise(concept, review.moves)),
    el("h2", {}, tr("Turn by turn")),
    list("ol", { class: "move-cards" }, review.moves.map(decisionCard)),
  ];
}
