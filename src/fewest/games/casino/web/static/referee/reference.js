/** The reference page. Its address names what is shown: #heap-sort, or #heap-sort/stable. */

import { byId } from "/static/dom.js";
import { showEvidence } from "./evidence-dialog.js";
import { watch } from "./sort-player.js";

const pairingTable = /** @type {HTMLTableElement} */ (byId("pairing-table"));
const squares = [...pairingTable.tBodies[0].rows].map((row) => [...row.querySelectorAll("a")]);

/** @type {Record<string, [rows: number, columns: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {boolean} arriving */
function follow(arriving) {
  const [algorithm, special] = location.hash.slice(1).toLowerCase().split("/");
  if (arriving || !special) watch(algorithm);
  if (!special) return document.querySelector("dialog")?.close();
  const opened = location.hash;
  showEvidence(algorithm, special).addEventListener("close", () => {
    if (location.hash === opened)
      history.replaceState(null, "", location.pathname + location.search);
  });
}

/**
 * The table is one stop for Tab, and the arrow keys move within it.
 * @param {EventTarget | null} square
 */
function makeTabStop(square) {
  for (const each of squares.flat()) each.tabIndex = each === square ? 0 : -1;
}

pairingTable.addEventListener("focusin", ({ target }) => makeTabStop(target));
pairingTable.addEventListener("keydown", (event) => {
  if (!(event.key in ARROWS) || event.altKey) return;
  const square = /** @type {HTMLAnchorElement} */ (event.target);
  const row = squares.findIndex((each) => each.includes(square));
  const [down, across] = ARROWS[event.key];
  squares[row + down]?.[squares[row].indexOf(square) + across]?.focus();
  event.preventDefault();
});
pairingTable.addEventListener("click", (event) => {
  const square = /** @type {Element} */ (event.target).closest("a");
  if (!square || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  history.replaceState(null, "", square.hash);
  follow(false);
});
addEventListener("hashchange", () => follow(false));

makeTabStop(squares[0][0]);
follow(true);
