/** Writes each moment on the page in the reader's own time zone. */

import { LANGUAGE, LOCALE } from "../messages.js";

// The browser knows the reader's region, which helps only if it is set to the page's language.
const locale = navigator.language.startsWith(LANGUAGE) ? [] : LOCALE;

/** @param {string} moment In ISO 8601. */
export const localTime = (moment, withWeekday = false) =>
  new Date(moment).toLocaleString(locale, {
    dateStyle: withWeekday ? "full" : "medium",
    timeStyle: "short",
  });

for (const time of document.querySelectorAll("time")) {
  time.translate = false;
  time.textContent = localTime(time.dateTime);
}
