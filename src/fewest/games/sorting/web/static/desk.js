/** The guesser's tokens and notes. They stay on this device. */

import { el, piece } from "/static/dom.js";
import { tr } from "/static/messages.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STEP = [0.1, 0.25];
const NOTES_CHARACTERS = 2000;
const DRAG_FROM_PX = 6;

/** @typedef {{spots: Record<string, number[]>, notes: string}} Saved */

/**
 * Reads the tokens and notes that an earlier release stored under a key of their own.
 * @param {string} table
 * @param {number} game
 * @returns {Saved | null}
 */
export function olderDesk(table, game) {
  try {
    return JSON.parse(localStorage.getItem(`fewest:desk:${table}:${game}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string[]} letters */
function inRows(letters) {
  const across = Math.min(letters.length, 5);
  const heights = letters.length > across ? [0.15, 0.85] : [0.5];
  const spot = (/** @type {number} */ n) => [
    ((n % across) + 0.5) / across,
    heights[Math.floor(n / across)],
  ];
  return Object.fromEntries(letters.map((letter, n) => [letter, spot(n)]));
}

export class Desk {
  /** @type {string | null} The token that the next tap on the mat will move. */
  held = null;

  /**
   * @param {string[]} letters
   * @param {Saved | null} saved How the desk was left, if it has been used in this game.
   * @param {object} sheet
   * @param {(text: string) => void} sheet.say
   * @param {() => void} sheet.changed
   * @param {(values: string[]) => void} sheet.copy Takes the values that the tokens' order suggests.
   */
  constructor(letters, saved, { say, changed, copy }) {
    this.letters = letters;
    this.say = say;
    this.changed = changed;
    this.saved = saved ?? { spots: inRows(letters), notes: "" };
    this.tokens = Object.fromEntries(letters.map((letter) => [letter, this.token(letter)]));
    this.field = el("div", { class: "mat-field" }, Object.values(this.tokens));
    const mat = el(
      "div",
      { class: "slab mat", role: "group", "aria-label": tr("Tokens") },
      this.field,
    );
    mat.addEventListener("click", (event) => this.tap(event));
    const notes = el(
      "textarea",
      { rows: 2, maxlength: NOTES_CHARACTERS, placeholder: tr("Notes"), "aria-label": tr("Notes") },
      this.saved.notes,
    );
    notes.addEventListener("input", () => this.save({ notes: notes.value }));
    const values = () => letters.map((letter) => String(this.order.indexOf(letter)));
    const use = el(
      "button",
      { class: "button quiet", onclick: () => copy(values()) },
      tr("Use this order"),
    );
    const scale = el("p", { class: "scale aside" }, tr("← smaller"), use, tr("bigger →"));
    this.node = el(
      "section",
      { class: "desk", "aria-label": tr("Tokens and notes") },
      mat,
      scale,
      notes,
    );
  }

  get order() {
    return [...this.letters].sort((a, b) => this.saved.spots[a][0] - this.saved.spots[b][0]);
  }

  /** @param {Partial<Saved>} changes */
  save(changes) {
    this.saved = { ...this.saved, ...changes };
    this.changed();
  }

  /** @param {string} letter */
  token(letter) {
    const [x, y] = this.saved.spots[letter];
    const token = el(
      "button",
      {
        class: "token draggable",
        "aria-label": tr("Token {letter}", { letter }),
        "aria-pressed": false,
        "--x": x,
        "--y": y,
      },
      piece(`peg-${letter}`),
    );
    let [start, isDragged] = [{ x: 0, y: 0 }, false];
    token.addEventListener("pointerdown", (event) => {
      [start, isDragged] = [{ x: event.clientX, y: event.clientY }, false];
      token.setPointerCapture(event.pointerId);
    });
    token.addEventListener("pointermove", (event) => {
      if (!token.hasPointerCapture(event.pointerId)) return;
      isDragged ||= Math.hypot(event.clientX - start.x, event.clientY - start.y) > DRAG_FROM_PX;
      if (isDragged) this.moveTo(letter, event);
    });
    token.addEventListener("click", (event) => {
      event.stopPropagation();
      this.hold(isDragged || this.held === letter ? null : letter);
      isDragged = false;
    });
    token.addEventListener("keydown", (event) => {
      const direction = Object.entries(ARROWS).find(([key]) => key === event.key)?.[1];
      if (!direction) return;
      event.preventDefault();
      const wanted = this.saved.spots[letter].map((at, axis) => at + direction[axis] * STEP[axis]);
      this.place(letter, wanted);
      this.say(tr("From the left: {letters}", { letters: this.order.join(", ") }));
    });
    return token;
  }

  /** @param {string | null} letter */
  hold(letter) {
    this.held = letter;
    for (const [own, token] of Object.entries(this.tokens))
      token.setAttribute("aria-pressed", String(own === letter));
  }

  /** @param {MouseEvent} event */
  tap(event) {
    if (this.held) this.moveTo(this.held, event);
    this.hold(null);
  }

  /**
   * @param {string} letter
   * @param {MouseEvent} event
   */
  moveTo(letter, event) {
    const box = this.field.getBoundingClientRect();
    this.place(letter, [
      (event.clientX - box.left) / box.width,
      (event.clientY - box.top) / box.height,
    ]);
  }

  /**
   * @param {string} letter
   * @param {number[]} wanted Across and down, from 0 to 1.
   */
  place(letter, wanted) {
    const [x, y] = wanted.map((at) => Math.max(0, Math.min(1, at)));
    this.tokens[letter].style.setProperty("--x", String(x));
    this.tokens[letter].style.setProperty("--y", String(y));
    this.save({ spots: { ...this.saved.spots, [letter]: [x, y] } });
  }
}
