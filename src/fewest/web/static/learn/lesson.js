/** The page of a lesson. The server checks every move; this keeps the step and its moves. */

import { explain, requestAsPlayer } from "../api.js";
import { byId, classes, el, redraw } from "../dom.js";
import { tr } from "../messages.js";
import { createBoard, warn } from "../table/standalone-board.js";
import { SceneView, isOpen } from "./scene-view.js";
import { prose } from "./prose.js";

/** @import { Scene } from "./scene-view.js" */
/** @typedef {{step: number, deal: number, moves: string[]}} SoFar */

const { id = "", passed: stored = "[]", steps: listed = "[]", work } = byId("study").dataset;
/** @type {{text: string, task: string}[]} */
const steps = JSON.parse(listed);
/** @type {Set<number>} */
const passed = new Set(JSON.parse(stored));

/** @type {SoFar} */
let soFar;
/** @type {Scene | undefined} */
let scene;
let [round, hinted] = [0, false];

const firstUnpassed = () => steps.findIndex((_, place) => !passed.has(place + 1)) + 1;

/**
 * @param {SoFar} wanted
 * @param {boolean} isNew
 */
async function go(wanted, isNew) {
  if (byId("study").ariaBusy) return;
  byId("study").ariaBusy = "true";
  try {
    const next = await requestAsPlayer(work ?? `/api/learn/lessons/${id}`, wanted);
    soFar = next.state === "slipped" ? { ...wanted, moves: wanted.moves.slice(0, -1) } : wanted;
    history.replaceState(soFar, "", `#${soFar.step}`);
    round += Number(isNew);
    hinted &&= next.state === "slipped";
    await show((scene = next));
    if (isNew) {
      scrollTo(0, 0);
      byId("text").focus({ preventScroll: true });
    }
  } catch (error) {
    warn(explain(error));
  } finally {
    byId("study").ariaBusy = null;
  }
}

/** @param {number} step */
const begin = (step) =>
  go({ step, deal: crypto.getRandomValues(new Uint32Array(1))[0], moves: [] }, true);

/** @param {string} move */
const send = (move) => go({ ...soFar, moves: [...soFar.moves, move] }, false);

/**
 * @param {string} label
 * @param {number} step
 */
const stepButton = (label, step, look = "") =>
  el("button", { class: classes("button", look), onclick: () => begin(step) }, label);

/** @param {Scene} shown */
function ending({ state }) {
  const { step } = soFar;
  if (state === "failed")
    return {
      title: tr("Not this time"),
      more: [],
      actions: [stepButton(tr("Try again"), step, "primary")],
    };
  const again = stepButton(tr("Once more"), step);
  if (step < steps.length || firstUnpassed()) {
    const next = step < steps.length ? step + 1 : firstUnpassed();
    const onward = stepButton(
      next > step ? tr("Next step") : tr("Do step {step}", { step: next }),
      next,
      "primary",
    );
    return { title: tr("Well done"), more: [], actions: [onward, again] };
  }
  const [moral, onward] = /** @type {HTMLTemplateElement} */ (byId("finish")).content.children;
  const actions = [onward.cloneNode(true), again];
  return { title: tr("Lesson complete"), more: [moral.cloneNode(true)], actions };
}

/** @param {Scene} shown */
async function show(shown) {
  const { text, task } = steps[soFar.step - 1];
  if (shown.state === "passed") passed.add(soFar.step);
  const marks = steps.map((_, place) => {
    const [step, done] = [place + 1, passed.has(place + 1)];
    const attributes = {
      class: done && "done",
      "aria-label": done ? tr("Step {step}, passed", { step }) : tr("Step {step}", { step }),
      "aria-current": step === soFar.step ? "step" : null,
      "data-key": `step-${step}`,
    };
    return el("button", { ...attributes, onclick: () => begin(step) }, el("span", {}, step));
  });
  redraw(byId("steps"), marks);
  redraw(byId("text"), prose(shown.view, text));
  byId("status").textContent = task;
  byId("hint").hidden = !shown.tip;
  byId("hint").textContent = hinted ? tr("Show me") : tr("Hint");
  await sceneView.show(shown, round, isOpen(shown) ? null : ending(shown));
}

byId("hint").addEventListener("click", () => {
  if (!scene?.tip || !scene.model) return;
  if (hinted) return send(scene.model);
  hinted = true;
  byId("hint").textContent = tr("Show me");
  sceneView.remark(scene.tip, "tip");
});

function followLink() {
  const named = Number(location.hash.slice(1));
  if (history.state?.step === named) go(history.state, true);
  else begin(named - 1 in steps ? named : firstUnpassed() || 1);
}

const sceneView = new SceneView(id, await createBoard(send), send);
addEventListener("hashchange", followLink);
followLink();
