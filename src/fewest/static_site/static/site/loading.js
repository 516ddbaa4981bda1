/** Shows how far Python has loaded, while the page is waiting for it. */

import { tr } from "/static/messages.js";
import { el } from "/static/dom.js";

// Python is often running already, and then the line must not flash.
const DELAY_MS = 200;
// The rest of the bar stands for starting Python, which cannot be measured.
const DOWNLOAD_SHARE = 0.85;

const bar = /** @type {HTMLProgressElement} */ (el("progress", { "aria-label": tr("Loading") }));
const words = el("span", { role: "status" });
export const loadingLine = el("aside", {
  id: "loading",
  class: "callout",
  "aria-label": tr("Engine"),
});
loadingLine.append(words, bar);
loadingLine.hidden = true;
document.body.append(loadingLine);

let timer = 0;

/** @param {number | null} downloaded From 0 to 1, or null when nothing waits. */
export function showLoading(downloaded) {
  if (downloaded === null) {
    clearTimeout(timer);
    [timer, loadingLine.hidden] = [0, true];
    return;
  }
  timer ||= setTimeout(() => (loadingLine.hidden = false), DELAY_MS);
  bar.value = downloaded * DOWNLOAD_SHARE;
  const text = downloaded < 1 ? tr("Loading the engine…") : tr("Starting the engine…");
  if (words.textContent !== text) words.textContent = text;
}
