/** Plays a film of a sort. The server has recorded every step, so this knows no algorithm. */

import { counted, el, prefersReducedMotion, svg } from "/static/dom.js";
import { bars } from "./bars.js";

/** @import { Film, FilmFrame } from "./bars.js" */

const STEP_MS = 700;
const SPEEDS = [1, 2, 4];
const GLYPHS = {
  Play: "M7 4v16l13-8z",
  Pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  Replay: "M12 5V2L7 6l5 4V7.5a5.5 5.5 0 1 1-5.5 5.5H4a8 8 0 1 0 8-8z",
  "Step back": "M6 5h3v14H6zM19 5v14l-9-7z",
  "Step forward": "M15 5h3v14h-3zM5 5v14l9-7z",
};

/**
 * @param {HTMLButtonElement} button
 * @param {keyof typeof GLYPHS} name
 */
function setIcon(button, name) {
  if (button.title === name) return;
  button.title = button.ariaLabel = name;
  const glyph = { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": true };
  button.replaceChildren(svg("svg", glyph, svg("path", { d: GLYPHS[name] })));
}

const control = (/** @type {() => void} */ onclick) =>
  el("button", { type: "button", class: "button icon", onclick });

/** Shared by all films on the page, so that a chosen pace is kept. */
let speed = SPEEDS[0];

/**
 * It starts by itself unless motion is reduced, and stops once it has left the page.
 * @param {Film} film
 * @param {(still: FilmFrame) => void} [onFrame]
 */
export function filmPlayer(film, onFrame) {
  const last = film.frames.length - 1;
  const { looks: everLooks } = film.frames[last];
  const { picture, show } = bars(film);
  let [at, playing, timer] = [0, false, 0];

  const toggle = control(() => go(at === last ? 0 : at, !playing));
  const pace = control(() => {
    speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    go(at, playing);
  });
  const slider = el("input", { type: "range", min: 0, max: last, "aria-label": "Step" });
  slider.addEventListener("input", () => go(slider.valueAsNumber, false));
  const [narration, tally] = [el("p", { class: "narration" }), el("p", { class: "counts" })];
  const [back, forward] = [-1, 1].map((step) => control(() => go(at + step, false)));
  setIcon(back, "Step back");
  setIcon(forward, "Step forward");
  const playback = el("div", { class: "playback" }, back, toggle, forward, slider, pace);
  const root = el("div", { class: "film" }, picture, narration, tally, playback);

  /**
   * @param {number} step
   * @param {boolean} andPlay
   */
  function go(step, andPlay) {
    at = Math.max(0, Math.min(last, step));
    playing = andPlay && at < last;
    const still = film.frames[at];
    show(still);
    // A screen reader hears steps taken by hand, and the end; a running film would drown it.
    narration.ariaLive = playing ? "off" : "polite";
    narration.textContent = still.say;
    const questions = everLooks
      ? counted(still.looks, "look at a key", "looks at keys")
      : counted(still.comparisons, "comparison");
    tally.textContent = `${questions} · ${counted(still.moves, "move")}`;
    slider.value = String(at);
    setIcon(toggle, playing ? "Pause" : at === last ? "Replay" : "Play");
    pace.textContent = `${speed}×`;
    pace.ariaLabel = `Speed ${speed}×`;
    root.style.setProperty("--step", `${STEP_MS / speed}ms`);
    onFrame?.(still);
    clearTimeout(timer);
    if (playing) timer = setTimeout(() => root.isConnected && go(at + 1, true), STEP_MS / speed);
  }

  go(0, !prefersReducedMotion());
  return root;
}
