/** The parts of the Casino table that only show things: the seats, the tally, and the last play. */

import { classes, el } from "/static/dom.js";
import { sentences, tr, trc, trn } from "/static/messages.js";
import { CARDS, back, face } from "./cards.js";
import { takingTitle, told, toldDispute } from "./happenings.js";
import { exitOf, winnings } from "./narration.js";

/** @import { Frame } from "/static/table/types.js" */
/** @import { Argument, CasinoView, Taking } from "./narration.js" */

/**
 * @param {Frame<CasinoView>} frame
 * @param {number} seat
 */
function exitNote(frame, seat) {
  const exit = exitOf(frame, seat);
  // Translators: a note beside a name, which may be "You". {exit} is a note such as "resigned".
  return exit !== "" && el("small", { class: "exit" }, tr("{exit}; cannot win", { exit }));
}

/**
 * @param {Frame<CasinoView>} frame
 * @param {number} seat
 */
export function seatPlate(frame, seat) {
  const { view, names } = frame;
  const won = winnings(view, seat).flatMap((part) => [el("span", {}, part), " "]);
  const [pile, backs, score] = [view.piles[seat], view.backs[seat], view.scores[seat]];
  const newest = pile.at(-1);
  const blue = backs.filter((colour) => colour === "blue").length;
  // Translators: {blue} and {red} are "2 blue" and "1 red", which count the cards in a hand.
  const held = tr("Holds {blue}, {red}", {
    blue: trn("{count} blue", "{count} blue", blue),
    red: trn("{count} red", "{count} red", backs.length - blue),
  });
  return el(
    "div",
    { class: classes("plate", seat === view.turn && "on-turn", exitOf(frame, seat) && "out") },
    el(
      "span",
      { class: classes("pile", pile.length > 3 && "deep"), "data-spot": `pile-${seat}` },
      newest && back(CARDS[newest].colour),
      el("b", { "aria-hidden": "true" }, score),
      el("span", { class: "visually-hidden" }, trn("{count} point", "{count} points", score)),
    ),
    el(
      "span",
      { class: "who" },
      el("b", { title: names[seat] }, names[seat]),
      el("small", { class: "won" }, won),
      exitNote(frame, seat),
    ),
    el(
      "span",
      { class: "backs", role: "img", "aria-label": held, "data-spot": `hand-${seat}` },
      backs.map(back),
    ),
  );
}

/**
 * How each seat's score adds up, once the game is over. Those who can still win come first.
 * @param {Frame<CasinoView>} frame
 */
export function tally(frame) {
  const { view, names } = frame;
  const isOut = (/** @type {number} */ seat) => Number(view.out.includes(seat));
  const rows = [...names.keys()]
    .sort((a, b) => isOut(a) - isOut(b) || view.scores[b] - view.scores[a])
    .map((seat) => {
      const who = el("span", { class: "who" }, el("b", {}, names[seat]), exitNote(frame, seat));
      const sum = [winnings(view, seat).join(" "), " = ", el("b", {}, view.scores[seat])];
      const look = { class: classes(exitOf(frame, seat) && "out") };
      return el("li", look, who, " ", el("span", { class: "sum" }, sum));
    });
  return el(
    "ul",
    { class: "tally", "aria-label": tr("Scores of this game"), "data-reveal": "" },
    rows,
  );
}

/**
 * The latest play, and the cards that disputes have since sent back to the table.
 * @param {CasinoView} view
 */
function thisTurn({ log }) {
  const events = log.slice(log.findLastIndex(({ move }) => /^(capture|place)/.test(move)));
  return { play: events[0], returned: events.flatMap(({ verdict }) => verdict?.returned ?? []) };
}

/**
 * Where on the table the card just played lies, or -1. After a capture it is there only if a
 * dispute sent it back: any other card like it is a copy.
 * @param {CasinoView} view
 */
export function placeOfPlayed(view) {
  if (!view.window) return -1;
  const { play, returned } = thisTurn(view);
  const isThere = play.move.startsWith("place") || returned.includes(view.window.played);
  return isThere ? view.table.lastIndexOf(view.window.played) : -1;
}

/**
 * Who disputes what, and how far the two have got.
 * @param {Argument} argument
 * @param {Frame<CasinoView>} frame
 */
function argumentNote(argument, { view, names }) {
  const answer = argument.insisted && told(view.log[view.log.length - 1], names);
  return el(
    "p",
    { class: "argument" },
    el("b", {}, sentences(toldDispute(argument, names), answer)),
    " ",
    tr("Whoever concedes pays a card. If neither does, the referee decides."),
  );
}

/**
 * The open response window: what was played, and what each player took with it.
 * @param {Frame<CasinoView>} frame
 * @param {HTMLElement[]} clock
 * @param {(taking: Taking, titleId: string) => HTMLElement | false} disputeButton
 * @param {(id: string) => void} read Shows a card's full wording.
 */
export function responseWindow(frame, clock, disputeButton, read) {
  const { view, names } = frame;
  if (!view.window) return null;
  const { played, takings, argument } = view.window;
  const { play, returned } = thisTurn(view);
  const groups = takings.map((taking, index) => {
    const shown = taking.kind === "capture" ? [played, ...taking.cards] : taking.cards;
    const cards = shown
      .filter((id) => !taking.disputed || !returned.includes(id))
      .map((id, place) => {
        const route = { "data-from": `hand-${taking.seat}`, "data-to": `pile-${taking.seat}` };
        return face(id, {
          ...route,
          class: id === played && "played",
          "data-key": `taken-${index}-${place}`,
          onclick: () => read(id),
        });
      });
    const swept = taking.sweep && cards.length === shown.length;
    const title = el(
      "p",
      {},
      el("b", { id: `taking-${index}` }, takingTitle(names[taking.seat], taking.kind, swept)),
      taking.disputed || index === argument?.taking
        ? trc("a capture or a claim", "Disputed")
        : disputeButton(taking, `taking-${index}`),
    );
    const zone = el("div", { class: "cards", "data-zone": `taking-${index}` }, cards);
    return el(
      "div",
      { class: classes("taking", index === argument?.taking && "argued") },
      title,
      zone,
    );
  });
  const placed = takings[0]?.kind !== "capture" && el("p", { class: "placed" }, told(play, names));
  return el(
    "section",
    { class: "window", "aria-label": tr("Response window") },
    clock,
    placed,
    groups,
    argument && argumentNote(argument, frame),
  );
}
