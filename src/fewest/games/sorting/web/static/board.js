/** The sheet of the Sorting game. */

import { button, classes, el, piece, redraw, svg } from "/static/dom.js";
import { anyOf, tr, trParts, trc, trn } from "/static/messages.js";
import {
  bindEach,
  bindLetters,
  dock,
  runKey,
  shuffled,
  submit,
  tool,
} from "/static/boards/controls.js";
import { Draft } from "/static/boards/draft.js";
import {
  answerByHand,
  guessingTexts,
  justEnded,
  momentOf,
  newTurn,
  pointsFor,
  seekerIsYou,
  seekerName,
} from "/static/boards/guessing.js";
import { Desk, olderDesk } from "./desk.js";

/** @import { Board, Frame, Host } from "/static/table/types.js" */
/** @import { GuessingView, Turn } from "/static/boards/guessing.js" */
/** @typedef {GuessingView & {columns: string[], questions: number, worth: number}} SheetView */

/** The five strokes of a tally's gate, as SVG paths. */
const GATE = ["M5 3l1 22", "M13 2v23", "M21 3l-1 22", "M28 2l1 23", "M1 21 33 6"];

/** @type {Record<string, string>} */
const VERDICTS = { right: tr("It is right"), wrong: tr("It is wrong") };
const VERDICTS_BY_LETTER = {
  r: "right",
  w: "wrong",
  // Translators: each shortcut is one letter, an initial if possible.
  [trc("shortcut for a right statement", "R")]: "right",
  [trc("shortcut for a wrong statement", "W")]: "wrong",
};

export const isQuestion = (/** @type {string} */ move) => /^[A-Z]/.test(move);
export const spaced = (/** @type {string | null} */ order) => [...(order ?? "")].join(" ");

/** @param {Turn} turn An answered question. */
export const fact = ({ move, answer }) => `${answer} > ${move.replace(answer, "")}`;

export const isBigger = (/** @type {string} */ letter) => tr("{letter} is bigger", { letter });

const texts = guessingTexts({
  tasks: (/** @type {SheetView} */ view) => ({
    hide: tr("Hide the values 0 to {top} in the columns.", { top: view.columns.length - 1 }),
    seek: tr("Compare two letters, or state the values."),
    answer: isQuestion(view.pending ?? "")
      ? tr("Which is bigger, {letters}?", { letters: anyOf([...(view.pending ?? "")]) })
      : tr("Is {values} right?", { values: spaced(view.pending) }),
  }),
  move: (_, move) =>
    isQuestion(move) ? anyOf([...move]) : tr("the values are {values}", { values: spaced(move) }),
  answer(_, turn) {
    if (isQuestion(turn.move)) return isBigger(turn.answer);
    return turn.answer === "right" ? tr("That is right") : tr("That is wrong");
  },
});

/** @param {Frame<SheetView>} frame */
function outcome(frame) {
  const { view } = frame;
  const stated = spaced(view.history.at(-1)?.move ?? "");
  const values = { name: seekerName(frame), secret: spaced(view.secret), stated };
  if (view.solved)
    return seekerIsYou(frame)
      ? trn(
          "You found {secret} with {count} question.",
          "You found {secret} with {count} questions.",
          view.questions,
          values,
        )
      : trn(
          "{name} found {secret} with {count} question.",
          "{name} found {secret} with {count} questions.",
          view.questions,
          values,
        );
  return seekerIsYou(frame)
    ? trn(
        "You stated {stated} after {count} question, but it was {secret}.",
        "You stated {stated} after {count} questions, but it was {secret}.",
        view.questions,
        values,
      )
    : trn(
        "{name} stated {stated} after {count} question, but it was {secret}.",
        "{name} stated {stated} after {count} questions, but it was {secret}.",
        view.questions,
        values,
      );
}

/** @param {string} truth */
function correction(truth) {
  if (truth === "right") return tr("Look again: the statement is right.");
  if (truth === "wrong") return tr("Look again: the statement is wrong.");
  return tr("Look again: {letter} is bigger.", { letter: truth });
}

