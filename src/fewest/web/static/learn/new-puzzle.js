/** Makes every button with a `data-puzzle` start a new puzzle of that kind and grade. */

import { explain, goTo, requestAsPlayer } from "../api.js";
import { el } from "../dom.js";

/**
 * @param {string} kind
 * @param {string} grade
 */
export async function startPuzzle(kind, grade) {
  const { id } = await requestAsPlayer("/api/learn/puzzles", { kind, grade });
  goTo(`/puzzles/${id}`);
}

for (const button of document.querySelectorAll("button")) {
  const { puzzle, grade = "" } = button.dataset;
  const warning = el("p", { class: "warning", role: "alert" });
  if (!puzzle) continue;
  button.addEventListener("click", async () => {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    try {
      await startPuzzle(puzzle, grade);
    } catch (error) {
      warning.textContent = explain(error);
      button.parentElement?.after(warning);
    }
    button.ariaBusy = null;
  });
}
