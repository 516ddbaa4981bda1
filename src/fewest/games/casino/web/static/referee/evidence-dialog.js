/** A dialog that gives the referee's whole answer on one pairing. */

import { explain } from "/static/api.js";
import { CARDS, cardName, face } from "../cards.js";
import { tool } from "/static/boards/controls.js";
import { aside, el, openDialog } from "/static/dom.js";
import { tr } from "/static/messages.js";
import { evidenceView, ruling } from "./evidence.js";

/**
 * @param {string} algorithm
 * @param {string} special
 * @param {boolean} holds
 */
function pair(algorithm, special, holds) {
  const red = CARDS[special].colour === "red" ? special : algorithm;
  const sign = el("b", { class: holds ? "holds" : null, "aria-hidden": true }, holds ? "✓" : "✗");
  const wording = aside(el("b", {}, `${cardName(red)}. `), CARDS[red].text);
  return el("div", { class: "pair" }, face(algorithm), sign, face(special), wording);
}

/**
 * Opens at once, in place of any other evidence dialog, and fills in when the trial has run.
 * @param {string} algorithm
 * @param {string} special
 */
export function showEvidence(algorithm, special) {
  const id = "evidence-dialog-title";
  const title = el("h2", { id, "aria-live": "polite" }, tr("Running the code…"));
  const close = tool("close", tr("Close"), () => dialog.close());
  const top = el("div", { class: "evidence-dialog-top" }, title, close);
  const body = el("div", { class: "evidence-dialog-body" });
  document.querySelector(".evidence-dialog")?.remove();
  const dialog = openDialog("evidence-dialog framed", id, top, body);
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

  ruling(algorithm, special)
    .then(({ holds, why, evidence }) => {
      title.textContent = holds ? tr("They capture each other") : tr("No capture");
      body.append(
        pair(algorithm, special, holds),
        el("p", { class: "why" }, why),
        evidenceView(evidence),
      );
    })
    .catch((error) => {
      title.textContent = tr("No ruling");
      body.append(el("p", { class: "warning", role: "alert" }, explain(error)));
    });
  return dialog;
}
