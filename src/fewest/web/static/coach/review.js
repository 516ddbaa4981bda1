/** The review page: of a table's finished game, or of a line of moves given in the link. */

import { addressOf, currentPath } from "../addresses.js";
import { explain, importFromGame, request } from "../api.js";
import { button, byId, el, linkButton, redraw } from "../dom.js";
import { tr, trn } from "../messages.js";
import { warn } from "../table/standalone-board.js";
import { YOU, namesAt } from "../table/frames.js";
import { IS_LOCAL } from "../transport.js";
import * as guessing from "./review-guessing.js";
import {
  copyLinkButton,
  game,
  linkTo,
  listInLink,
  standaloneBoard,
  optionsInLink,
} from "./shared.js";

/** @import { Artist } from "./types.js" */

/** @type {any} What is on show. */
let data;
/** @type {HTMLElement | null} The button that began the latest trial, to which Back returns. */
let lastTried = null;
/** The address that `data` belongs to. */
let shownAddress = "";
/** @type {((view: any) => void) | undefined} */
let showBoard;

/** @param {string} text */
const setStatus = (text) => (byId("status").textContent = text);

const currentAddress = () => location.pathname + location.search;

/**
 * Trying another move is a step in the browser's history, so that Back returns to the review.
 * @returns {number | undefined} While a move is being tried, the number of moves kept before it.
 */
const trial = () => history.state?.trial;

/** The link to a table's review that means the same game and player, whoever opens it. */
const ownReview = (/** @type {any} */ { number, seat }) =>
  `${currentPath()}?game=${number}&seat=${seat}`;

/** @param {{secret: string, moves: string[]}} line */
const addressOfLine = (line) => addressOf(linkTo(`/review/${game}`, { ...data.options, ...line }));

/** @returns {string[]} */
const movesPlayed = () => data.review.moves.map((/** @type {{move: string}} */ { move }) => move);

function load() {
  const [, table] = currentPath().match(/^\/tables\/(\w+)/) ?? [];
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
    linkButton(`${currentPath()}?${query}`, text, "", { "aria-current": current ? "page" : null });
  const players = seats.map((/** @type {number} */ own) =>
    link(namesAt(table)[own], `game=${number}&seat=${own}`, own === seat),
  );
  // Where only one player guesses, each game has its own.
  const samePlayer = seats.length > 1 ? `&seat=${seat}` : "";
  const games = Array.from({ length: finished }, (_, n) =>
    link(tr("Game {number}", { number: n + 1 }), `game=${n + 1}${samePlayer}`, n + 1 === number),
  );
  const links = [players, games].filter((some) => some.length > 1).flat();
  return (
    links.length > 0 && el("nav", { class: "siblings", "aria-label": tr("Other reviews") }, links)
  );
}

function title() {
  if (!data.table) {
    if (history.state?.branch === undefined) return tr("A line of play");
    return history.state.wasDevious
      ? tr("What if: your new move, against a secret that fits the devious hider’s answers")
      : tr("What if: your new move, against the same secret");
  }
  const name = namesAt(data.table)[data.seat];
  const { hints } = data;
  if (name === YOU)
    return hints
      ? trn("Your game, with {count} hint", "Your game, with {count} hints", hints)
      : tr("Your game");
  return hints
    ? trn("{name}’s game, with {count} hint", "{name}’s game, with {count} hints", hints, { name })
    : tr("{name}’s game", { name });
}

/** @param {number} place */
function tryAnother(place) {
  lastTried = byId("review").querySelector(`[data-key="try-${place}"]`);
  if (trial() === undefined) history.pushState({ ...history.state, trial: place }, "");
  return showStep();
}

/** Shows the review, or the board on which another move is being tried. */
async function showStep() {
  if (trial() !== undefined) showBoard ??= await standaloneBoard(tryMove);
  const place = trial();
  const isTrying = place !== undefined;
  [byId("review").hidden, byId("trial").hidden] = [isTrying, !isTrying];
  setStatus(isTrying ? tr("Try another move {number}.", { number: place + 1 }) : title());
  warn("");
  if (!isTrying) return;
  showBoard?.(data.views[place]);
  byId("board").focus({ preventScroll: true });
}

/** @param {string} move */
async function tryMove(move) {
  const [branch, from] = [trial(), data];
  const line = { secret: data.secret, moves: [...movesPlayed().slice(0, branch), move] };
  const isStillWanted = () => trial() === branch && data === from;
  try {
    const next = await request("/api/coach/review", { game, options: data.options, ...line });
    if (!isStillWanted()) return;
    const state = {
      branch,
      wasDevious: data.review.devious || history.state.wasDevious,
      realGame: data.table ? ownReview(data) : history.state.realGame,
    };
    history.replaceState(state, "", addressOfLine(line));
    [data, shownAddress] = [next, currentAddress()];
    await draw();
    byId("review").querySelector("details[open]")?.scrollIntoView({ block: "nearest" });
  } catch (error) {
    if (isStillWanted()) warn(explain(error));
  }
}

async function parts() {
  if ("ownReview" in byId("coach").dataset) {
    const own = await importFromGame("review.js");
    return [own.summary(data), own.moveCards(data)];
  }
  /** @type {Artist} */
  const artist = await importFromGame("coach.js");
  const played = data.review.moves.length;
  // Another move gives the page an address that holds the secret.
  const trying = data.is_still_secret ? null : tryAnother;
  const goOn =
    trying &&
    data.secret &&
    data.views[played].phase === "seek" &&
    button(`try-${played}`, tr("Play on from here"), () => tryAnother(played), "primary");
  return [
    guessing.summary(artist, data),
    [guessing.moveCards(artist, data, history.state?.branch, trying), goOn],
  ];
}

/** If others cannot open the table, as when it is stored in this browser, the link holds the moves. */
function shareButton() {
  if (!data.table || !(IS_LOCAL || data.is_closed)) return copyLinkButton();
  if (!data.secret || data.is_still_secret) return null;
  return copyLinkButton("button", addressOfLine({ secret: data.secret, moves: movesPlayed() }));
}

async function draw() {
  const [summary, moves] = await parts();
  const [href, text] = data.table
    ? [currentPath().replace(/\/review$/, ""), tr("The table")]
    : [history.state?.realGame, tr("The real game")];
  const back = href && linkButton(href, text);
  const actions = el("div", { class: "actions" }, shareButton(), back);
  const heading = el("h2", { class: "visually-hidden" }, tr("Moves"));
  redraw(
    byId("review"),
    el(
      "section",
      { class: "overview", "aria-label": tr("Summary") },
      ...summary,
      actions,
      siblings(),
    ),
    el("section", { class: "course", "aria-label": tr("Moves") }, heading, moves),
  );
  await showStep();
}

async function open() {
  const address = currentAddress();
  try {
    const loaded = await load();
    if (address !== currentAddress()) return;
    data = loaded;
    if (data.table)
      history.replaceState(history.state, "", addressOf(ownReview(data)) + location.hash);
    shownAddress = currentAddress();
    await draw();
  } catch (error) {
    byId("review").hidden = byId("trial").hidden = true;
    shownAddress = "";
    setStatus(explain(error));
  }
}

byId("cancel").addEventListener("click", () => {
  byId("trial").hidden = true;
  history.back();
});
addEventListener("popstate", async () => {
  if (currentAddress() !== shownAddress) return open();
  const wasTrying = byId("review").hidden;
  await showStep();
  if (wasTrying && trial() === undefined) lastTried?.focus();
});
open();
