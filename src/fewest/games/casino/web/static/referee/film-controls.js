/** Plays a film of a sort. The server has recorded every step, so this knows no algorithm. */

import { el, prefersReducedMotion, svg } from "/static/dom.js";
import { tr, trc, trn } from "/static/messages.js";
import { bars } from "./bars.js";

/** @import { Film, FilmFrame } from "./bars.js" */

const STEP_MS = 700;
const SPEEDS = [1, 2, 4];
const ICONS = {
  play: { name: trc("film", "Play"), path: "M7 4v16l13-8z" },
  pause: { name: trc("film", "Pause"), path: "M6 5h4v14H6zM14 5h4v14h-4z" },
  replay: {
    name: trc("film", "Replay"),
    path: "M12 5V2L7 6l5 4V7.5a5.5 5.5 0 1 1-5.5 5.5H4a8 8 0 1 0 8-8z",
  },
  back: { name: trc("film", "Step back"), path: "M6 5h3v14H6zM19 5v14l-9-7z" },
  forward: { name: trc("film", "Step forward"), path: "M15 5h3v14h-3zM5 5v14l9-7z" },
};

/**
 * @param {HTMLButtonElement} button
 * @param {{name: string, path: string}} icon
 */
function setIcon(button, { name, path }) {
  if (button.title === name) return;
  button.title = button.ariaLabel = name;
  const glyph = { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": true };
  button.replaceChildren(svg("svg", glyph, svg("path", { d: path })));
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
  const slider = el("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": trc("film", "Step"),
  });
  slider.addEventListener("input", () => go(slider.valueAsNumber, false));
  const [narration, tally] = [el("p", { class: "narration" }), el("p", { class: "counts" })];
  const [back, forward] = [-1, 1].map((step) => control(() => go(at + step, false)));
  setIcon(back, ICONS.back);
  setIcon(forward, ICONS.forward);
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
      ? trn("{count} look at a key", "{count} looks at keys", still.looks)
      : trn("{count} comparison", "{count} comparisons", still.comparisons);
    // Translators: How often a sorting algorithm has put an item somewhere new.
    const moves = trn("{count} move of an item", "{count} moves of items", still.moves);
    tally.textContent = `${questions} · ${moves}`;
    slider.value = String(at);
    setIcon(toggle, playing ? ICONS.pause : at === last ? ICONS.replay : ICONS.play);
    pace.textContent = `${speed}×`;
    pace.ariaLabel = tr("Speed {speed}×", { speed });
    root.style.setProperty("--step", `${STEP_MS / speed}ms`);
    onFrame?.(still);
    clearTimeout(timer);
    if (playing) timer = setTimeout(() => root.isConnected && go(at + 1, true), STEP_MS / speed);
  }

  go(0, !prefersReducedMotion());
  return root;
}
