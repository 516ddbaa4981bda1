/**
 * Sends typing to the board, wherever the focus is.
 * @param {(key: string) => boolean} press
 */
export function routeKeys(press) {
  // Enter works a control that was reached with Tab. After a click or typing, it submits the move.
  let tabbing = false;
  addEventListener("pointerdown", () => (tabbing = false));
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Tab") tabbing = true;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // The chat's dialog covers nothing while it stands beside the board.
    if (target.closest("textarea, select, dialog:not(.with-side #side)")) return;
    // A tick box takes only the space bar.
    if (target instanceof HTMLInputElement && (target.type !== "checkbox" || event.key === " "))
      return;
    if (event.key === "Enter") {
      if (target.closest("#panel") || (tabbing && target.closest("button, a, summary"))) return;
    }
    if (press(event.key.length === 1 ? event.key.toLowerCase() : event.key)) {
      tabbing = false;
      event.preventDefault();
    }
  });
}
