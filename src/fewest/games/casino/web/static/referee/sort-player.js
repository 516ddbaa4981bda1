/** The top of the reference page: an algorithm sorts some keys, beside its own code. */

import { explain, request } from "/static/api.js";
import { byId, el } from "/static/dom.js";
import { filmPlayer } from "./film-controls.js";
import { shuffled } from "/static/boards/controls.js";

/** @import { Film } from "./bars.js" */

const PRESET_KEYS = 8;
const KEYWORDS = /\b(def|for|in|while|if|elif|else|and|or|not|return|break|True|False)\b/;

const keysField = /** @type {HTMLInputElement} */ (byId("keys"));
const choices = [...byId("sort-player").querySelectorAll("input")].filter(
  ({ type }) => type === "radio",
);
const listing = byId("listing");

/** @param {number[]} values */
const someOf = (values) => shuffled(values).slice(0, PRESET_KEYS);

const distinctKeys = () => someOf(Array.from({ length: 90 }, (_, index) => 10 + index));

/** @type {Record<string, () => number[]>} */
const PRESETS = {
  shuffled: distinctKeys,
  sorted: () => distinctKeys().sort((a, b) => a - b),
  reversed: () => distinctKeys().sort((a, b) => b - a),
  ties: () => someOf([1, 1, 1, 2, 2, 2, 3, 3, 3]),
};

/** @param {string} line */
function codeLine(line) {
  const [code] = line.split("#");
  const parts = code.split(KEYWORDS).map((part, index) => (index % 2 ? el("b", {}, part) : part));
  return el(
    "span",
    { "--indent": line.length - line.trimStart().length },
    parts,
    el("i", {}, line.slice(code.length)),
    "\n",
  );
}

/** @param {Film} film */
function showFilm(film) {
  const lines = film.code.map(codeLine);
  listing.replaceChildren(el("code", { translate: "no" }, lines));
  const player = filmPlayer(film, ({ line }) => {
    lines.forEach((each, number) => each.classList.toggle("running", number === line));
    if (line === null) return;
    // Only the listing scrolls, never the page, and only once the line is out of sight.
    const { offsetTop, offsetHeight } = lines[line];
    const below = offsetTop + offsetHeight > listing.scrollTop + listing.clientHeight;
    if (below || offsetTop < listing.scrollTop)
      listing.scrollTop = offsetTop - listing.clientHeight / 2;
  });
  byId("screen").replaceChildren(player);
}

let latest = 0;

async function run() {
  const algorithm = choices.find(({ checked }) => checked)?.value ?? "";
  for (const facts of document.querySelectorAll(".algorithm-facts")) {
    facts.toggleAttribute("hidden", facts.getAttribute("data-algorithm") !== algorithm);
  }
  const asked = ++latest;
  try {
    const film = await request(
      `/api/casino/film?${new URLSearchParams({ algorithm, keys: keysField.value })}`,
    );
    if (asked !== latest) return;
    byId("keys-fault").textContent = "";
    showFilm(film);
  } catch (error) {
    if (asked !== latest) return;
    byId("keys-fault").textContent = explain(error);
    byId("screen").replaceChildren();
    listing.replaceChildren();
  }
}

/**
 * Shows the algorithm at work, or the chosen one if this deck has no such card.
 * @param {string} algorithm
 */
export function watch(algorithm) {
  const choice = choices.find(({ value }) => value === algorithm);
  if (choice) {
    choice.checked = true;
    choice.focus();
  }
  run();
}

for (const choice of choices) {
  choice.addEventListener("change", () => {
    history.replaceState(null, "", `#${choice.value}`);
    run();
  });
}
byId("keys-form").addEventListener("submit", (event) => {
  event.preventDefault();
  run();
});
for (const preset of byId("keys-form").querySelectorAll("button")) {
  if (preset.type !== "button") continue;
  preset.addEventListener("click", () => {
    keysField.value = PRESETS[preset.value]().join(" ");
    run();
  });
}
