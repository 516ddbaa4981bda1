/** Keeps the result's panel off the secret that the end of a game reveals. */

import { byId } from "../dom.js";

/** Call it once the board and the panel are drawn. A board marks its secret with `data-reveal`. */
export function uncoverSecret() {
  const [panel, secret] = [byId("panel"), byId("board").querySelector("[data-reveal]")];
  panel.classList.remove("in-flow");
  if (!secret || !panel.firstChild || byId("board").hidden) return;
  const statusLine = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  function isInSight() {
    const { top = 0, bottom = 0 } = secret?.getBoundingClientRect() ?? {};
    const floor = Math.min(panel.getBoundingClientRect().top, innerHeight);
    return top >= Math.min(statusLine, scrollY) - 1 && bottom <= floor;
  }
  if (!isInSight()) secret.scrollIntoView({ block: "start" });
  // On a screen too short for both, the panel stops floating and waits below the board.
  if (!isInSight()) panel.classList.add("in-flow");
}
