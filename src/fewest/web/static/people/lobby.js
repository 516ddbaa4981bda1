/** The open tables on the home page. */

import { request } from "../api.js";
import { byId, counted, el, redraw } from "../dom.js";

const REFRESH_MS = 4000;

/** @param {{id: string, game: string, title: string, host: string, terms: string[], open: number}} table */
function offer({ id, game, title, host, terms, open }) {
  return el(
    "li",
    { "data-game": game },
    el(
      "a",
      { class: "table-link", href: `/tables/${id}`, "data-key": id },
      el("b", {}, title, " with ", el("bdi", {}, host)),
      el("span", { class: "stamp" }, counted(open, "free seat")),
      el("span", { class: "aside" }, terms.join(" · ")),
    ),
  );
}

let shown = "[]";

async function refresh() {
  const tables = document.hidden ? null : await request("/api/lobby").catch(() => null);
  if (tables && shown !== JSON.stringify(tables)) {
    shown = JSON.stringify(tables);
    byId("lobby").hidden = tables.length === 0;
    redraw(byId("open-tables"), tables.map(offer));
  }
  setTimeout(refresh, REFRESH_MS);
}

refresh();
