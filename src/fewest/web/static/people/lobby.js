/** The open tables on the home page. */

import { request } from "../api.js";
import { byId, el, redraw } from "../dom.js";
import { trParts, trn } from "../messages.js";

const REFRESH_MS = 4000;

/** @param {import("../table/types.js").Api["OpenTable"]} table */
function offer({ id, game, title, host, terms, open }) {
  return el(
    "li",
    { "data-game": game },
    el(
      "a",
      { class: "table-link", href: `/tables/${id}`, "data-key": id },
      el(
        "span",
        { class: "stamped" },
        el("b", {}, trParts("{game} with {host}", { game: title, host: el("bdi", {}, host) })),
        el("span", { class: "stamp" }, trn("{count} free seat", "{count} free seats", open)),
      ),
      el("span", { class: "aside" }, terms.join(" · ")),
    ),
  );
}

/** @param {{game: string}} table A table opened through the API may be of a game with no board. */
const isPlayable = ({ game }) => document.querySelector(`form[data-game="${CSS.escape(game)}"]`);

let shown = "[]";

async function refresh() {
  const listed = document.hidden ? null : await request("/api/lobby").catch(() => null);
  const tables = listed?.filter(isPlayable);
  if (tables && shown !== JSON.stringify(tables)) {
    shown = JSON.stringify(tables);
    byId("lobby").hidden = tables.length === 0;
    redraw(byId("open-tables"), tables.map(offer));
  }
  setTimeout(refresh, REFRESH_MS);
}

refresh();