/** @param {number} count */
function tally(count) {
  const gates = Array.from({ length: Math.ceil(count / 5) }, (_, gate) => {
    const strokes = GATE.slice(0, count - 5 * gate);
    return svg("svg", { viewBox: "0 0 34 28" }, svg("path", { d: strokes.join("") }));
  });
  const label = trn("{count} question", "{count} questions", count);
  return el("span", { class: "tally", role: "img", "aria-label": label }, gates);
}

/** @param {Frame<SheetView>} frame */
function record(frame) {
  const { view } = frame;
  const newest = newTurn(frame);
  const facts = view.history
    .filter((turn) => isQuestion(turn.move))
    .map((turn) => el("li", { class: classes("fact", turn === newest && "dropped") }, fact(turn)));
  const points = el("b", {}, trn("{count} point", "{count} points", view.worth));
  const worth =
    view.phase !== "over" && el("span", { class: "worth" }, trParts("Worth {points}", { points }));
  return [
    el("p", { class: "count" }, el("span", {}, tr("Tally")), tally(view.questions), worth),
    facts.length
      ? el("ol", { class: "facts", "aria-label": tr("Answers") }, facts)
      : el("p", { class: "facts blank" }, tr("The answers are written here.")),
  ];
}

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Board<SheetView>}
 */
