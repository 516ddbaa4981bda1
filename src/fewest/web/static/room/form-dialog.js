/** A dialog with a form. After a refusal it stays open, with the reason and all that was typed. */

import { classes, el, openDialog } from "../dom.js";
import { tr } from "../messages.js";
import { button } from "./parts.js";

/** @import { Attributes, Child } from "../dom.js" */

/**
 * @param {Child} label
 * @param {Attributes} attributes
 */
export function input(label, attributes) {
  const control = el("input", { autocomplete: "off", dir: "auto", ...attributes });
  return { control, field: el("label", { class: "field" }, label, control) };
}

/**
 * @param {Child} title
 * @param {string} verb
 * @param {() => Promise<boolean>} save
 * @param {(close: () => void) => Child[]} content
 */
export function openFormDialog(title, verb, save, content, look = "primary") {
  const close = () => dialog.close();
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (await save()) close();
  };
  const form = el(
    "form",
    { class: "stack", onsubmit: submit },
    ...content(close),
    el("p", { class: "warning", role: "alert" }),
    el(
      "div",
      { class: "choices" },
      button("close", tr("Cancel"), close),
      el("button", { class: classes("button", look) }, verb),
    ),
  );
  const heading = el("h2", { id: "form-dialog-title" }, title);
  const dialog = openDialog("modal form-dialog", heading.id, heading, form);
}
