/** Tick boxes for an option that lists ids. A menu of named sets says what is ticked at first. */

import { el } from "./dom.js";
import { trc, trn } from "./messages.js";
import { keep, recall } from "./people/stored-lists.js";

/** @param {string | undefined} list */
const idsIn = (list) => (list ?? "").split(",").filter(Boolean);

/**
 * The option stays empty while the ticks are just one of the named sets.
 * @param {HTMLElement} root
 * @param {HTMLSelectElement} menu
 * @returns {() => void} Ticks what the option and the menu now hold.
 */
export function setUpTicks(root, menu) {
  const [field, ...boxes] = root.querySelectorAll("input");
  const buttons = [...root.querySelectorAll("button")];
  const count = /** @type {HTMLElement} */ (root.querySelector("[data-count]"));
  const last = /** @type {HTMLElement} */ (root.querySelector("[data-last]"));
  const ownMix = /** @type {HTMLOptionElement} */ (
    el("option", {}, trc("a choice in a narrow menu", "custom"))
  );
  const storeKey = `ticks-${field.name}`;

  function show() {
    const named = buttons.find(({ dataset }) => dataset.set === menu.value);
    const ids = idsIn(field.value || named?.dataset.ids);
    for (const box of boxes) box.checked = ids.includes(box.value);
    count.textContent = trn("{count} ticked", "{count} ticked", ids.length);
    // The menu must not go on naming a set that is no longer in use.
    ownMix.value = menu.value;
    if (field.value) menu.append(ownMix);
    else ownMix.remove();
    if (field.value) ownMix.selected = true;
    else menu.value = ownMix.value;
    last.dataset.ids = recall(storeKey).join(",");
    last.hidden = !last.dataset.ids;
  }

  /** @param {string[]} ids */
  function choose(ids) {
    const sorted = (/** @type {string[]} */ list) => [...list].sort().join();
    const named = buttons.find(
      ({ dataset }) => dataset.set && sorted(idsIn(dataset.ids)) === sorted(ids),
    );
    if (named) menu.value = named.dataset.set ?? "";
    // With no ticks the option must still be given, so that it is refused.
    field.value = named ? "" : ids.join(",") || ",";
    show();
  }

  for (const button of buttons)
    button.addEventListener("click", () => choose(idsIn(button.dataset.ids)));
  root.addEventListener("change", () =>
    choose(boxes.filter((box) => box.checked).map((box) => box.value)),
  );
  menu.addEventListener("change", () => {
    if (!ownMix.selected || !ownMix.isConnected) field.value = "";
    show();
  });
  menu.form?.addEventListener("submit", () => {
    if (idsIn(field.value).length) keep(storeKey, idsIn(field.value));
  });
  return show;
}