export function create(root, host) {
  /** @type {Frame<SheetView>} */
  let frame;
  /** @type {Draft} */
  let draft;
  /** @type {Desk | null} */
  let desk = null;
  /** @type {string[]} The letters of the question being put. */
  let picked = [];
  let moment = "";
  let sitting = "";
  const sheet = el("div", { class: "paper sheet" });
  const side = el("div");
  const controls = el("div", { class: "controls" });
  root.append(el("div", { class: "spread" }, sheet, side), controls);

  const isDoing = (/** @type {string} */ phase) => frame.acting && frame.view.phase === phase;
  const digits = () => frame.view.columns.map((_, value) => String(value));
  const isWriting = () => isDoing("seek") || isDoing("hide");
  const isStating = () => isDoing("hide") || (picked.length === 0 && draft.text !== null);

  /** The hider's values are a move. The guesser's are notes, which outlast each question. */
  function keep() {
    if (isDoing("hide")) host.keep?.({ move: { values: draft.saved } });
    else host.keep?.({ move: { picked }, notes: { values: draft.saved, desk: desk?.saved } });
  }

  /** Lays out the values, tokens and notes for a new seat or game, as that seat had left them. */
  function sitDown() {
    const { view, table, game, unsent } = frame;
    draft = new Draft(view.columns.length, changed);
    draft.restore((isDoing("hide") ? unsent?.move : unsent?.notes)?.values);
    const isGuesser = view.seat !== null && view.seat !== view.hider;
    // Only a real table has a version. Other pages reuse their ids for unrelated games.
    const saved = unsent?.notes?.desk ?? (table.version ? olderDesk(table.id, game) : null);
    const copy = (/** @type {string[]} */ order) => isDoing("seek") && draft.fill(order);
    desk = isGuesser ? new Desk(view.columns, saved, { say: host.say, changed: keep, copy }) : null;
    redraw(side, desk?.node);
  }

  /**
   * @param {string} spoken
   * @param {string[]} letters
   */
  function changed(spoken, letters = []) {
    picked = letters;
    host.say(spoken);
    keep();
    frame = { ...frame, before: null };
    draw();
  }

  /** @param {string} letter */
  function pick(letter) {
    const letters = picked.includes(letter)
      ? picked.filter((other) => other !== letter)
      : [...picked, letter].slice(-2);
    changed(anyOf(letters), letters);
  }

  function erase() {
    if (picked.length) pick(picked[picked.length - 1]);
    else draft.erase();
  }

  function send() {
    if (picked.length === 2) host.send(picked.join(""));
    else if (isStating() && draft.text) host.send(draft.text);
    else if (isDoing("hide")) host.warn(tr("Give every column a value first."));
    else host.warn(tr("Pick two letters, or fill in every value."));
  }

  /** @param {string} answer */
  function reply(answer) {
    answerByHand(host, frame.view, answer, correction);
  }

  function answers() {
    const move = frame.view.pending ?? "";
    return isQuestion(move) ? [...move] : ["right", "wrong"];
  }

  /** @param {string} letter */
  function heading(letter) {
    const isAsked = frame.view.pending?.includes(letter);
    if (!isDoing("seek"))
      return el("span", { class: classes("letter", isAsked && "asked") }, letter);
    const attributes = {
      class: "letter",
      "aria-label": tr("Column {letter}", { letter }),
      "aria-pressed": picked.includes(letter),
      "data-key": `letter-${letter}`,
      onclick: () => pick(letter),
    };
    return el("button", attributes, letter);
  }

  function values() {
    const { view } = frame;
    if (isWriting())
      return draft.slots((value) =>
        value === null ? el("span", { class: "unknown" }, "?") : piece(`peg-${value}`),
      );
    return view.columns.map((_, place) => {
      const value = view.secret?.[place];
      const face = value
        ? piece(`peg-${value}`, classes("peg", justEnded(frame) && "dropped"), { "--order": place })
        : el("span", { class: "unknown" }, "?");
      return el(
        "span",
        { class: "slot", role: "img", "aria-label": value ?? trc("a value", "hidden") },
        face,
      );
    });
  }

  function currentDock() {
    if (isDoing("answer")) {
      const buttons = answers().map((answer) => {
        const label = VERDICTS[answer] ?? isBigger(answer);
        return button(`answer-${answer}`, label, () => reply(answer), "primary");
      });
      return dock([], buttons);
    }
    const question =
      picked.length === 2 ? tr("Ask: {letters}?", { letters: anyOf(picked) }) : tr("Ask");
    return dock(
      digits().map((value) => draft.source(value, true, piece(`peg-${value}`))),
      tool("erase", tr("Take back"), erase),
      isDoing("hide") &&
        tool("shuffle", tr("Choose at random"), () => draft.fill(shuffled(digits()))),
      submit(isDoing("hide") ? tr("Hide") : isStating() ? tr("State the values") : question, send),
    );
  }

  function draw() {
    const { columns } = frame.view;
    const cells = values();
    const drawn = columns.map((letter, place) =>
      el("div", { class: "column" }, heading(letter), cells[place]),
    );
    const grid = {
      class: "columns",
      "data-reveal": frame.view.phase === "over",
      "--across": columns.length > 6 ? Math.ceil(columns.length / 2) : columns.length,
    };
    redraw(sheet, el("div", grid, drawn), record(frame));
    redraw(controls, frame.acting && currentDock());
  }

  return {
    ...texts,
    outcome,
    scoring(ended) {
      const points = pointsFor(ended, 1 - ended.view.hider);
      // Translators: {points} is such as "3 points for you".
      if (ended.view.solved) return tr("Fewer questions score more: {points}.", { points });
      return tr("Wrong values cost a point: {points}.", { points });
    },
    handBack: () => void (picked = []),
    show(next) {
      const { view, table, game } = (frame = next);
      // Values pencilled in stay from one question to the next, but never pass to another seat.
      const nextSitting = [table.id, game, view.seat, view.phase === "hide"].join();
      if (sitting !== nextSitting) sitDown();
      if (moment !== momentOf(next)) picked = next.unsent?.move?.picked ?? [];
      [moment, sitting] = [momentOf(next), nextSitting];
      root.dataset.moment = moment;
      side.hidden = desk === null || view.phase === "over";
      draw();
    },
    press(key) {
      if (isDoing("answer")) {
        const replies = isQuestion(frame.view.pending ?? "")
          ? bindEach(answers(), reply)
          : bindLetters(VERDICTS_BY_LETTER, answers(), reply);
        return runKey(key, replies);
      }
      return runKey(key, {
        ...draft.bindings,
        ...bindEach(isDoing("seek") ? frame.view.columns : [], pick),
        ...bindEach(digits(), (value) => draft.put(value)),
        Backspace: erase,
        Enter: send,
      });
    },
  };
}
