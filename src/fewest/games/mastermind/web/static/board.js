/** The decoding board of Mastermind, and of Bulls and Cows. */

import { button, classes, el, piece, redraw } from "/static/dom.js";
import { tr, trc, trn } from "/static/messages.js";
import {
  bindEach,
  dock,
  runKey,
  shortcut,
  shuffled,
  submit,
  tool,
} from "/static/boards/controls.js";
import { Draft } from "/static/boards/draft.js";
import {
  answerByHand,
  guessingTexts,
  hiderScoring,
  justEnded,
  momentOf,
  newTurn,
  seekerIsYou,
  seekerName,
} from "/static/boards/guessing.js";
import { hasDigits, keys, nameOf, peg, pegs, spokenCode, spokenKeys } from "./pieces.js";

/** @import { Board, Frame, Host } from "/static/table/types.js" */
/** @import { CodeView } from "./pieces.js" */

/** @type {import("/static/table/types.js").RaceWords} */
export const raceWords = {
  solved: (moves) => trn("broke it in {count}", "broke it in {count}", moves),
  unsolved: tr("not broken"),
  nobody: tr("Nobody broke the code"),
};

const KEY_BUTTONS = [
  { name: tr("black key"), action: tr("Add a black key") },
  { name: tr("white key"), action: tr("Add a white key") },
];
const CATTLE_BUTTONS = [
  { name: tr("bull"), action: tr("Add a bull") },
  { name: tr("cow"), action: tr("Add a cow") },
];

/** @param {CodeView} view */
function tasks(view) {
  const turn = { number: view.history.length + 1, most: view.rows };
  if (hasDigits(view))
    return {
      hide: trn(
        "Hide {count} digit behind the shield.",
        "Hide {count} different digits behind the shield.",
        view.pegs,
      ),
      seek: trn(
        "Guess {number} of {most}: choose {count} digit.",
        "Guess {number} of {most}: choose {count} different digits.",
        view.pegs,
        turn,
      ),
      answer: tr("Answer with bulls and cows."),
    };
  return {
    hide: trn(
      "Hide {count} peg behind the shield.",
      "Hide {count} pegs behind the shield.",
      view.pegs,
    ),
    seek: trn(
      "Guess {number} of {most}: choose {count} peg.",
      "Guess {number} of {most}: choose {count} pegs.",
      view.pegs,
      turn,
    ),
    answer: tr("Answer with black keys and white keys."),
  };
}

const texts = guessingTexts({
  tasks,
  move: spokenCode,
  answer: (view, turn) => spokenKeys(view, turn.answer),
});

/** @param {Frame<CodeView>} frame */
function outcome(frame) {
  const { view } = frame;
  const secret = hasDigits(view) ? (view.secret ?? "") : spokenCode(view, view.secret ?? "");
  const [name, guesses] = [seekerName(frame), view.history.length];
  if (view.solved)
    return seekerIsYou(frame)
      ? trn(
          "You found {secret} in {count} guess.",
          "You found {secret} in {count} guesses.",
          guesses,
          { secret },
        )
      : trn(
          "{name} found {secret} in {count} guess.",
          "{name} found {secret} in {count} guesses.",
          guesses,
          { name, secret },
        );
  // Someone who only watched a race has no guesses of their own.
  if (guesses === 0) return tr("The secret was {secret}.", { secret });
  return seekerIsYou(frame)
    ? trn(
        "You did not find the secret in {count} guess. It was {secret}.",
        "You did not find the secret in {count} guesses. It was {secret}.",
        guesses,
        { secret },
      )
    : trn(
        "{name} did not find the secret in {count} guess. It was {secret}.",
        "{name} did not find the secret in {count} guesses. It was {secret}.",
        guesses,
        { name, secret },
      );
}

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Board<CodeView>}
 */
