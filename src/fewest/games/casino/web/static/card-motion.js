/** Makes cards travel from where they were to where a redraw has put them. */

import { prefersReducedMotion } from "/static/dom.js";
import { ghostOf } from "/static/boards/drag.js";

const TIMING = { duration: 420, easing: "cubic-bezier(.3, .7, .3, 1)" };

/** @param {HTMLElement} root */
function cardsIn(root) {
  const visible = [...root.querySelectorAll("[data-card]")].filter((node) => node.clientWidth);
  return visible.map((node) => ({
    node: /** @type {HTMLElement} */ (node),
    id: node.getAttribute("data-card"),
    zone: node.closest("[data-zone]")?.getAttribute("data-zone"),
    box: node.getBoundingClientRect(),
  }));
}

/**
 * The transform that lays a card at `here` over `there`.
 * @param {DOMRect} here
 * @param {DOMRect} there
 */
function over(here, there) {
  const x = there.left + there.width / 2 - here.left - here.width / 2;
  const y = there.top + there.height / 2 - here.top - here.height / 2;
  return `translate(${x}px, ${y}px) scale(${Math.min(there.width / here.width, 1.3)})`;
}

/**
 * A new card comes from the `data-spot` that its `data-from` names, and one that has gone flies
 * to the spot that its `data-to` names.
 * @param {HTMLElement} root
 * @param {() => void} draw
 */
export function withTravel(root, draw) {
  const gone = cardsIn(root);
  draw();
  if (prefersReducedMotion()) return;
  const spot = (/** @type {string | undefined} */ name) =>
    root.querySelector(`[data-spot="${name}"]`)?.getBoundingClientRect();
  /** @param {(old: (typeof gone)[0]) => boolean} matches */
  function take(matches) {
    const index = gone.findIndex(matches);
    return index < 0 ? undefined : gone.splice(index, 1)[0].box;
  }
  // Copies share an id, so cards that stayed in their zone are matched first.
  const cards = cardsIn(root).map((card) => ({
    ...card,
    from: take((old) => old.id === card.id && old.zone === card.zone),
  }));
  for (const { node, id, box, from } of cards) {
    const origin = from ?? take((old) => old.id === id) ?? spot(node.dataset.from);
    if (origin?.width) node.animate({ transform: [over(box, origin), "none"] }, TIMING);
  }
  for (const { node, box } of gone) {
    const pile = spot(node.dataset.to);
    if (!pile) continue;
    const ghost = ghostOf(node, box);
    ghost.animate({ transform: ["none", over(box, pile)], opacity: [1, 0.6] }, TIMING).onfinish =
      () => ghost.remove();
  }
}
