/** The review of SortingCasino: mistakes by concept, and every decision to look at again. */

import { cardName, cardNames, dataFile, face } from "./cards.js";
import { aside, classes, counted, el, list, redraw } from "/static/dom.js";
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
    "Cards missed": count("missed", "unclaimed"),
    "Wrongly taken": count("wrong"),
    "Dispute errors": count("undisputed", "lost-dispute"),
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
  const said = `${counted(right, "pairing")} judged rightly, and ${counted(mistakes.length, "mistake")}.`;
  return [
    el("div", { class: "overall" }, accuracyRing(review.accuracy), el("p", {}, said)),
    review.stand_in && aside("The computer took over this seat. Its moves are not reviewed."),
    figures(Object.entries(totals)),
    bars.length > 0 &&
      el("ul", { class: "concept-bars", "aria-label": "Mistakes by concept" }, bars),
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
          "aria-label": `Evidence on ${cardNames([algorithm, special])}`,
          onclick: () => showEvidence(algorithm, special),
        };
        const words = [el("b", {}, `Turn ${turn}. `), remark, el("span", { class: "aside" }, why)];
        return el("li", {}, el("p", {}, words), el("button", evidence, "Evidence"));
      }),
  );
  return el(
    "section",
    { class: "revise framed", id: concept },
    el("h2", {}, `Revise: ${CONCEPTS[concept]}`),
    el("ul", { class: "bare" }, items),
  );
}

/**
 * The table as it was. Choosing another card of the hand shows what that would have taken.
 * @param {Decision} decision
 */
function tableThen({ move, played, table, options }) {
  // In a response, the cards that were already taken are no longer on the table.
  const among = /^(capture|place)/.test(move) ? "" : "Of the cards left on the table, ";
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
        `${among}${cardName(chosen)} takes ${cardNames(taken) || "nothing"}.${hand.length > 1 ? " Try another card:" : ""}`,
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
  const what = {
    capture: "Captured with",
    place: "Placed",
    claim: "Claimed after",
    dispute: "Disputed after",
    pass: "Let pass",
  }[verb];
  const grade = mistakes.length ? "Mistake" : "Good";
  const top = el(
    "summary",
    {},
    moveTop(turn, el("b", {}, `${what} ${cardName(played)}`), grade, remark),
  );
  const details = el("details", {}, top);
  const drawBody = () => details.append(el("div", { class: "move-body" }, tableThen(decision)));
  details.addEventListener("toggle", drawBody, { once: true });
  return details;
}

/** @param {{review: CasinoReview}} data */
export function moveCards({ review }) {
  return [
    ...Object.keys(review.faults).map((concept) => toRevise(concept, review.moves)),
    el("h2", {}, "Turn by turn"),
    list("ol", { class: "move-cards" }, review.moves.map(decisionCard)),
  ];
}
