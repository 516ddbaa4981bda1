/** The review page: of a table's finished game, or of a line of moves given in the link. */

import { explain, request } from "../api.js";
import { byId, counted, el, redraw } from "../dom.js";
import { warn } from "../table/loose.js";
import { namesAt } from "../table/frames.js";
import * as guessing from "./review-guessing.js";
import {
  copyLinkButton,
  folder,
  game,
  linkTo,
  listInLink,
  looseBoard,
  optionsInLink,
} from "./shared.js";

/** @import { Artist } from "./types.js" */

/** @type {any} What is on show. */
let data;
/** The number of moves kept before the one being tried. */
let branch = 0;
/** @type {((view: any) => void) | undefined} */
let showBoard;

/** @param {string} text */
const setStatus = (text) => (byId("status").textContent = text);

function load() {
  const [, table] = location.pathname.match(/^\/tables\/(\w+)/) ?? [];
  if (table) return request(`/api/coach/tables/${table}/review${location.search}`);
  const [secret = ""] = listInLink("secret");
  return request("/api/coach/review", {
    game,
    options: optionsInLink("secret", "moves"),
    secret,
    moves: listInLink("moves"),
  });
}

/** Links to the other players' reviews, and to the match's other games. */
function siblings() {
  const { table, number, seat, seats, finished } = data;
  if (!table) return null;
  /** @type {(text: string, query: string, current: boolean) => HTMLElement} */
  const link = (text, query, current) =>
    el("a", { class: "button", href: `?${query}`, "aria-current": current ? "page" : null }, text);
  const players = seats.map((/** @type {number} */ own) =>
    link(namesAt(table)[own], `game=${number}&seat=${own}`, own === seat),
  );
  const games = Array.from({ length: finished }, (_, n) =>
    link(`Game ${n + 1}`, `game=${n + 1}`, n + 1 === number),
  );
  const links = [players, games].filter((some) => some.length > 1).flat();
  return links.length > 0 && el("nav", { class: "siblings", "aria-label": "Other reviews" }, links);
}

function title() {
  if (!data.table)
    return history.state?.branch === undefined
      ? "A line of play"
      : "What if: your new move, against the same secret";
  const name = namesAt(data.table)[data.seat];
  const hints = data.hints ? `, with ${counted(data.hints, "hint")}` : "";
  return `${name === "You" ? "Your" : `${name}’s`} game${hints}`;
}

/** @param {number} place */
async function tryAnother(place) {
  branch = place;
  showBoard ??= await looseBoard(tryMove);
  [byId("review").hidden, byId("trial").hidden] = [true, false];
  setStatus(`Try another move ${place + 1}.`);
  showBoard(data.views[place]);
  byId("board").focus({ preventScroll: true });
}

/** @param {string} move */
async function tryMove(move) {
  const earlier = data.review.moves
    .slice(0, branch)
    .map((/** @type {{move: string}} */ played) => played.move);
  const line = { secret: data.secret, moves: [...earlier, move] };
  try {
    const next = await request("/api/coach/review", { game, options: data.options, ...line });
    history.pushState({ branch }, "", linkTo(`/review/${game}`, { ...data.options, ...line }));
    data = next;
    await draw();
    byId("review").querySelector("details[open]")?.scrollIntoView({ block: "nearest" });
  } catch (error) {
    warn(explain(error));
  }
}

async function parts() {
  if (!("currency" in data.review)) {
    const own = await import(`./review-${folder}.js`);
    return [own.summary(data), own.moveCards(data)];
  }
  /** @type {Artist} */
  const artist = await import(`./${folder}.js`);
  const played = data.review.moves.length;
  const goOn =
    data.secret &&
    data.views[played].phase === "seek" &&
    el(
      "button",
      { class: "button primary", onclick: () => tryAnother(played) },
      "Play on from here",
    );
  return [
    guessing.summary(artist, data),
    [guessing.moveCards(artist, data, history.state?.branch, tryAnother), goOn],
  ];
}

async function draw() {
  const [summary, moves] = await parts();
  const { id } = byId("coach").dataset;
  const back =
    id &&
    el(
      "a",
      { class: "button", href: `/tables/${id}${data.table ? "" : "/review"}` },
      data.table ? "The table" : "The real game",
    );
  [byId("review").hidden, byId("trial").hidden] = [false, true];
  setStatus(title());
  warn("");
  redraw(
    byId("review"),
    el(
      "section",
      { class: "overview", "aria-label": "Summary" },
      ...summary,
      el("div", { class: "actions" }, copyLinkButton(), back),
      siblings(),
    ),
    el(
      "section",
      { class: "course", "aria-label": "Moves" },
      el("h2", { class: "unseen" }, "Moves"),
      moves,
    ),
  );
}

async function open() {
  try {
    data = await load();
    await draw();
  } catch (error) {
    setStatus(explain(error));
  }
}

byId("cancel").addEventListener("click", () => draw().then(() => byId("review").focus()));
let shownPath = location.pathname + location.search;
addEventListener("popstate", () => {
  // A jump within the page also counts as a step in the history.
  const path = location.pathname + location.search;
  if (path !== shownPath || !location.hash) open();
  shownPath = path;
});
open();
