/** The parts of the Casino table that only show things: the seats, and the card just played. */

import { classes, counted, el } from "../dom.js";
import { CARDS, back, face } from "./casino-cards.js";
import { told } from "./casino-story.js";

/** @import { Frame } from "../table/types.js" */
/** @import { CasinoView, Taking } from "./casino-story.js" */

/**
 * @param {Frame<CasinoView>} frame
 * @param {number} seat
 */
export function seatPlate({ view, names }, seat) {
  const [pile, backs] = [view.piles[seat], view.backs[seat]];
  const newest = pile.at(-1);
  const won = [
    counted(pile.length, "card"),
    view.sweeps[seat] && counted(view.sweeps[seat], "sweep"),
  ]
    .filter(Boolean)
    .join(", ");
  const held = ["blue", "red"]
    .map((colour) => `${backs.filter((own) => own === colour).length} ${colour}`)
    .join(", ");
  return el(
    "div",
    { class: classes("plate", seat === view.turn && view.phase !== "over" && "on-turn") },
    el(
      "span",
      { class: classes("pile", pile.length > 3 && "deep"), "data-spot": `pile-${seat}` },
      newest && back(CARDS[newest].colour),
      el("b", {}, view.scores[seat], el("span", { class: "unseen" }, " points")),
    ),
    el("span", { class: "who" }, el("b", {}, names[seat]), el("small", {}, won)),
    el(
      "span",
      { class: "backs", role: "img", "aria-label": `Holds ${held}`, "data-spot": `hand-${seat}` },
      backs.map(back),
    ),
  );
}

/** @param {Frame<CasinoView>} frame */
function clock({ table, view }) {
  if (table.seconds_left === null || view.window === null) return null;
  const { seconds } = view.window;
  const gone = seconds - table.seconds_left + (performance.now() - table.arrived) / 1000;
  return el(
    "div",
    { class: "clock", role: "timer", "aria-label": `${seconds} seconds to respond` },
    el("span", { "--seconds": `${seconds}s`, "--gone": `${-gone}s` }),
  );
}

/**
 * The open response window: what was played, and what each player took with it.
 * @param {Frame<CasinoView>} frame
 * @param {(taking: Taking) => HTMLElement | false} disputeButton
 * @param {(id: string) => void} read Shows a card's full wording.
 */
export function responseWindow(frame, disputeButton, read) {
  const { view, names } = frame;
  if (!view.window) return null;
  const { played, takings } = view.window;
  const plays = view.log.filter(({ move }) => /^(capture|place)/.test(move));
  const sinceThen = view.log.slice(view.log.indexOf(plays[plays.length - 1]));
  const returned = sinceThen.flatMap(({ verdict }) => verdict?.returned ?? []);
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
    const verb =
      taking.kind === "claim" ? "claimed" : taking.sweep ? "swept the table" : "captured";
    const title = el(
      "p",
      {},
      el("b", {}, `${names[taking.seat]} ${verb}`),
      taking.disputed ? "Disputed" : disputeButton(taking),
    );
    return el(
      "div",
      { class: "taking" },
      title,
      el("div", { class: "cards", "data-zone": `taking-${index}` }, cards),
    );
  });
  const placed =
    takings[0]?.kind !== "capture" && el("p", { class: "placed" }, told(sinceThen[0], names));
  return el(
    "section",
    { class: "window", "aria-label": "Response window" },
    clock(frame),
    placed,
    groups,
  );
}
