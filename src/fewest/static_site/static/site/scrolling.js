/** A browser scrolls before an empty page has been filled in, so that is done again here. */

import { keep, recall } from "/static/people/stored-lists.js";

export function restoreScrolling() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const others = () => recall("scrolled").filter(({ address }) => address !== location.href);
  const left = recall("scrolled").find(({ address }) => address === location.href);
  if (left && load?.type !== "navigate") scrollTo(0, left.top);
  else document.getElementById(location.hash.slice(1))?.scrollIntoView();
  addEventListener("pagehide", () =>
    keep("scrolled", [...others().slice(-10), { address: location.href, top: scrollY }]),
  );
}
