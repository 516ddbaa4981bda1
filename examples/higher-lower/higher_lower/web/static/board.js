/** The board of Higher or Lower. It draws the view and sends text, and holds no rule. */

import { dock, submit } from "/static/boards/controls.js";
import { guessingTexts, momentOf, seekerName } from "/static/boards/guessing.js";
import { classes, el, redraw } from "/static/dom.js";

/** @import { GuessingView, Turn } from "/static/boards/guessing.js" */
/** @import { Board, Frame, Host } from "/static/table/types.js" */

/** @typedef {GuessingView & {options: {guesses: number}, numbers: string[], possible: string[]}} View */

/** @param {Turn} turn */
const spoken = ({ answer }) => (answer === "right" ? "That is it" : `Go ${answer}`);

const texts = guessingTexts({
  tasks: (/** @type {View} */ view) => ({
    hide: "Pick a number to hide.",
    seek: `Guess ${view.history.length + 1} of ${view.options.guesses}: pick a number.`,
    answer: "",
  }),
  move: (_, move) => move,
  answer: (_, turn) => spoken(turn),
});

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @returns {Board<View>}
 */
export function create(root, host) {
  /** @type {Frame<View>} */
  let frame;
  let picked = "";

  /** @param {string} number */
  function pick(number) {
    picked = number;
    host.keep?.({ move: picked });
    draw();
  }

  function send() {
    if (picked) host.send(picked);
    else host.warn("Pick a number first.");
  }

  /** @param {string} number */
  function numberButton(number) {
    const { possible, secret } = frame.view;
    const attributes = {
      class: classes("button", number === secret && "secret", !possible.includes(number) && "out"),
      "aria-pressed": number === picked,
      "data-key": `number-${number}`,
      disabled: !frame.acting,
      onclick: () => pick(number),
    };
    return el("button", attributes, number);
  }

  function draw() {
    const { numbers, history, phase } = frame.view;
    const answers = history.map((turn) => el("li", {}, `Tried ${turn.move}. ${spoken(turn)}.`));
    const grid = el("div", { class: "numbers" }, numbers.map(numberButton));
    const label = `${phase === "hide" ? "Hide" : "Try"} ${picked}`;
    redraw(
      root,
      el("div", { class: "slab higher-lower" }, grid, el("ol", {}, answers)),
      frame.acting && dock([], submit(label.trim(), send)),
    );
  }

  return {
    ...texts,
    show(next) {
      frame = next;
      if (root.dataset.moment !== momentOf(frame)) picked = frame.unsent?.move ?? "";
      root.dataset.moment = momentOf(frame);
      draw();
    },
    press(key) {
      const typed = [picked + key, key].find((number) => frame.view.numbers.includes(number));
      if (typed) pick(typed);
      else if (key === "Backspace") pick("");
      else if (key === "Enter") send();
      else return false;
      return true;
    },
    outcome(ended) {
      const { solved, secret, history } = ended.view;
      const guesses = history.length === 1 ? "1 guess" : `${history.length} guesses`;
      return solved
        ? `${seekerName(ended)} found ${secret} with ${guesses}.`
        : `${seekerName(ended)} did not find the number. It was ${secret}.`;
    },
  };
}
