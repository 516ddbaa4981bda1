/** Plays every order, one after another, with the player's strategy and with the classic sorts. */

import { button, el, openDialog, piece, prefersReducedMotion, redraw } from "/static/dom.js";
import { decimal, tr, trc, trn } from "/static/messages.js";

/** @typedef {{games: [string, string[]][], runners: {name: string, questions: number[]}[]}} Race */

const [FIRST_STEP_MS, QUICKENING, LONGEST_MS] = [900, 0.8, 12_000];

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b);

/** @param {Race} race */
export function watchRace({ games, runners }) {
  const longest = Math.max(...runners.map(({ questions }) => sum(questions)));
  const [game, lanes] = [el("div", { class: "paper" }), el("tbody")];
  const range = { type: "range", min: 1, max: games.length, "aria-label": tr("Orders played") };
  const slider = el("input", range);
  slider.addEventListener("input", () => show(Number(slider.value), false));
  const toggle = button("play", "", () =>
    show(timer ? played : played % games.length || 1, !timer),
  );
  let [played, timer] = [0, 0];

  /**
   * @param {number} count
   * @param {boolean} goesOn
   */
  function show(count, goesOn, pause = FIRST_STEP_MS) {
    clearTimeout(timer);
    [played, timer, slider.value] = [count, 0, String(count)];
    // It starts slowly enough to follow, and then speeds up.
    const next = Math.max(pause * QUICKENING, LONGEST_MS / Math.max(games.length, 24));
    if (goesOn && count < games.length)
      timer = window.setTimeout(() => show(count + 1, true, next), pause);
    toggle.textContent = timer ? trc("film", "Pause") : trc("film", "Play");
    const [order, facts] = games[count - 1];
    const pegs = [...order].map((value, column) =>
      el("span", {}, String.fromCharCode(65 + column), piece(`peg-${value}`)),
    );
    const written = facts.map((fact) => el("span", { class: "fact" }, fact));
    redraw(
      game,
      el("b", {}, tr("Order {number} of {orders}", { number: count, orders: games.length })),
      el("div", { class: "peg-row", role: "img", "aria-label": [...order].join(" ") }, pegs),
      el("p", { class: "facts" }, written),
    );
    redraw(lanes, runners.map(lane));
  }

  /** @param {Race["runners"][number]} runner */
  function lane({ name, questions }) {
    const [soFar, total] = [questions.slice(0, played), sum(questions.slice(0, played))];
    const figures = [soFar[played - 1], Math.max(...soFar), decimal(total / played, 2)];
    const bar = el("span", { class: "total", "--share": total / longest }, decimal(total));
    const cells = figures.map((figure) => el("td", {}, figure));
    return el("tr", {}, el("th", { scope: "row" }, name, bar), cells);
  }

  const titles = [
    tr("Questions in all"),
    tr("This order"),
    trc("cost of a sort", "Worst"),
    tr("Mean"),
  ];
  const headings = titles.map((title) => el("th", { scope: "col" }, title));
  const title = trn("All {count} order", "All {count} orders", games.length);
  const close = button("close", piece("icon-close", "glyph"), () => dialog.close(), "icon quiet", {
    "aria-label": tr("Close"),
  });
  const dialog = openDialog(
    "modal every-order",
    "race-title",
    el("header", {}, el("h2", { id: "race-title" }, title), close),
    game,
    el("div", { class: "player" }, toggle, slider),
    el("table", {}, el("thead", {}, el("tr", {}, headings)), lanes),
  );
  dialog.addEventListener("close", () => clearTimeout(timer));
  if (prefersReducedMotion()) show(games.length, false);
  else show(1, true);
}
