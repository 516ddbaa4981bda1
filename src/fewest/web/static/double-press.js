/**
 * The one rule for double presses, on every page: a control that has just appeared, or has changed
 * its meaning, ignores the second half of a double tap or of a double key press.
 *
 * A control's meaning is its `data-key`, its wording, and the `data-moment` of the board that holds
 * it. A board changes its moment whenever the same button or key would make another move. Outside a
 * board, a button with words on it has done its job once pressed, so that one press is enough.
 * Pressing the same peg twice, or two different controls in quick succession, is never ignored.
 */

import { keep, recall } from "./people/stored-lists.js";

const DOUBLE_PRESS_MS = 450;
// How far a finger may drift between the two halves.
const DRIFT_PX = 32;
// A click on a dialog itself is a click on its backdrop, which may close it.
const CONTROLS = "a, button, summary, label, input, select, dialog";

/**
 * @typedef {object} Press
 * @property {number} time In milliseconds since this page began to load.
 * @property {string} key Empty for a tap or a click.
 * @property {number} x
 * @property {number} y
 * @property {{meaning: string, box: DOMRect}[]} offered What a second press may mean, and where.
 */

/** @type {Press | null} The last press that was not ignored. */
let last = null;
/** @type {Press | null} The press of a finger or mouse whose click is still to come. */
let pointing = null;
let ignoredKey = "";

/** @param {EventTarget | null} target */
function controlAt(target) {
  return target instanceof Element ? (target.closest("label") ?? target.closest(CONTROLS)) : null;
}

/**
 * A piece, such as a tile or a card, is known by its key alone, since its face changes as it is used.
 * @param {Element} control
 */
function wordingOf(control) {
  const isPiece = control.hasAttribute("data-key") && !control.matches(".button");
  return isPiece || control.matches("dialog") ? "" : (control.textContent ?? "").trim();
}

/** @param {Element} control */
function meaningOf(control) {
  return JSON.stringify([
    control.closest("[data-moment]")?.getAttribute("data-moment"),
    control.getAttribute("data-key") ?? control.getAttribute("aria-label"),
    control.getAttribute("href"),
    control.matches(":disabled"),
    wordingOf(control),
  ]);
}

/** @param {Element | null} control */
function actsOnce(control) {
  if (!control || control.closest("[data-moment]")) return false;
  return control.matches(".button") && wordingOf(control) !== "";
}

/**
 * @param {DOMRect} box
 * @param {{x: number, y: number}} point
 * @param {number} margin
 */
function holds(box, { x, y }, margin) {
  const across = box.left - margin <= x && x <= box.right + margin;
  return across && box.top - margin <= y && y <= box.bottom + margin && box.width > 0;
}

/**
 * Lets a press through, unless it is the second half of a double press and means something new.
 * @param {Event} event
 * @param {Press} press
 * @param {(first: Press) => boolean} wasOffered
 * @param {boolean} isHeld Whether the key has been down since the last press.
 */
function judge(event, press, wasOffered, isHeld = false) {
  const isSecond =
    last?.key === press.key &&
    (isHeld || press.time - last.time < DOUBLE_PRESS_MS) &&
    Math.hypot(press.x - last.x, press.y - last.y) <= DRIFT_PX;
  if (!last || !isSecond || wasOffered(last)) {
    last = press;
    return true;
  }
  // A third press is judged like the second.
  last.time = press.time;
  event.preventDefault();
  event.stopImmediatePropagation();
  return false;
}

/** @param {PointerEvent} event */
function onPointerDown({ target, timeStamp, clientX: x, clientY: y }) {
  const pressed = controlAt(target);
  const offered = [...document.querySelectorAll(CONTROLS)]
    .filter((control) => control !== pressed || !actsOnce(control))
    .map((control) => ({ control, box: control.getBoundingClientRect() }))
    .filter(({ box }) => holds(box, { x, y }, DRIFT_PX))
    .map(({ control, box }) => ({ meaning: meaningOf(control), box }));
  pointing = { time: timeStamp, key: "", x, y, offered };
}

/**
 * A tap is judged when it becomes a click, since the page can change while the finger is down.
 * @param {MouseEvent} event
 */
function onClick(event) {
  const [press, control] = [pointing, controlAt(event.target)];
  pointing = null;
  if (!press || !control || event.detail === 0) return;
  const meaning = meaningOf(control);
  // A finger that just misses a control still works it.
  const slack = holds(control.getBoundingClientRect(), press, 0) ? 1 : DRIFT_PX;
  judge(event, press, ({ offered }) =>
    offered.some((one) => one.meaning === meaning && holds(one.box, press, slack)),
  );
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key = "", target } = event;
  const press = { time: event.timeStamp, key, x: 0, y: 0, offered: [] };
  const field = target instanceof Element && target.closest("input, textarea, select");
  const isWriting = field && (key !== "Enter" || field.matches("textarea"));
  [pointing, ignoredKey] = [null, ""];
  // Writing, erasing and moving about play no move, so they repeat freely.
  if (isWriting || (key !== "Enter" && key.length !== 1)) {
    last = press;
    return;
  }
  const control = key === "Enter" || key === " " ? controlAt(target) : null;
  const moment = document.querySelector("[data-moment]")?.getAttribute("data-moment");
  const meaning = JSON.stringify([moment, control && meaningOf(control)]);
  const isFinal = field || actsOnce(control) || (key === "Enter" && event.repeat);
  const offered = isFinal ? [] : [{ meaning, box: new DOMRect() }];
  const wasOffered = (/** @type {Press} */ first) => first.offered[0]?.meaning === meaning;
  if (!judge(event, { ...press, offered }, wasOffered, event.repeat)) ignoredKey = key;
}

/**
 * The space bar works a button when it is released.
 * @param {KeyboardEvent} event
 */
function onKeyUp(event) {
  if (event.key === ignoredKey) event.preventDefault();
}

/** The first half of a double press may have opened this page, on which every control is new. */
function carryAcrossPages() {
  const loadedAt = () => Date.now() - performance.now();
  addEventListener("pagehide", () => {
    if (last?.key !== "" && last?.key !== "Enter") return;
    keep("last-press", [last.key, last.time + loadedAt(), last.x, last.y].map(String));
  });
  const [key, ...numbers] = recall("last-press");
  const [time, x, y] = numbers.map(Number);
  if (time <= Date.now()) last = { key, time: time - loadedAt(), x, y, offered: [] };
}

addEventListener("pointerdown", onPointerDown, true);
addEventListener("click", onClick, true);
addEventListener("keydown", onKeyDown, true);
addEventListener("keyup", onKeyUp, true);
carryAcrossPages();
