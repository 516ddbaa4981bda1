/** The home page's list of unfinished games. */

import { LOCALE } from "./messages.js";

/** Shows when each unfinished table was last played, as exactly as it takes to tell them apart. */
export function showTimes() {
  const stamps = [...document.querySelectorAll(".unfinished time")];
  const moments = stamps.map((stamp) => new Date(stamp.getAttribute("datetime") ?? ""));
  const minutes = new Set(moments.map((moment) => Math.floor(moment.getTime() / 60_000)));
  const timeStyle = minutes.size < moments.length ? "medium" : "short";
  moments.forEach((moment, place) => {
    const isToday = moment.toDateString() === new Date().toDateString();
    const dateStyle = isToday ? undefined : "medium";
    stamps[place].textContent = moment.toLocaleString(LOCALE, { dateStyle, timeStyle });
  });
}
