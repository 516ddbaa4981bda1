/** The forms of the print page. One that was refused comes back as it was filled in. */

import { setUpFields } from "./fields.js";

for (const form of /** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll(".box")))
  setUpFields(form, form.dataset.chosen ? JSON.parse(form.dataset.chosen) : undefined);
