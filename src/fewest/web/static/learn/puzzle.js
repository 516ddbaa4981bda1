/** The page of a puzzle. The server holds the answer, and counts the tries. */

import { addressOf } from "../addresses.js";
import { Refused, explain, request, requestAsPlayer } from "../api.js";
import { copy, linkToShare } from "../clipboard.js";
import { byId, el, linkButton, list, redraw } from "../dom.js";
import { tr, trc, trn } from "../messages.js";
import { createBoard, warn } from "../table/standalone-board.js";
import { SceneView, isOpen } from "./scene-view.js";
import { isHomework, onwardButtons } from "./homework.js";
import { startPuzzle } from "./new-puzzle.js";
import { prose } from "./prose.js";

/** @typedef {import("./scene-view.js").Scene & {tries: number, walkthrough: string[], boast: string | null}} Seen */

const { id = "", kind = "", grade = "", tries, work } = byId("study").dataset;
const path = work ?? `/api/learn/puzzles/${id}`;

/** @param {Promise<Seen>} reply */
async function follow(reply) {
  byId("study").ariaBusy = "true";
  try {
    await show(await reply);
  } catch (error) {
    if (error instanceof Refused && error.status === 422) sceneView.refuse(error.message);
    else warn(explain(error));
  } finally {
    byId("study").ariaBusy = null;
  }
}

/** @param {string | null} move Null gives up. */
const send = (move) => byId("study").ariaBusy || follow(requestAsPlayer(path, { move }));

/** @param {string} boast */
function sharing(boast) {
  const text = `${boast}\n${linkToShare(addressOf(`/puzzles/${id}`))}`;
  const shown = el("pre", { class: "share-text", tabindex: 0 }, text);
  const button = el("button", { class: "button primary" }, tr("Share result"));
  button.addEventListener("click", async () => {
    if (await copy(text)) button.textContent = byId("news").textContent = tr("Copied");
  });
  return { shown, button };
}

/** @param {Seen} seen */
async function show(seen) {
  const left = Number(tries) - seen.tries;
  byId("tries").textContent = isOpen(seen)
    ? trn("{count} try left", "{count} tries left", left)
    : "";
  byId("give-up").hidden = !isOpen(seen);
  if (seen.boast === null) return sceneView.show(seen, 0, null);
  const { shown, button } = sharing(seen.boast);
  const steps = seen.walkthrough.map((line) => prose(seen.view, line));
  redraw(
    byId("walkthrough"),
    el("h2", {}, tr("How to get there")),
    list("ol", {}, steps),
    !isHomework && [el("h2", {}, tr("Your result, with no spoilers")), shown],
  );
  const another = () => startPuzzle(kind, grade).catch((error) => warn(explain(error)));
  return sceneView.show(seen, 0, {
    title: seen.state === "passed" ? tr("That’s it!") : tr("Here is the answer"),
    more: [linkButton("#walkthrough", `${tr("How to get there")} ↓`, "quiet below")],
    actions: isHomework
      ? onwardButtons(tr("Next puzzle"))
      : [button, el("button", { class: "button", onclick: another }, trc("puzzle", "Another"))],
  });
}

byId("give-up").addEventListener("click", () => {
  const question = tr("Sure?");
  if (byId("give-up").textContent === question) send(null);
  byId("give-up").textContent = question;
});
byId("give-up").addEventListener("blur", () => (byId("give-up").textContent = tr("Give up")));

const sceneView = new SceneView(id, await createBoard(send), send);
await follow(request(path));
scrollTo(0, 0);
