/** Writes each moment on the page in the reader's own time zone. */

import { LANGUAGE, LOCALE } from "../messages.js";

// The browser knows the reader's region, which helps only if it is set to the page's language.
const locale = navigator.language.startsWith(LANGUAGE) ? [] : LOCALE;

for (const time of document.querySelectorAll("time")) {
  time.translate = false;
  time.textContent = new Date(time.dateTime).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}
