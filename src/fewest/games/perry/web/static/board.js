/** The maps of Master Perry. */

import { classes, el, redraw } from "/static/dom.js";
import { tr, trc, trn } from "/static/messages.js";
import { bindEach, bindLetters, dock, runKey, submit, tool } from "/static/boards/controls.js";
import { draggable } from "/static/boards/drag.js";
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
import { Layout } from "./layout.js";
import {
  EMPTY,
  MARK_NAMES,
  ROW,
  boardMap,
  cell,
  laidOut,
  map,
  markingSet,
  marksOf,
  spokenCell,
  spokenMarks,
  spokenTile,
  tile,
  tilesOf,
  written,
} from "./pieces.js";

/** @import { Board, Frame, Host } from "/static/table/types.js" */
/** @import { TileView } from "./pieces.js" */

/** @type {Record<string, string>} */
const NEXT_MARK = { "-": "P", P: "M", M: "-" };
const WAYS_BY_LETTER = {
  n: "n",
  e: "e",
  s: "s",
  w: "w",
  // Translators: each shortcut is one letter, an initial if possible. The rules must name the same.
  [trc("shortcut for north", "N")]: "n",
  [trc("shortcut for east", "E")]: "e",
  [trc("shortcut for south", "S")]: "s",
  [trc("shortcut for west", "W")]: "w",
};
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -ROW, ArrowDown: ROW };

const texts = guessingTexts({
  tasks(/** @type {TileView} */ view) {
    const turning = view.orientations.length > 1 ? ` ${tr("Tap to turn.")}` : "";
    const [number, most] = [view.history.length + 1, view.guesses];
    return {
      hide: tr("Hide twelve tiles.") + turning,
      seek: tr("Guess {number} of {most}: lay tiles.", { number, most }) + turning,
      answer: tr("Tap a tile once for Perry, and twice for Master."),
    };
  },
  move: (_, layout) =>
    tilesOf(layout)
      .map((name) => spokenTile(name))
      .join(", "),
  answer: (_, turn) => spokenMarks(turn.answer),
});

/** @param {Frame<TileView>} frame */
function outcome(frame) {
  const { view } = frame;
  const [name, guesses] = [seekerName(frame), view.history.length];
  if (view.solved)
    return seekerIsYou(frame)
      ? trn(
          "You matched all twelve tiles in {count} guess.",
          "You matched all twelve tiles in {count} guesses.",
          guesses,
        )
      : trn(
          "{name} matched all twelve tiles in {count} guess.",
          "{name} matched all twelve tiles in {count} guesses.",
          guesses,
          { name },
        );
  const masters = view.cells.filter(({ mark }) => mark === "M").length;
  const result = seekerIsYou(frame)
    ? trn(
        "You matched {masters} of the twelve tiles in {count} guess.",
        "You matched {masters} of the twelve tiles in {count} guesses.",
        guesses,
        { masters },
      )
    : trn(
        "{name} matched {masters} of the twelve tiles in {count} guess.",
        "{name} matched {masters} of the twelve tiles in {count} guesses.",
        guesses,
        { name, masters },
      );
  const comfort = tr(
    "With four orientations even perfect play loses some games; with two, skill always wins in six guesses.",
  );
  return view.orientations.length === 4 && view.guesses <= 6 ? `${result} ${comfort}` : result;
}

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Board<TileView>}
 */
