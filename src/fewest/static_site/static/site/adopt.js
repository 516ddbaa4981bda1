/** Makes this document the page that Python wrote. None of the page's scripts has run yet. */

import { loadingLine } from "./loading.js";

/** @param {string} html It comes from the site's own templates, which escape all that they show. */
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/** @param {Element} link */
const target = (link) => new URL(link.getAttribute("href") ?? "", location.href).href;

/** @param {Document} page */
async function adoptLinks(page) {
  for (const link of document.querySelectorAll("link[data-run]")) link.remove();
  const known = new Set([...document.querySelectorAll("link")].map(target));
  const links = [...page.querySelectorAll("link")].filter((link) => !known.has(target(link)));
  const loads = links
    .filter((link) => link.rel === "stylesheet")
    .map((link) => new Promise((done) => (link.onload = link.onerror = done)));
  document.head.append(...links);
  await Promise.all(loads);
}

/** @param {string} html */
export async function adopt(html) {
  const page = parse(html);
  const { worn } = page.documentElement.dataset;
  if (worn !== undefined) document.documentElement.dataset.worn = worn;
  else if (!page.getElementById("worn")) delete document.documentElement.dataset.worn;
  await adoptLinks(page);
  page.querySelector("noscript")?.remove();
  const notices = document.querySelectorAll("#old-browser, #missing-files");
  page.getElementById("old-browser")?.replaceWith(...notices);
  document.title = page.title;
  document.body.dataset.game = page.body.dataset.game;
  document.body.replaceChildren(...page.body.childNodes, loadingLine);
}
