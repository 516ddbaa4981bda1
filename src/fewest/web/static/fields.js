/** Works the fields of a game's options: presets, variants, and the looks that are remembered. */

import { rememberLook, rememberedLooks } from "./looks.js";
import { PalettePicker } from "./palette-picker.js";
import { setUpTicks } from "./tick-list.js";

/** @typedef {Record<string, string | number | boolean>} Values */

/**
 * A room's form holds the fields of several games, each in its own group.
 * @param {Element} near
 * @param {string} name
 */
function fieldNear(near, name) {
  const found = near.closest("fieldset, form")?.querySelector(`[name="${CSS.escape(name)}"]`);
  return /** @type {HTMLInputElement & HTMLSelectElement | null} */ (found);
}

/** @param {HTMLInputElement} field */
const isSwitch = (field) => field.type === "checkbox";

/** @param {HTMLInputElement | null} field */
const valueOf = (field) => (field && isSwitch(field) ? field.checked : (field?.value ?? ""));

/**
 * @param {Element} near
 * @param {Values} values
 */
function fill(near, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = fieldNear(near, name);
    if (field && isSwitch(field)) field.checked = Boolean(value);
    else if (field) field.value = String(value);
    // A menu would go blank for a value that it does not offer.
    if (field?.selectedIndex === -1)
      field.selectedIndex = [...field.options].findIndex((one) => one.defaultSelected);
  }
}

/** @type {(button: Element) => Values} */
const presetOf = (button) => JSON.parse(button.getAttribute("data-preset") ?? "{}");

/**
 * Marks the variant that the fields amount to, and names it on the fold.
 * @param {Element} fold
 */
function markVariant(fold) {
  const shown = /** @type {HTMLElement} */ (fold.querySelector("[data-mixed]"));
  shown.textContent = shown.dataset.mixed ?? "";
  for (const button of fold.querySelectorAll("[data-preset]")) {
    const isChosen = Object.entries(presetOf(button)).every(
      ([name, value]) => valueOf(fieldNear(fold, name)) === value,
    );
    button.setAttribute("aria-pressed", String(isChosen));
    if (isChosen) shown.textContent = button.querySelector("b")?.textContent ?? "";
  }
}

/** @param {HTMLElement} root */
function setUpPicker(root) {
  const { looksOf: game = "", palette: name = "", countedBy = "" } = root.dataset;
  const count = /** @type {HTMLSelectElement} */ (fieldNear(root, countedBy));
  const picker = new PalettePicker(root, count, (list) => rememberLook(game, name, list));
  const switches = [...root.querySelectorAll("input")].filter(isSwitch);
  for (const one of switches)
    one.addEventListener("change", () => rememberLook(game, one.name, one.checked));

  /** @param {Values} [given] */
  function show(given) {
    const looks = given ?? rememberedLooks(game);
    for (const one of switches) one.checked = looks[one.name] === true;
    if (!picker.adopt(String(looks[name] ?? "")) && !given && looks[name])
      rememberLook(game, name, "");
  }
  return { picker, show };
}

/**
 * @param {HTMLFormElement} form
 * @param {Values} [given] What a link asks for. It takes the place of the remembered looks.
 * @returns {(given: Values) => void} Shows other values.
 */
export function setUpFields(form, given) {
  const palettes = [...form.querySelectorAll("details")]
    .filter(({ dataset }) => dataset.palette)
    .map(setUpPicker);
  const tickLists = [...form.querySelectorAll("details")]
    .filter(({ dataset }) => dataset.ticks)
    .map((root) =>
      setUpTicks(root, /** @type {HTMLSelectElement} */ (fieldNear(root, root.dataset.menu ?? ""))),
    );
  const markVariants = () => form.querySelectorAll(".variants").forEach(markVariant);

  /** @param {Event} [event] */
  function follow(event) {
    for (const { picker } of palettes)
      if (!event || event.target === picker.count) picker.followCount();
    for (const showTicks of tickLists) showTicks();
    markVariants();
  }

  /** @param {Values} [values] */
  function show(values) {
    if (values) fill(form, values);
    for (const palette of palettes) palette.show(values);
    for (const showTicks of tickLists) showTicks();
    markVariants();
  }

  for (const button of form.querySelectorAll("[data-preset]"))
    button.addEventListener("click", () => (fill(button, presetOf(button)), follow()));
  form.addEventListener("change", follow);
  // On the way back to a page, the browser puts earlier values into its fields without a word.
  addEventListener("pageshow", ({ persisted }) => (persisted && !given ? show() : follow()));
  show(given);
  return show;
}
