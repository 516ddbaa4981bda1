/** Dragging with a finger or a mouse. Everything that can be dragged can also be tapped. */

const THRESHOLD_PX = 8;

/**
 * A copy of the node that floats over the page, where the node is now.
 * @param {HTMLElement} node
 */
export function ghostOf(node, box = node.getBoundingClientRect()) {
  const ghost = /** @type {HTMLElement} */ (node.cloneNode(true));
  ghost.classList.add("ghost");
  // It is only a picture: neither a screen reader nor the Tab key should find it.
  ghost.setAttribute("aria-hidden", "true");
  ghost.tabIndex = -1;
  ghost.removeAttribute("data-key");
  ghost.style.setProperty("--size", `${box.width}px`);
  Object.assign(ghost.style, { left: `${box.left}px`, top: `${box.top}px`, transition: "none" });
  document.body.append(ghost);
  return ghost;
}

/**
 * @template {HTMLElement} Dragged
 * @param {Dragged} node
 * @param {(target: string | null, at: PointerEvent) => void} drop Gets the `data-drop` under the pointer.
 */
export function draggable(node, drop) {
  node.classList.add("draggable");
  node.addEventListener("pointerdown", (start) => {
    if (!start.isPrimary || start.button !== 0) return;
    /** @type {HTMLElement | null} */
    let ghost = null;
    const listening = new AbortController();
    const { signal } = listening;

    /** @param {PointerEvent} event */
    function follow(event) {
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (!ghost && (Math.hypot(x, y) < THRESHOLD_PX || !node.isConnected)) return;
      ghost ??= ghostOf(node);
      ghost.style.transform = `translate(${x}px, ${y}px)`;
    }

    /** @param {PointerEvent} event */
    function release(event) {
      listening.abort();
      ghost?.remove();
      if (!ghost || event.type === "pointercancel") return;
      const under = document.elementFromPoint(event.clientX, event.clientY);
      // A tap that moved slightly is no drag. The click that follows handles it.
      if (node.contains(under)) return;
      drop(under?.closest("[data-drop]")?.getAttribute("data-drop") ?? null, event);
    }

    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  });
  return node;
}
