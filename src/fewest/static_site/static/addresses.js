/**
 * Where the static site's pages are. Each page is a folder. A host has no folder for each table or
 * puzzle, so their ids go in the query, and a challenge goes after the "#". `addresses.py` does the
 * same.
 */

import { LANGUAGE } from "/static/messages.js";
import { ROOT } from "./site/root.js";

/** Where this language's pages are. */
export const PAGES_ROOT = LANGUAGE === "en" ? ROOT : `${ROOT}${LANGUAGE}/`;

/** @param {string} page A page as the server names it. Anything else is left as it is. */
export function addressOf(page) {
  const [, path, query = "", hash = ""] = page.match(/^\/([^?#]*)(?:\?([^#]*))?(#.*)?$/s) ?? [];
  if (path === undefined) return page;
  const parts = path.split("/").filter(Boolean);
  const id = ["tables", "puzzles"].includes(parts[0]) ? parts.splice(1, 1) : [];
  const search = [...id.map((one) => `id=${one}`), query].filter(Boolean).join("&");
  const end = parts[0] === "challenges" && parts[1] ? `#${parts.pop()}` : hash;
  return PAGES_ROOT + parts.map((part) => `${part}/`).join("") + (search && `?${search}`) + end;
}

/** The path of this page, as the server names it. */
export function currentPath() {
  const path = location.pathname.slice(PAGES_ROOT.length).replace(/index\.html$/, "");
  const parts = path.split("/").filter(Boolean);
  if (["tables", "puzzles"].includes(parts[0]) && parts[1] !== "daily")
    parts.splice(1, 0, encodeURIComponent(new URLSearchParams(location.search).get("id") ?? ""));
  if (parts[0] === "challenges") parts.push(location.hash.match(/[\w-]+/)?.[0] ?? "-");
  return `/${parts.join("/")}`;
}
