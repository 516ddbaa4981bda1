/** Asks for confirmation before something that cannot be undone. */

import { el, openDialog } from "../dom.js";
import { tr } from "../messages.js";

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} verb
 * @returns {Promise<boolean>}
 */
export function confirmed(question, consequence, verb, look = "danger") {
  const dialog = openDialog(
    "modal",
    "question",
    el("h2", { id: "question" }, question),
    el("p", {}, consequence),
    el(
      "div",
      { class: "choices" },
      el("button", { class: "button", onclick: () => dialog.close() }, tr("Cancel")),
      el("button", { class: `button ${look}`, onclick: () => dialog.close("yes") }, verb),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
