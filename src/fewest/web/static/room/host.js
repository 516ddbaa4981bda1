/** The host's page: takes the key from a private link, and switches between its tabs. */

import { requestAsPlayer } from "../api.js";
import { byId } from "../dom.js";
import { keep } from "../people/stored-lists.js";
import "../worksheets.js";
import "./host-assignments.js";
import { loadGradebook } from "./host-gradebook.js";
import "./host-import.js";
import "./host-people.js";
import "./host-play.js";
import "./host-prizes.js";
import { loadReport } from "./host-results.js";
import "./host-settings.js";
import "./invitation.js";
import { attempt, feed, id, onRoom } from "./page.js";

const tabs = /** @type {HTMLElement[]} */ ([...byId("tabs").children]);
let chosen = new URLSearchParams(location.search).get("tab");

/** @param {string | null} wanted */
function choose(wanted) {
  chosen = tabs.some((tab) => tab.dataset.tab === wanted) ? wanted : "people";
  for (const tab of tabs) {
    tab.ariaCurrent = tab.dataset.tab === chosen ? "page" : null;
    byId(`tab-${tab.dataset.tab}`).hidden = tab.dataset.tab !== chosen;
  }
  const address = new URL(location.href);
  address.searchParams.set("tab", String(chosen));
  history.replaceState(null, "", address.search);
  if (chosen === "results") loadReport();
  if (chosen === "gradebook") loadGradebook();
}

byId("console").addEventListener("click", ({ target }) => {
  const tab = target instanceof Element && target.closest("[data-tab]");
  if (!tab) return;
  byId("warning").textContent = "";
  choose(tab.getAttribute("data-tab"));
});

onRoom(({ hosting, event }) => {
  const isNew = hosting && byId("console").hidden;
  byId("not-host").hidden = hosting;
  byId("console").hidden = !hosting;
  if (isNew) choose(chosen ?? (event ? "play" : "people"));
});

async function start() {
  const key = location.hash.slice(1);
  // The address bar may be on the projector.
  history.replaceState(null, "", location.pathname + location.search);
  if (key && (await attempt(() => requestAsPlayer(feed.pathOf("hosts"), { key }))))
    keep(`host-${id}`, [key]);
  feed.open();
}

addEventListener("hashchange", start);
start();
