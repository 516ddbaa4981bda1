/** Help at a real board: the moves and answers are typed in, and the link holds them all. */

import { explain, request } from "../api.js";
import { tool } from "../boards/controls.js";
import { byId, classes, el, redraw } from "../dom.js";
import { warn } from "../table/loose.js";
import {
  copyLinkButton,
  folder,
  game,
  linkTo,
  listInLink,
  looseBoard,
  optionsInLink,
  possibleList,
  secretsCounted,
} from "./shared.js";

/** @import { Turn } from "../boards/guessing.js" */
/** @import { Artist } from "./types.js" */

/**
 * @typedef {object} Help
 * @property {[string, string][]} turns
 * @property {any[]} views
 * @property {string | null} problem
 * @property {{turn: number, answers: string[]}[]} suspects
 * @property {{left: number, move: string | null, exact: boolean, expected: number | null, guaranteed: number | null, win: number | null, note: string | null} | null} advice
 * @property {string | null} fact
 * @property {string[] | null} possible
 * @property {any} picture
 */

const FIXES_SHOWN = 4;

/** @type {Artist} */
const artist = await import(`./${folder}.js`);
const options = optionsInLink("turns");
const showBoard = await looseBoard(enter);
/** @type {Help} */
let help;
/** @type {{row: number, move: string | null}} The row being entered, and its move once that is in. */
let entry = { row: 0, move: null };
let thinking = false;

const written = () => help.turns.map((turn) => turn.join("="));

/** @param {string[]} turns */
async function consider(turns, remember = true) {
  if (thinking) return;
  thinking = true;
  byId("coach").ariaBusy = "true";
  try {
    help = await request("/api/coach/help", { game, options, moves: turns });
    const link = linkTo(location.pathname, { ...options, turns: written() });
    if (remember) history.pushState(null, "", link);
    begin(help.turns.length, null);
  } catch (error) {
    if (help) warn(explain(error));
    else refuseLink(explain(error));
  }
  thinking = false;
  byId("coach").ariaBusy = "false";
}

/** @param {string} why */
function refuseLink(why) {
  byId("status").textContent = why;
  redraw(
    byId("advice"),
    el("a", { class: "button primary", href: location.pathname }, "Start a new game"),
  );
}

/**
 * @param {number} row
 * @param {string[]} replacement
 */
function change(row, ...replacement) {
  const turns = written();
  turns.splice(row, 1, ...replacement);
  return consider(turns);
}

/** @param {string} text A move, or then its answer. */
async function enter(text) {
  if (entry.move) return change(entry.row, `${entry.move}=${text}`);
  try {
    const [move] = await request("/api/coach/read", { game, options, moves: [text] });
    begin(entry.row, move);
  } catch (error) {
    warn(explain(error));
  }
}

/**
 * @param {Turn} turn
 * @param {number} row
 */
function rowItem(turn, row) {
  const [view, fitting] = [
    help.views[row],
    help.suspects.find((suspect) => suspect.turn === row + 1)?.answers,
  ];
  const fixes = fitting?.slice(0, FIXES_SHOWN).map((answer) =>
    el(
      "button",
      {
        class: "fix",
        "data-key": `fix-${row}-${answer}`,
        onclick: () => change(row, `${turn.move}=${answer}`),
      },
      artist.turn(view, { ...turn, answer }),
    ),
  );
  const more =
    fitting &&
    fitting.length > FIXES_SHOWN &&
    `, among ${fitting.length}${fitting.length < 50 ? "" : " or more"}`;
  return el(
    "li",
    { class: classes(fitting && "suspect", row === entry.row && "editing") },
    el("b", { class: "move-number" }, row + 1),
    artist.turn(view, turn),
    el(
      "span",
      { class: "row-tools" },
      el(
        "button",
        {
          class: "button",
          "aria-label": `Edit row ${row + 1}`,
          "data-key": `edit-${row}`,
          onclick: () => begin(row, turn.move),
        },
        "Edit",
      ),
      tool("close", `Delete row ${row + 1}`, () => change(row), `delete-${row}`),
    ),
    fixes &&
      el(
        "div",
        { class: "fixes" },
        el("p", {}, "This answer could be the mistake. These would fit", more, ":"),
        fixes,
      ),
  );
}