export function create(root, host) {
  /** @type {Frame<CodeView>} */
  let frame;
  /** @type {Draft} */
  let draft;
  /** @type {number[]} The keys given by hand so far: 0 is black and 1 is white. */
  let given = [];
  let moment = "";

  const isDoing = (/** @type {string} */ phase) => frame.acting && frame.view.phase === phase;
  const givenAnswer = () => [0, 1].map((kind) => given.filter((key) => key === kind).length).join();

  /** @param {string} spoken */
  function changed(spoken) {
    host.say(spoken);
    host.keep?.({ move: { draft: draft.saved, given } });
    frame = { ...frame, before: null };
    draw();
  }

  /** @param {number[]} next */
  function give(next) {
    given = next.slice(0, frame.view.pegs);
    changed(spokenKeys(frame.view, givenAnswer()));
  }

  const takeKeyBack = () => give(given.slice(0, -1));

  function send() {
    const { view } = frame;
    const correction = (/** @type {string} */ truth) =>
      tr("Look again: this guess earns {keys}.", { keys: spokenKeys(view, truth) });
    if (isDoing("answer")) answerByHand(host, view, givenAnswer(), correction);
    else if (draft.text) host.send(draft.text);
    else host.warn(trn("Fill the hole first.", "Fill all {count} holes first.", view.pegs));
  }

  /** @param {number} place */
  function keep(place) {
    const above = frame.view.history.at(-1)?.move[place];
    if (above) draft.put(above, place);
  }

  function chooseAtRandom() {
    const { symbols, pegs: length, repeats } = frame.view;
    const repeating = Array.from({ length }, () => shuffled(symbols)[0]);
    draft.fill(repeats ? repeating : shuffled(symbols).slice(0, length));
  }

  function draftRow() {
    const slots = draft.slots((symbol) => peg(frame.view, symbol));
    return el("div", { class: "pegs" }, slots);
  }

  /** @param {string} code */
  function keepableRow(code) {
    const buttons = [...code].map((symbol, place) => {
      // Translators: {peg} is a colour's name or a digit.
      const label = tr("Keep {peg} in place {place}", {
        peg: nameOf(frame.view, symbol),
        place: place + 1,
      });
      const attributes = { class: "slot", "aria-label": label, "data-key": `keep-${place}` };
      return el("button", { ...attributes, onclick: () => keep(place) }, peg(frame.view, symbol));
    });
    return el("div", { class: "pegs" }, buttons);
  }

  /** @param {number} index */
  function row(index) {
    const { view } = frame;
    const turn = view.history[index];
    const current = index === view.history.length && (isDoing("seek") || view.pending !== null);
    // Eight pegs leave no room on a phone for both the keys and buttons that a finger can hit.
    const keepable = index === view.history.length - 1 && isDoing("seek") && view.pegs <= 5;
    const arriving = turn !== undefined && turn === newTurn(frame);
    let code = pegs(view, turn?.move ?? (current ? view.pending : null));
    if (current && isDoing("seek")) code = draftRow();
    if (keepable) code = keepableRow(turn.move);
    const answer = turn?.answer ?? (current && isDoing("answer") ? givenAnswer() : null);
    return el(
      "li",
      {
        class: classes("row", current && "current", keepable && "keepable"),
        "aria-hidden": !turn && !current,
      },
      el("span", { class: "number" }, index + 1),
      code,
      keys(view, answer, arriving),
    );
  }

  function secretRow() {
    const { view } = frame;
    const covered = !isDoing("hide") && (view.secret === null || justEnded(frame));
    const marks = Array.from({ length: view.pegs }, () => el("span", { "aria-hidden": true }, "?"));
    return el(
      "div",
      {
        class: classes("row secret", isDoing("hide") && "current"),
        role: "group",
        "data-reveal": view.phase === "over",
        "aria-label": view.secret || !covered ? tr("The secret") : tr("The secret is hidden"),
      },
      el("span", { class: "number" }),
      el(
        "div",
        { class: "vault" },
        isDoing("hide") ? draftRow() : pegs(view, view.secret),
        covered && el("div", { class: classes("shield", view.secret && "lifting") }, marks),
      ),
      keys(view, null),
    );
  }

  function answerDock() {
    const kinds = hasDigits(frame.view) ? CATTLE_BUTTONS : KEY_BUTTONS;
    const buttons = kinds.map(({ name, action }, kind) => {
      const picture = piece(kind ? "key-white" : "key-black", "key");
      const face = el("span", { class: "keys single" }, picture);
      const add = () => give([...given, kind]);
      return button(`key-${kind}`, [face, name], add, "", { "aria-label": action });
    });
    return dock(
      buttons,
      tool("erase", tr("Remove a key"), takeKeyBack),
      submit(trc("verb", "Answer"), send),
    );
  }

  function pegDock() {
    const { view } = frame;
    const last = view.history.at(-1);
    const supply = view.symbols.map((symbol) => {
      const face = [peg(view, symbol), !hasDigits(view) && shortcut(symbol)];
      return draft.source(symbol, !view.repeats, face);
    });
    return dock(
      supply,
      tool("erase", tr("Remove a peg"), () => draft.erase()),
      last
        ? tool("keep", tr("Copy the last row"), () => draft.fill([...last.move]))
        : tool("shuffle", tr("Choose at random"), chooseAtRandom),
      submit(isDoing("hide") ? tr("Hide") : trc("verb", "Guess"), send),
    );
  }

  function draw() {
    const { view } = frame;
    const rows = Array.from({ length: view.rows }, (_, index) => row(index));
    const width = classes(view.pegs > 5 && "wide", view.pegs === 8 && "widest");
    const look = classes("slab decoding narrow-board", width);
    const shape = { class: look, "--pegs": view.pegs, "--rows": view.rows };
    redraw(
      root,
      el("div", shape, secretRow(), el("ol", { class: "bare", "aria-label": tr("Guesses") }, rows)),
      frame.acting && (isDoing("answer") ? answerDock() : pegDock()),
    );
  }

  return {
    ...texts,
    outcome,
    scoring: (ended) =>
      "race" in ended.view
        ? tr("Breaking the code scores a point, and one for each row left.")
        : hiderScoring(ended),
    show(next) {
      frame = next;
      if (moment !== momentOf(next)) {
        draft = new Draft(next.view.pegs, changed, (symbol) => nameOf(next.view, symbol));
        draft.restore(next.unsent?.move?.draft);
        given = next.unsent?.move?.given ?? [];
      }
      root.dataset.moment = moment = momentOf(next);
      draw();
      const focus =
        root.querySelector(".current") ??
        root.querySelectorAll("ol .row")[next.view.history.length - 1];
      focus?.scrollIntoView({ block: "nearest" });
    },
    press(key) {
      if (isDoing("answer")) {
        const [black, white] = [() => give([...given, 0]), () => give([...given, 1])];
        return runKey(key, { b: black, w: white, c: white, Backspace: takeKeyBack, Enter: send });
      }
      return runKey(key, {
        ...draft.bindings,
        ...bindEach(frame.view.symbols, (symbol) => draft.put(symbol)),
        "=": () => keep(draft.cursor),
        Enter: send,
      });
    },
  };
}
