/** The score sheet, the result of a game, and the curtain between two people. */

import { addressOf } from "../addresses.js";
import { aside, button, byId, el, linkButton, piece } from "../dom.js";
import { isHomework, onwardButtons } from "../learn/homework.js";
import { decimal, sentences, tr, trParts, trc } from "../messages.js";
import { challengeButton, occasionResult } from "../runs/at-table.js";
import { abandonment, isStopped, whyCannotWin } from "./exits.js";
import { YOU, isOnline, listed, namesAt } from "./frames.js";
import { sealVerdict } from "./seal.js";
import { endsMatch, fewScorers, placing, scorers, tally } from "./tally.js";
import { raceWords } from "./race.js";

/** @import { Board, Frame, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {boolean} open
 * @param {(game: number) => void} look Shows a finished game again.
 * @param {number} shown The game that is on the board, counted from 0.
 */
export function scoreSheet(table, open, look, shown) {
  const [names, seats] = [namesAt(table), scorers(table, table.scores)];
  const cells = (/** @type {number[]} */ scores) =>
    seats.map((seat) => el("td", {}, decimal(scores[seat])));
  const rows = table.finished.map(({ scores }, game) => {
    const label = tr("Game {number}", { number: game + 1 });
    const link = button(`game-${game}`, label, () => look(game), "quiet");
    return el("tr", {}, el("th", { scope: "row" }, link), cells(scores));
  });
  const remark = (/** @type {number} */ seat) => {
    const why = whyCannotWin(table.seats[seat]);
    return why !== "" && el("small", {}, ` (${why})`);
  };
  const heads = seats.map((seat) => el("th", { scope: "col" }, names[seat], remark(seat)));
  const leaders = fewScorers(table, table.scores, 1).map((seat) => {
    const score = el("b", {}, decimal(table.scores[seat]));
    return el("span", {}, el("bdi", {}, names[seat]), " ", score, remark(seat));
  });
  const sheet = el(
    "table",
    {},
    el("thead", {}, el("tr", {}, el("td"), heads)),
    el("tbody", {}, rows),
    el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, tr("Total")), cells(table.scores))),
  );
  const which = { number: shown + 1, games: table.games };
  const progress = el("span", {}, tr("Game {number} of {games}", which));
  return el(
    "details",
    { class: "score-sheet", open },
    el("summary", { "data-key": "scores" }, progress, leaders),
    el(
      "div",
      { class: "columns", tabindex: 0, role: "group", "aria-label": tr("Score sheet") },
      sheet,
    ),
  );
}

/** @param {Frame<any>} frame */
export function headline(frame) {
  const { table, names } = frame;
  if (!endsMatch(frame))
    return tr("Game {number} of {games} is over", { number: frame.game + 1, games: table.games });
  if (isStopped(table)) return tr("The host has ended this match");
  const ownFirst = [...table.winners].sort((a, b) => +(b === table.seat) - +(a === table.seat));
  const winners = ownFirst.map((seat) => names[seat]);
  if (table.view.race && !table.cut_short && table.scores.every((score) => score === 0))
    return raceWords.nobody;
  if (winners.length === 0) return tr("The match ends with no winner");
  if (winners.length > 1) return tr("A draw: {names}", { names: listed(winners) });
  const [name] = winners;
  if (name === YOU) return table.games > 1 ? tr("You win the match!") : tr("You win!");
  return table.games > 1 ? tr("{name} wins the match", { name }) : tr("{name} wins", { name });
}

/** @param {Frame<any>} frame */
function earning({ table: { seat, seats, played_out: playedOut }, game }) {
  if (seat === null || seats[seat].out || game >= playedOut) return null;
  const words = trc("link in “+1 participation point, for {goodies}”", "goodies");
  const goodies = el("a", { href: addressOf("/goodies") }, words);
  return aside(trParts("+1 participation point, for {goodies}", { goodies }));
}

/**
 * @param {Frame<any>} frame
 * @param {Board<any>} board
 * @param {{again: () => void, onward: () => void}} actions
 */
export function result(frame, board, { again, onward }) {
  const { table, game } = frame;
  const final = endsMatch(frame);
  const isNext = game === table.finished.length - 1;
  const onwardLabel = isNext ? tr("Next game") : tr("Back to the match");
  const label = final ? (isOnline(table) ? tr("Rematch") : tr("Play again")) : onwardLabel;
  const told = [abandonment(frame) || board.outcome(frame), placing(frame)];
  const [occasionLine, occasionButtons] = occasionResult(table) ?? [];
  const canGoOn = !table.room && !table.removed && (table.seat !== null || table.hosting);
  return el(
    "section",
    { class: "result", "aria-label": tr("Result") },
    el("h2", {}, headline(frame)),
    el("p", {}, sentences(...told)),
    occasionLine,
    !occasionButtons && !(final && isStopped(table)) && tally(frame, board.scoring?.(frame) ?? ""),
    sealVerdict(frame),
    earning(frame),
    el(
      "div",
      { class: "actions" },
      isHomework
        ? onwardButtons(tr("Next game"))
        : final &&
            table.room &&
            linkButton(`/rooms/${table.room}`, tr("Back to the room"), "primary"),
      occasionButtons ??
        ((!final || canGoOn) &&
          el("button", { class: "button primary", onclick: final ? again : onward }, label)),
      "review" in byId("table").dataset &&
        linkButton(`/tables/${table.id}/review?game=${game + 1}`, tr("Review")),
      !isHomework && challengeButton(frame),
      final && !table.room && linkButton("/", tr("All games")),
    ),
  );
}

/**
 * @param {string} name
 * @param {() => void} lift
 */
export function curtain(name, lift) {
  return el(
    "section",
    { class: "curtain", "aria-label": tr("Change of player") },
    piece("icon-hidden", "glyph"),
    el("h2", {}, tr("Pass the device to {name}", { name })),
    aside(tr("Everyone else, look away.")),
    el("button", { class: "button primary", onclick: lift }, tr("I am {name}", { name })),
  );
}

/**
 * Keeps the result's panel off the secret that the end of a game reveals, which a board marks with
 * `data-reveal`. Call it once the board and the panel are drawn.
 */
export function uncoverSecret() {
  const [panel, secret] = [byId("panel"), byId("board").querySelector("[data-reveal]")];
  panel.classList.remove("in-flow");
  if (!secret || !panel.firstChild || byId("board").hidden) return;
  const statusLine = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  function isInSight() {
    const { top = 0, bottom = 0 } = secret?.getBoundingClientRect() ?? {};
    const floor = Math.min(panel.getBoundingClientRect().top, innerHeight);
    return top >= Math.min(statusLine, scrollY) - 1 && bottom <= floor;
  }
  if (!isInSight()) secret.scrollIntoView({ block: "start" });
  // On a screen too short for both, the panel stops floating and waits below the board.
  if (!isInSight()) panel.classList.add("in-flow");
}