function adviceCard() {
  const { advice, problem } = help;
  const again = el("a", { class: "button", href: linkTo(location.pathname, options) }, "New game");
  if (!advice) return [el("h2", {}, "Something does not fit"), el("p", {}, problem)];
  const { move, expected, guaranteed, win } = advice;
  const view = help.views.at(-1);
  if (!move)
    return [
      el("h2", {}, view.solved ? "Solved!" : "The game is over"),
      el("p", {}, advice.note),
      again,
    ];
  const mean = `${advice.exact ? "" : "about "}${expected?.toFixed(2)} more moves on average`;
  const outlook =
    win === null
      ? `Best play takes ${mean}${guaranteed === null ? "" : `; safe play at most ${guaranteed}`}.`
      : `Best play wins ${(100 * win).toFixed(1)}% from here.`;
  return [
    el("h2", {}, advice.exact ? "Best next move" : "A good next move"),
    el(
      "div",
      { class: "advised" },
      artist.move(view, move),
      el(
        "button",
        {
          class: "button primary",
          "data-key": "advised",
          onclick: () => begin(help.turns.length, move),
        },
        "I played this",
      ),
    ),
    el("p", {}, `${secretsCounted(artist, advice.left)} left. `, expected !== 0 && outlook),
    advice.note && el("p", { class: "aside" }, advice.note.replace(move, "This guess")),
    !advice.exact &&
      el(
        "p",
        { class: "aside" },
        "There was no time for a full search, so this move is not proven best.",
      ),
  ];
}

/**
 * @param {number} row
 * @param {string | null} move
 */
function begin(row, move) {
  entry = { row, move };
  const [view, isNew] = [help.views[row], row === help.turns.length];
  const isOpen = !isNew || Boolean(help.advice?.move);
  const task = move
    ? `Enter the answer to move ${row + 1}.`
    : `Enter move ${row + 1}, as you played it.`;
  const idle = help.problem ? "Correct an answer to go on." : "The game is over.";
  byId("status").textContent = isOpen ? task : idle;
  warn("");
  const rows = help.turns.map(([played, answer], place) =>
    rowItem({ move: played, answer }, place),
  );
  redraw(byId("rows"), rows.length > 0 && [el("ol", {}, rows), copyLinkButton("button quiet")]);
  redraw(byId("advice"), isNew && !move && adviceCard());
  redraw(
    byId("entry-tools"),
    move &&
      el("button", { class: "button quiet", onclick: () => begin(row, null) }, "Change the move"),
    !isNew &&
      el(
        "button",
        { class: "button quiet", onclick: () => begin(help.turns.length, null) },
        "Cancel",
      ),
  );
  const known = help.turns.length > 0 && help.fact !== null;
  redraw(
    byId("knowledge"),
    known && [
      el("h2", {}, "What you know"),
      el("p", {}, help.fact),
      artist.picture(view, help.picture),
      possibleList(artist, view, help.possible),
    ],
  );
  byId("board").hidden = !isOpen;
  if (isOpen) showBoard({ ...view, rows: row + 1, phase: move ? "answer" : "seek", pending: move });
  if (!move) byId(isNew ? "advice" : "board").scrollIntoView({ block: "nearest" });
  if (document.activeElement === document.body)
    byId(isOpen ? "board" : "advice").focus({ preventScroll: true });
}

for (const [name, value] of Object.entries(options)) {
  const field = /** @type {HTMLFormElement} */ (byId("options")).elements.namedItem(name);
  if (field instanceof HTMLSelectElement) field.value = String(value);
  if (field instanceof HTMLInputElement) field.checked = Boolean(value);
}
addEventListener("popstate", () => consider(listInLink("turns"), false));
consider(listInLink("turns"), false);
