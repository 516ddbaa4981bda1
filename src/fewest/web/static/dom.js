/** Builds elements. Strings only ever become text nodes, so nobody's text can become markup. */

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} node
 * @param {Attributes} attributes `onclick` adds a listener, and `--name` sets a CSS variable.
 * @param {Child[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else if (value !== false || name.startsWith("aria-")) node.setAttribute(name, String(value));
  }
  node.append(...nodes(children));
  return node;
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flat().flatMap((child) => {
    if (child === null || child === undefined || child === false) return [];
    return [typeof child === "number" ? String(child) : child];
  });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A picture from the page's sprite sheet.
 * @param {string} name
 * @param {string} className
 * @param {Attributes} attributes
 */
export function piece(name, className = "peg", attributes = {}) {
  const picture = svg("use", { href: `#${name}` });
  return svg("svg", { class: className, "aria-hidden": true, ...attributes }, picture);
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * Replaces a region's content. The focus stays on the control that has the same `data-key`.
 * @param {HTMLElement} region
 * @param {Child[]} children
 */
export function redraw(region, ...children) {
  const focused = document.activeElement;
  const key = region.contains(focused) ? focused?.getAttribute("data-key") : null;
  region.replaceChildren(...nodes(children));
  if (!key) return;
  const same = region.querySelector(`[data-key="${CSS.escape(key)}"]`);
  const nextFocus = same instanceof HTMLElement ? same : region.closest("[tabindex]");
  if (nextFocus instanceof HTMLElement) nextFocus.focus({ preventScroll: true });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {number} number
 * @param {string} one
 */
export function counted(number, one, many = `${one}s`) {
  return `${String(number).replace("-", "−")} ${Math.abs(number) === 1 ? one : many}`;
}
