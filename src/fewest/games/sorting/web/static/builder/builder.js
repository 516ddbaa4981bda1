/** The strategy builder's page. Python judges every choice; this keeps the choices and the place. */

import { Refused, reportingTo } from "/static/api.js";
import { button, byId, el, redraw } from "/static/dom.js";
import { sentences, tr, trn } from "/static/messages.js";
import { confirmed } from "/static/people/confirm.js";
import { routeKeys } from "/static/table/keyboard.js";
import { answerCard, board, tree } from "./drawings.js";
import { watchRace } from "./race.js";
import { scoreCard } from "./score.js";
import { ask, isAssigned, isLooking, load, save, savingFault, whereKept } from "./work.js";

/** @import { DesignView } from "./types.js" */

const [page, bench, warning] = [byId("builder"), byId("bench"), byId("warning")];

/** @type {DesignView} */
let view;
let picked = "";
let [queue, waiting] = [Promise.resolve(), 0];

/**
 * Does one thing at a time, so that quick typing loses nothing on a slow network.
 * @param {() => Promise<unknown>} work
 */
function inTurn(work) {
  page.ariaBusy = "true";
  waiting += 1;
  queue = queue.then(async () => {
    if (!(await reportingTo(warning, work))) warning.scrollIntoView({ block: "nearest" });
    if (--waiting === 0) page.ariaBusy = null;
  });
}

/** @param {DesignView} next */
function show(next) {
  [view, picked] = [next, ""];
  const { here, score, answers, loss } = view;
  history.replaceState(history.state, "", `#${here.path}`);
  bench.dataset.moment = `${here.path} ${here.question}`;
  for (const id of ["position", "score", "outline"]) byId(id).hidden = false;
  showBoard();
  const notes = [savingFault(), loss].map((text) => text && el("p", { class: "warning" }, text));
  const remarks = sentences(...view.remarks);
  redraw(byId("remarks"), notes, remarks && el("p", { class: "callout" }, remarks));
  redraw(
    byId("answers"),
    answers.map((answer) => answerCard(answer, go)),
  );
  const finished = score.complete && [
    button("race", tr("Watch it play"), watch, "primary"),
    button("export", tr("Export"), download),
  ];
  redraw(
    byId("ways"),
    here.path && button("back", tr("Back"), back),
    view.next !== null &&
      button("next", tr("Next open position"), onward, here.state === "open" ? "" : "primary"),
    finished,
  );
  redraw(byId("score"), scoreCard(score, go));
  redraw(byId("tree"), tree(view.tree, here, go));
  scrollTree();
  const unused = trn(
    "{count} earlier choice is not reached now. It applies again if its position comes back.",
    "{count} earlier choices are not reached now. They apply again if their positions come back.",
    score.unused,
  );
  byId("kept").textContent = sentences(score.unused > 0 && unused, whereKept());
  byId("restart").hidden = isLooking || !score.chosen;
}

/** On a wide screen the tree scrolls by itself, and follows the position. */
function scrollTree() {
  const [lines, line] = [byId("tree"), document.querySelector("#tree [aria-current]")];
  if (!line) return;
  const [frame, box] = [lines.getBoundingClientRect(), line.getBoundingClientRect()];
  if (box.top < frame.top || box.bottom > frame.bottom)
    lines.scrollTop += box.top - frame.top - frame.height / 2;
}

function showBoard() {
  const { here } = view;
  const task = isLooking
    ? tr("This is a pupil’s work. You can look, but not change it.")
    : view.task;
  byId("status").textContent = picked
    ? tr("Compare {column} with which column?", { column: picked })
    : task;
  redraw(byId("position"), board(here, picked, isLooking || !here.number ? null : pick));
}

/** @param {string} letter */
const pick = (letter) =>
  inTurn(async () => {
    if (isLooking || !view.here.number) return;
    const first = picked;
    picked = first ? "" : letter;
    showBoard();
    if (!first || first === letter) return;
    const next = await ask("position", view.choices, { path: view.here.path, ask: first + letter });
    // A choice is shown only once it is saved.
    await save(next.choices);
    show(next);
    const isNews = next.score.complete && !next.loss;
    byId(isNews ? "score" : "ways").scrollIntoView({ block: "nearest" });
  });

/** @param {string | null} path */
async function visit(path) {
  if (path === null) return;
  show(await ask("position", view.choices, { path }));
  bench.focus({ preventScroll: true });
  if (bench.getBoundingClientRect().top < 0) bench.scrollIntoView();
}

const go = (/** @type {string} */ path) => inTurn(() => visit(path));
const back = () => inTurn(() => visit(view.here.path.slice(0, -1)));
const onward = () => inTurn(() => visit(view.next));
const watch = () => inTurn(async () => watchRace(await ask("race", view.choices)));

const download = () =>
  inTurn(async () => {
    const text = JSON.stringify(await ask("file", view.choices));
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    const file = `my-strategy-${page.dataset.columns}.json`;
    el("a", { href, download: file }).click();
    byId("status").textContent = tr("Look for {file} among your downloads.", { file });
  });

/** Shows the saved work, which another tab or device may have changed. */
const refresh = () =>
  inTurn(async () => {
    try {
      show(await ask("position", await load(), { path: location.hash.slice(1, 20) }));
    } catch (error) {
      if (!view) byId("status").textContent = "";
      if (isAssigned || (error instanceof Refused && error.status !== 400)) throw error;
      show(await ask("position", {}));
      warning.textContent = tr("Your saved work could not be read, so this starts afresh.");
    }
  });

byId("restart").addEventListener("click", async () => {
  const consequence = tr("All your choices for this number of columns will be erased.");
  if (!(await confirmed(tr("Start again?"), consequence, tr("Start again")))) return;
  inTurn(async () => {
    await save((view.choices = {}));
    await visit("");
  });
});

routeKeys((key) => {
  if (!view) return false;
  const letter = key.toUpperCase();
  if (letter in view.here.below) pick(letter);
  else if (key === "Enter") onward();
  else if (key === "Backspace") inTurn(async () => (picked ? show(view) : back()));
  else return false;
  return true;
});

addEventListener("storage", ({ key }) => key?.startsWith("fewest:builder:") && refresh());
document.addEventListener("visibilitychange", () => isAssigned && !document.hidden && refresh());
refresh();
