/** Help at a real board: the moves and answers are typed in, and the link holds them all. */

import { addressOf, currentPath } from "../addresses.js";
import { Refused, explain, importFromGame, isUnanswered, request } from "../api.js";
import { tool } from "../boards/controls.js";
import { aside, button, byId, classes, el, linkButton, redraw } from "../dom.js";
import { setUpFields } from "../fields.js";
import { rememberedLooks } from "../looks.js";
import { tr } from "../messages.js";
import { warn } from "../table/standalone-board.js";
import { noteOn } from "./note.js";
import {
  copyLinkButton,
  game,
  linkTo,
  listInLink,
  standaloneBoard,
  optionsInLink,
  possibleList,
} from "./shared.js";

/** @import { Turn } from "../boards/guessing.js" */
/** @import { Artist } from "./types.js" */

/**
 * @typedef {object} Help
 * @property {[string, string][]} turns
 * @property {any[]} views
 * @property {string | null} problem
 * @property {{turn: number, answers: string[]}[]} suspects
 * @property {{move: string | null, exact: boolean, note: string | null} | null} advice
 * @property {string | null} outlook
 * @property {string | null} caveat
 * @property {string | null} fact
 * @property {string[] | null} possible
 * @property {any} picture
 * @property {boolean} sampled
 */

const FIXES_SHOWN = 4;
const NOT_TAKEN = tr("The server does not answer, so this was not taken. Try it again soon.");

/** @type {Artist} */
const artist = await importFromGame("coach.js");
const inLink = optionsInLink("turns");
// Rows in a link are somebody's game, which this browser's looks would change.
const isFresh = Object.keys(inLink).length + listInLink("turns").length === 0;
const optionsForm = /** @type {HTMLFormElement} */ (byId("options"));
const showOptions = setUpFields(optionsForm, isFresh ? undefined : inLink);
const options = isFresh ? ownLooks() : inLink;
const typed = /** @type {HTMLFormElement} */ (byId("typed"));
const showBoard = await standaloneBoard(enter);
/** @type {Help} */
let help;
/** @type {{row: number, move: string | null}} The row being entered, and its move once that is in. */
let entry = { row: 0, move: null };
/** @type {string[] | null} The rows that the coach is thinking about. */
let asked = null;

/** The remembered looks that the form could take. */
function ownLooks() {
  const looks = Object.entries(rememberedLooks(game));
  return Object.fromEntries(looks.filter(([name]) => optionsForm.elements.namedItem(name)));
}

const written = () => help.turns.map((turn) => turn.join("="));

/**
 * Asks the coach about these rows. If others are asked about meanwhile, the reply is dropped.
 * @param {string[]} turns
 * @returns {Promise<boolean>} Whether `help` holds the reply.
 */
async function consider(turns) {
  asked = turns;
  byId("coach").ariaBusy = "true";
  try {
    const reply = await request("/api/coach/help", { game, options, moves: turns });
    if (asked === turns) help = reply;
    return asked === turns;
  } finally {
    if (asked === turns) [asked, byId("coach").ariaBusy] = [null, "false"];
  }
}

/** Shows the rows that the link holds, and the row that was being entered there. */
async function followLink() {
  try {
    if (!(await consider(listInLink("turns")))) return;
    if (!isFresh) showOptions(help.views[0].options);
    const { row = help.turns.length, move = null, isUnpinned = false } = history.state ?? {};
    begin(row, move, isUnpinned);
  } catch (error) {
    refuseLink(error);
  }
}

/**
 * The board is left as it is, so whatever was entered can be sent again.
 * @param {unknown} error
 */
function reportNotTaken(error) {
  warn(isUnanswered(error) ? NOT_TAKEN : explain(error));
}

/** @param {unknown} error */
function refuseLink(error) {
  const isPassing = isUnanswered(error) || (error instanceof Refused && error.status >= 429);
  byId("status").textContent = isUnanswered(error)
    ? tr("The server does not answer.")
    : explain(error);
  for (const part of ["rows", "entry-tools", "knowledge"]) redraw(byId(part));
  byId("board").hidden = true;
  typed.hidden = true;
  redraw(
    byId("advice"),
    isPassing
      ? el("button", { class: "button primary", onclick: followLink }, tr("Try again"))
      : linkButton(currentPath(), tr("Start a new game"), "primary"),
  );
}

/**
 * @param {number} row
 * @param {string[]} replacement
 */
async function change(row, ...replacement) {
  if (asked) return;
  const turns = written();
  turns.splice(row, 1, ...replacement);
  try {
    if (!(await consider(turns))) return;
  } catch (error) {
    return reportNotTaken(error);
  }
  // Back returns to the rows as they were, with nothing half entered.
  history.replaceState(null, "");
  history.pushState(null, "", addressOf(linkTo(currentPath(), { ...options, turns: written() })));
  begin(help.turns.length, null);
}

/** @param {string} text A move, or the answer to the move just entered. */
async function enter(text) {
  if (entry.move) return change(entry.row, `${entry.move}=${text}`);
  const before = entry;
  try {
    const [move] = await request("/api/coach/read", { game, options, moves: [text] });
    if (entry === before) begin(entry.row, move);
  } catch (error) {
    reportNotTaken(error);
  }
}

/**
 * @param {Turn} turn
 * @param {number} row
 */
