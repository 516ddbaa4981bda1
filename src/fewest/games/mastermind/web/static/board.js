/** The decoding board of Mastermind, and of Bulls and Cows. */

import { classes, el, redraw } from "/static/dom.js";
import { anyOf, tr, trc, trn } from "/static/messages.js";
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
  hiderScoring,
  justEnded,
  momentOf,
  newTurn,
} from "/static/boards/guessing.js";
import { HandAnswer } from "./answering.js";
import {
  EXACT,
  NEAR,
  answered,
  areBlackOnly,
  arePlaced,
  keyPiece,
  keyPlate,
  spokenKeys,
  wordsFor,
} from "./keys.js";
import { EMPTY, hasDigits, nameOf, peg, pegs, symbolsByInitial } from "./pieces.js";
import { outcome, texts } from "./wording.js";

/** @import { Board, Frame, Host } from "/static/table/types.js" */
/** @import { CodeView } from "./pieces.js" */

/** @type {import("/static/table/types.js").RaceWords} */
export const raceWords = {
  solved: (moves) => trn("broke it in {count}", "broke it in {count}", moves),
  unsolved: tr("not broken"),
  nobody: tr("Nobody broke the code"),
};

/**
 * A reminder of how a variant differs from the usual game.
 * @param {CodeView} view
 */
function legend(view) {
  /** @type {(key: string, meaning: string) => HTMLElement} */
  const entry = (key, meaning) => {
    const label = { role: "img", "aria-label": wordsFor(view, key).name };
    return el("li", {}, el("span", { class: "keyed", ...label }, keyPiece(view, key)), meaning);
  };
  const entries = [
    (arePlaced(view) || areBlackOnly(view)) && entry(EXACT, tr("right place")),
    arePlaced(view) && entry(NEAR, tr("elsewhere")),
    areBlackOnly(view) && el("li", {}, tr("No white keys")),
    view.options.hard_mode && el("li", {}, tr("Hard mode")),
  ].filter(Boolean);
  return entries.length > 0 && el("ul", { class: "variant-legend" }, entries);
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
  /** @type {HandAnswer} */
  let given;
  let moment = "";

  const isDoing = (/** @type {string} */ phase) => frame.acting && frame.view.phase === phase;
  const takesEmpty = () => isDoing("seek") && Boolean(frame.view.options.blanks);

  /** @param {string} spoken */
  function changed(spoken) {
    host.say(spoken);
    host.keep?.({ move: { draft: draft.saved, keys: given.draft.saved } });
    frame = { ...frame, before: null };
    draw();
  }

  function send() {
    const { view } = frame;
    const correction = (/** @type {string} */ truth) =>
      tr("Look again: this guess earns {keys}.", { keys: spokenKeys(view, truth) });
    if (isDoing("answer")) answerByHand(host, view, given.text, correction);
    else if (draft.text) host.send(draft.text);
    else if (takesEmpty()) host.send(draft.places.map((symbol) => symbol ?? EMPTY).join(""));
    else host.warn(trn("Fill the hole first.", "Fill all {count} holes first.", view.pegs));
  }

  /** @param {number} place */
  function keep(place) {
    const above = frame.view.history.at(-1)?.move[place];
    if (above) draft.put(above, place);
  }

  /** @param {string[]} named The colours whose names start with the letter that was typed. */
  function putNamed(named) {
    if (named.length === 1) return draft.put(named[0]);
    const colours = anyOf(named.map((symbol) => nameOf(frame.view, symbol)));
    host.warn(
      tr("That letter could be {colours}. Type {digits} instead.", {
        colours,
        digits: anyOf(named),
      }),
    );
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
    const isAnswering = current && isDoing("answer");
    return el(
      "li",
      {
        class: classes("row", current && "current", keepable && "keepable"),
        "aria-hidden": !turn && !current,
      },
      el("span", { class: "number" }, index + 1),
      isAnswering
        ? given.row(view.pending ?? "")
        : answered(view, code, turn?.answer ?? null, arriving),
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
      !arePlaced(view) && keyPlate(view, null),
    );
  }

  function pegDock() {
    const { view } = frame;
    const last = view.history.at(-1);
    const supply = [...view.symbols, ...(takesEmpty() ? [EMPTY] : [])].map((symbol) => {
      const face = [
        peg(view, symbol),
        !hasDigits(view) && shortcut(symbol === EMPTY ? "-" : symbol),
      ];
      return draft.source(symbol, !view.repeats && symbol !== EMPTY, face);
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
    const look = classes("slab decoding narrow-board", width, arePlaced(view) && "placed");
    const shape = { class: look, "--pegs": view.pegs, "--rows": view.rows };
    redraw(
      root,
      el(
        "div",
        shape,
        secretRow(),
        el("ol", { class: "bare", "aria-label": tr("Guesses") }, rows),
        legend(view),
      ),
      frame.acting && (isDoing("answer") ? given.dock(send) : pegDock()),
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
        given = new HandAnswer(next.view, changed);
        given.draft.restore(next.unsent?.move?.keys);
      }
      root.dataset.moment = moment = momentOf(next);
      draw();
      const focus =
        root.querySelector(".current") ??
        root.querySelectorAll("ol .row")[next.view.history.length - 1];
      focus?.scrollIntoView({ block: "nearest" });
    },
    press(key) {
      if (isDoing("answer")) return runKey(key, { ...given.bindings, Enter: send });
      const named = symbolsByInitial(frame.view, key);
      if (named.length > 0) return (putNamed(named), true);
      return runKey(key, {
        ...draft.bindings,
        ...bindEach(frame.view.symbols, (symbol) => draft.put(symbol)),
        ...bindEach(takesEmpty() ? [EMPTY, "-", "."] : [], () => draft.put(EMPTY)),
        "=": () => keep(draft.cursor),
        Enter: send,
      });
    },
  };
}
