/** Builds elements. Strings only ever become text nodes, so nobody's text can become markup. */

import { addressOf } from "./addresses.js";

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

/**
 * @param {string} key Says what the button acts on, so that it keeps the focus through a redraw.
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(key, label, onclick, look = "", attributes = {}) {
  const usual = { class: classes("button", look), "data-key": key, onclick };
  return el("button", { ...usual, ...attributes }, label);
}

/**
 * @param {string} page
 * @param {string} label
 * @param {Attributes} attributes
 */
export const linkButton = (page, label, look = "", attributes = {}) =>
  el("a", { class: classes("button", look), href: addressOf(page), ...attributes }, label);

/** @param {Child[]} words A remark in smaller type. */
export const aside = (...words) => el("p", { class: "aside" }, ...words);

/**
 * @param {"ol" | "ul"} tag
 * @param {Attributes} attributes
 * @param {Child[]} contents Each becomes one item.
 */
export function list(tag, attributes, contents) {
  const items = contents.map((content) => el("li", {}, content));
  return el(tag, attributes, items);
}

/**
 * @param {Child} picture
 * @param {Child} caption
 * @param {Attributes} attributes
 */
export const captioned = (picture, caption, attributes = {}) =>
  el("figure", attributes, picture, el("figcaption", {}, caption));

/**
 * @param {string} summary
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const disclosure = (summary, attributes, ...children) =>
  el("details", attributes, el("summary", {}, summary), ...children);

/**
 * Opens a modal dialog, which leaves the page when it is closed.
 * @param {string} className
 * @param {string} titleId The id of the heading among the children.
 * @param {Child[]} children
 */
export function openDialog(className, titleId, ...children) {
  const dialog = el("dialog", { class: className, "aria-labelledby": titleId }, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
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
