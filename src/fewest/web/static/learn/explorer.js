/** Clicks through a strategy. The answers chosen so far are in the link, after the "#". */

import { explain, goTo, importFromGame, request } from "../api.js";
import { aside, byId, el, linkButton, redraw } from "../dom.js";
import { tr, trc, trn, trParts } from "../messages.js";
import { standaloneFrame, warn } from "../table/standalone-board.js";
import { drawnFigure } from "./scene-view.js";
import { achievements, height, readStrategy } from "./strategy.js";

/** @import { Artist } from "../coach/types.js" */
/** @import { Board } from "../table/types.js" */
/** @import { Strategy, Tree } from "./strategy.js" */
/** @typedef {{answer: string, secrets: number, wins: boolean}} Group */
/** @typedef {{view: any, figure: import("./scene-view.js").Figure, groups: Group[], uncounted: number}} Fork */

const { games = "[]", mostBytes } = byId("study").dataset;
const form = /** @type {HTMLFormElement} */ (byId("shelf"));
const fileField = /** @type {HTMLInputElement} */ (byId("file"));

/** @type {{strategy: Strategy, board: Board<any>, artist: Artist} | undefined} */
let open;
let visits = 0;

/** @param {string[]} answers */
const linkTo = (answers) => `#${answers.join("/")}`;

/**
 * Follows the link's answers for as long as the tree has them.
 * @param {Tree} tree
 */
function descend(tree) {
  const turns = [];
  for (const answer of location.hash.slice(1).split("/")) {
    if (!tree.next || !Object.hasOwn(tree.next, answer)) break;
    turns.push({ move: tree.move, answer });
    tree = tree.next[answer];
  }
  return { node: tree, turns };
}

/**
 * @param {Artist} artist
 * @param {Fork} fork
 * @param {Tree} node
 * @param {string[]} answers
 */
function branches(artist, { view, groups, uncounted }, node, answers) {
  const largest = Math.max(...groups.map(({ secrets }) => secrets));
  return groups.map(({ answer, secrets, wins }) => {
    const next = wins ? undefined : node.next?.[answer];
    const more = next ? height(next) - uncounted : 0;
    // Translators: The number counts moves.
    const atMost = trn("{count} more at most", "{count} more at most", more);
    const note = !next ? "" : more ? atMost : tr("order known");
    const content = [
      el("span", { class: "given" }, artist.turn(view, { move: node.move, answer })),
      el(
        "span",
        { class: "share", "--part": secrets / largest },
        el("b", {}, artist.secrets(secrets)),
        el("small", {}, note),
      ),
      next
        ? artist.move(view, next.move)
        : el("b", {}, wins ? tr("Solved") : tr("No move in the file")),
    ];
    const link = { class: "branch", href: linkTo([...answers, answer]), "data-answer": answer };
    return el("li", {}, next ? el("a", link, content) : el("div", { class: "branch" }, content));
  });
}

async function show() {
  if (!open) return;
  const [{ strategy, board, artist }, visit] = [open, ++visits];
  const { node, turns } = descend(strategy.tree);
  const answers = turns.map(({ answer }) => answer);
  /** @type {Fork} */
  const fork = await request("/api/learn/fork", {
    game: strategy.game,
    options: strategy.options,
    moves: turns.map(({ move, answer }) => `${move}=${answer}`),
    move: node.move,
  });
  if (visit !== visits) return;
  const { view } = fork;
  const scrolled = scrollY;
  warn("");
  board.show(standaloneFrame(view, { id: "explorer", round: 0, acting: false, before: null }));
  scrollTo(0, scrolled);
  redraw(byId("figure"), drawnFigure(artist, view, fork.figure));
  const number = turns.length + 1;
  const back = (/** @type {string} */ label, /** @type {number} */ kept) =>
    turns.length > 0 && linkButton(linkTo(answers.slice(0, kept)), label);
  redraw(
    byId("fork"),
    el("h2", {}, tr("Move {number}", { number }), artist.move(view, node.move)),
    el(
      "nav",
      { "aria-label": tr("Back up the tree") },
      back(trc("in a strategy", "Back"), -1),
      back(trc("in a strategy", "Start"), 0),
    ),
    aside(node.next && height(node) > 1 ? tr("Choose an answer:") : tr("The end.")),
    el("ul", { class: "bare" }, branches(artist, fork, node, answers)),
  );
  byId("fork").dataset.depth = String(turns.length);
  byId("news").textContent = tr("Move {number}: {move}", { number, move: node.move });
  if (visit > 1) byId("fork").focus();
}

/** @param {Strategy} strategy */
async function explore(strategy) {
  if (!JSON.parse(games).includes(strategy.game))
    throw new Error(tr("This file is for a game that has no strategies."));
  const { create } = await importFromGame("board.js", strategy.game);
  const artist = await importFromGame("coach.js", strategy.game);
  const sheet = new URL(`/static/games/${strategy.game}/board.css`, import.meta.url);
  byId("board-style").setAttribute("href", sheet.pathname);
  document.body.dataset.game = strategy.game;
  redraw(byId("board"));
  open = { strategy, artist, board: create(byId("board"), { send: warn, warn, say: warn }) };
  redraw(byId("achievements"), strategy.histogram && achievements(strategy.histogram));
  await show();
}

/** @param {unknown} error */
const report = (error) => warn(explain(error));

form.addEventListener("change", async ({ target }) => {
  if (target !== fileField) {
    // Another board has other strategies, so it starts from its own first one.
    const chosen = /** @type {HTMLSelectElement} */ (target);
    const board = form.querySelector("select")?.value ?? "";
    goTo(`/explorer?${new URLSearchParams({ board, [chosen.name]: chosen.value })}`);
  } else if (fileField.files?.length) {
    const [file] = fileField.files;
    try {
      const strategy = await readStrategy(file, Number(mostBytes));
      history.replaceState(null, "", location.pathname + location.search);
      await explore(strategy);
      redraw(
        byId("achievements"),
        el("p", {}, trParts("Exploring {file}", { file: el("b", {}, file.name) })),
      );
    } catch (error) {
      report(error);
    }
  }
});
addEventListener("hashchange", () => show().catch(report));

const [board, strategy] = [...form.querySelectorAll("select")].map(({ value }) => value);
request(`/api/learn/strategy?${new URLSearchParams({ board, strategy })}`)
  .then((solved) => (open ? undefined : explore(solved)))
  .catch(report);
