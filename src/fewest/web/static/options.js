/** Reads a form's fields. */

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function field(form, name) {
  return /** @type {HTMLInputElement & HTMLSelectElement | null} */ (form.elements.namedItem(name));
}

/**
 * The options of a game and its table, from the fields that are in use.
 * @param {HTMLFormElement} form
 */
export function optionsOf(form) {
  /** @type {Record<string, string | number | boolean>} */
  const options = {};
  for (const control of form.querySelectorAll("[data-option]:enabled")) {
    const { name, value, checked, dataset } = /** @type {HTMLInputElement} */ (control);
    if (dataset.option === "switch") options[name] = checked;
    else options[name] = dataset.option === "number" ? Number(value) : value;
  }
  return options;
}