function rowItem(turn, row) {
  const view = help.views[row];
  const fitting = help.suspects.find((suspect) => suspect.turn === row + 1)?.answers;
  const fixes = fitting?.slice(0, FIXES_SHOWN).map((answer) => {
    const onclick = () => change(row, `${turn.move}=${answer}`);
    const attributes = { class: "fix", "data-key": `fix-${row}-${answer}`, onclick };
    return el("button", attributes, artist.turn(view, { ...turn, answer }));
  });
  const offer =
    fitting?.length === fixes?.length
      ? tr("It would fit as:")
      : tr("These would fit, among others:");
  const doubt = el(
    "p",
    {},
    tr("This answer could be the mistake."),
    fixes?.length ? ` ${offer}` : null,
  );
  const spoken = { "aria-label": tr("Edit row {number}", { number: row + 1 }) };
  const tools = [
    button(`edit-${row}`, tr("Edit"), () => begin(row, turn.move), "", spoken),
    tool(
      "close",
      tr("Delete row {number}", { number: row + 1 }),
      () => change(row),
      `delete-${row}`,
    ),
  ];
  return el(
    "li",
    { class: classes(fitting && "suspect", row === entry.row && "editing") },
    el("b", { class: "move-number" }, row + 1),
    artist.turn(view, turn),
    el("span", { class: "row-tools" }, tools),
    fixes && el("div", { class: "fixes" }, doubt, fixes),
  );
}

/** @param {string | false | undefined} example Without one, nothing can be typed. */
function offerTyping(example) {
  typed.hidden = !example;
  typed.reset();
  if (!example) return;
  byId("typed-label").textContent = tr("Or type a move, its answer, or both, as in {example}", {
    example,
  });
}

function adviceCard() {
  const { advice, problem } = help;
  const again = linkButton(linkTo(currentPath(), options), tr("New game"));
  if (!advice) return [el("h2", {}, tr("Something does not fit")), el("p", {}, problem)];
  const { move } = advice;
  const view = help.views.at(-1);
  if (!move)
    return [
      el("h2", {}, view.solved ? tr("Solved!") : tr("The game is over")),
      el("p", {}, advice.note),
      again,
    ];
  const takeAdvice = () => begin(help.turns.length, move);
  const played = button("advised", tr("I played this"), takeAdvice, "primary");
  return [
    el("h2", {}, advice.exact ? tr("Best next move") : tr("A good next move")),
    el("div", { class: "advised" }, artist.move(view, move), played),
    el("p", {}, help.outlook),
    advice.note && noteOn(move, advice.note),
    !advice.exact && aside(tr("This move is not proven best.")),
  ];
}

/**
 * @param {number} row
 * @param {string | null} move
 * @param {boolean} isUnpinned Whether pieces may be moved that earlier answers had pinned.
 */
function begin(row, move, isUnpinned = false) {
  entry = { row, move };
  history.replaceState({ row, move, isUnpinned }, "");
  const [view, isNew] = [help.views[row], row === help.turns.length];
  const isOpen = !isNew || Boolean(help.advice?.move);
  // An answer that was entered wrongly can pin a piece that the player really moved.
  const unpinned = artist.unpinned?.(view, move);
  const task = move
    ? tr("Enter the answer to move {number}.", { number: row + 1 })
    : tr("Enter move {number}, as you played it.", { number: row + 1 });
  const mend = help.suspects.length
    ? tr("Correct an answer to go on.")
    : tr("Correct a row to go on.");
  const idle = help.problem ? mend : tr("The game is over.");
  byId("status").textContent = isOpen ? task : idle;
  warn("");
  const rows = help.turns.map(([played, answer], place) =>
    rowItem({ move: played, answer }, place),
  );
  redraw(
    byId("rows"),
    rows.length > 0 && [el("ol", { class: "bare" }, rows), copyLinkButton("button quiet")],
  );
  redraw(byId("advice"), isNew && !move && adviceCard());
  const canUnpin = isOpen && unpinned && !move && !isUnpinned;
  const cancel = () => begin(help.turns.length, null);
  redraw(
    byId("entry-tools"),
    move &&
      el(
        "button",
        { class: "button quiet", onclick: () => begin(row, null) },
        tr("Change the move"),
      ),
    canUnpin && button("unpin", artist.unpinLabel, () => begin(row, null, true), "quiet"),
    !isNew && el("button", { class: "button quiet", onclick: cancel }, tr("Cancel")),
  );
  const known = help.turns.length > 0 && help.fact !== null;
  redraw(
    byId("knowledge"),
    known && [
      el("h2", {}, tr("What you know")),
      el("p", {}, help.fact),
      artist.picture(view, help.picture),
      help.sampled && aside(tr("This picture is estimated from a sample.")),
      possibleList(artist, view, help.possible),
      help.possible && help.caveat && aside(help.caveat),
    ],
  );
  byId("board").hidden = !isOpen;
  offerTyping(isOpen && artist.exampleRow?.(view));
  const shown = ((move || isUnpinned) && unpinned) || view;
  if (isOpen)
    showBoard({ ...shown, rows: row + 1, phase: move ? "answer" : "seek", pending: move });
  if (!move) byId(isNew ? "advice" : "board").scrollIntoView({ block: "nearest" });
  if (document.activeElement === document.body)
    byId(isOpen ? "board" : "advice").focus({ preventScroll: true });
}

typed.addEventListener("submit", (event) => {
  event.preventDefault();
  const text = String(new FormData(typed).get("text"));
  if (text.includes("=")) change(entry.row, text);
  else enter(text);
});
if (isFresh && Object.keys(options).length > 0)
  history.replaceState(history.state, "", addressOf(linkTo(currentPath(), options)));
addEventListener("popstate", followLink);
followLink();