export function create(root, host) {
  /** @type {Frame<TileView>} */
  let frame;
  /** @type {Layout} */
  let layout;
  /** @type {string[]} The marks given by hand so far. */
  let marks = [];
  let marking = 0;
  let moment = "";

  const isDoing = (/** @type {string} */ phase) => frame.acting && frame.view.phase === phase;

  /** @param {string} spoken */
  function changed(spoken) {
    host.say(spoken);
    host.keep?.({ move: { layout: layout.saved, marks, marking } });
    frame = { ...frame, before: null };
    draw();
  }

  /**
   * @param {number} place
   * @param {string} mark
   * @param {number} cursor
   */
  function setMark(place, mark, cursor = place) {
    if (!(place in marks)) return;
    marks[place] = mark;
    marking = cursor;
    changed(spokenCell(place, MARK_NAMES[mark]));
  }

  /** @param {string} truth */
  function correction(truth) {
    const place = marksOf(truth).findIndex((mark, at) => mark !== marks[at]);
    const [row, column] = [Math.floor(place / ROW) + 1, (place % ROW) + 1];
    const mark = MARK_NAMES[marksOf(truth)[place]];
    return tr("Look again: tile {column} of row {row} earns {mark}.", { column, row, mark });
  }

  function send() {
    if (isDoing("answer")) answerByHand(host, frame.view, written(marks), correction);
    else if (layout.text) host.send(layout.text);
    else
      host.warn(
        trn(
          "Lay all twelve tiles first: {count} to go.",
          "Lay all twelve tiles first: {count} to go.",
          layout.spare.length,
        ),
      );
  }

  /**
   * @param {number} place
   * @param {string} label
   * @param {number} cursor
   * @param {() => void} onclick
   * @param {HTMLElement | null} face
   */
  function cellButton(place, label, cursor, onclick, face) {
    const attributes = {
      class: "cell",
      "aria-label": label,
      "aria-current": place === cursor,
      "data-key": `cell-${place}`,
      "data-drop": place,
      onclick,
    };
    return el("button", attributes, face);
  }

  function editableCells() {
    const black = isDoing("seek") && frame.view.history.length === 0;
    return layout.tiles.map((name, place) => {
      const { mark } = frame.view.cells[place];
      const looks = [
        black && "dark",
        mark === "M" && "settled",
        place === layout.turned && "turning",
      ];
      const face = name === null ? null : tile(name, mark, ...looks);
      const tap = () => layout.tap(place);
      const button = cellButton(place, layout.label(place), layout.cursor, tap, face);
      return name && layout.isFree(place)
        ? draggable(button, (to) => layout.move(place, to === null ? null : Number(to)))
        : button;
    });
  }

  function markableCells() {
    return tilesOf(frame.view.pending ?? "").map((name, place) => {
      const label = spokenCell(place, spokenTile(name, marks[place]));
      const markAgain = () => setMark(place, NEXT_MARK[marks[place]]);
      return cellButton(place, label, marking, markAgain, tile(name, marks[place]));
    });
  }

  function mainMap() {
    const { view } = frame;
    const last = view.history.at(-1);
    if (isDoing("hide")) return map(tr("Your secret"), "main", editableCells());
    if (view.phase === "over") {
      const tiles = laidOut(view.secret ?? "", "", justEnded(frame) && "dropped");
      const secret = map(tr("The secret"), "main", tiles);
      secret.toggleAttribute("data-reveal");
      return secret;
    }
    /** @type {HTMLElement[]} */
    let cells = view.cells.map((_, place) => cell(place, EMPTY));
    if (last) cells = laidOut(last.move, last.answer, last === newTurn(frame) && "dropped");
    if (view.pending) cells = isDoing("answer") ? markableCells() : laidOut(view.pending);
    return map(tr("Guess map"), "main", isDoing("seek") ? editableCells() : cells);
  }

  /** @param {string} kind */
  function source(kind) {
    const left = layout.spare.filter((spare) => spare === kind).length;
    const button = el(
      "button",
      {
        class: classes(!left && "spent"),
        "aria-label": trn(
          "{count}-stroke tile, {left} left",
          "{count}-stroke tile, {left} left",
          Number(kind),
          { left },
        ),
        "data-key": `source-${kind}`,
        onclick: () => layout.lay(kind),
      },
      tile(`${kind}n`),
      el("span", { class: "left", "aria-hidden": true }, `×${left}`),
    );
    return draggable(button, (to) => to !== null && layout.lay(kind, Number(to)));
  }

  const kinds = () => [...new Set(frame.view.tiles.map(String))];

  function currentDock() {
    if (isDoing("answer")) return dock([], submit(trc("verb", "Answer"), send));
    return dock(
      kinds().map(source),
      tool("erase", tr("Lift a tile"), () => layout.lift()),
      tool("shuffle", tr("Fill the rest at random"), () => layout.scatter()),
      submit(isDoing("hide") ? tr("Hide") : trc("verb", "Guess"), send),
    );
  }

  function draw() {
    const { view, before } = frame;
    const earlier = view.history.map((turn, index) =>
      map(tr("Guess {number}", { number: index + 1 }), "earlier", laidOut(turn.move, turn.answer)),
    );
    const ownSecret =
      view.secret !== null &&
      view.phase !== "over" &&
      map(tr("Your secret"), "own-secret", laidOut(view.secret));
    const side =
      !isDoing("hide") &&
      el("div", { class: "side" }, boardMap(view, before), ownSecret || markingSet(view));
    const group = { role: "group", "aria-label": tr("Earlier guesses") };
    const strip = el(
      "div",
      { class: "strip", ...group, tabindex: 0, "data-key": "strip" },
      earlier,
    );
    const scrolled = before === null ? root.querySelector(".strip")?.scrollLeft : undefined;
    redraw(
      root,
      el("div", { class: "slab maps" }, side, earlier.length > 0 && strip, mainMap()),
      frame.acting && currentDock(),
    );
    strip.scrollLeft = scrolled ?? strip.scrollWidth;
  }

  /** @param {(step: number) => void} move */
  const arrows = (move) =>
    Object.fromEntries(Object.entries(STEPS).map(([key, step]) => [key, () => move(step)]));

  /** @param {string} key */
  function pressToMark(key) {
    return runKey(key, {
      ...bindEach(Object.keys(NEXT_MARK), (mark) => setMark(marking, mark, marking + 1)),
      ...arrows((step) => setMark(marking + step, marks[marking + step])),
      Backspace: () => setMark(marking - 1, "-"),
      Enter: send,
    });
  }

  return {
    ...texts,
    outcome,
    scoring: hiderScoring,
    show(next) {
      frame = next;
      if (moment !== momentOf(next)) {
        layout = new Layout(next.view, changed);
        const unsent = next.unsent?.move;
        layout.restore(unsent?.layout);
        marks = unsent?.marks ?? next.view.cells.map(({ mark }) => mark);
        marking = unsent?.marking ?? 0;
      }
      root.dataset.moment = moment = momentOf(next);
      draw();
      root.querySelector(".main")?.scrollIntoView({ block: "nearest" });
    },
    press(key) {
      if (isDoing("answer")) return pressToMark(key);
      const { orientations } = frame.view;
      return runKey(key, {
        ...bindEach(kinds(), (kind) => layout.lay(kind)),
        ...bindLetters(WAYS_BY_LETTER, orientations, (way) =>
          layout.turn(layout.touched ?? layout.cursor, way),
        ),
        ...arrows((step) => layout.point(layout.cursor + step)),
        Backspace: () => layout.lift(),
        Enter: send,
      });
    },
  };
}
