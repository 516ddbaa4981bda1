/** What the static site adds to the home page: today's and the unfinished games, and any trouble with storage. */

import { LANGUAGE } from "/static/messages.js";
import { byId, el } from "/static/dom.js";
import { showTimes } from "/static/unfinished.js";
import { parse } from "./adopt.js";
import { engine } from "./engine.js";
import { lastSummary } from "./summary.js";

const lead = /** @type {Element} */ (document.querySelector(".lead"));
const unplayed = byId("daily");
let shown = "";

function showGames() {
  const { unfinished = "", daily = "", language } = lastSummary() ?? { language: LANGUAGE };
  if (daily + unfinished === shown || language !== LANGUAGE) return;
  shown = daily + unfinished;
  const row = parse(daily).getElementById("daily");
  // The summary may be from an earlier day.
  const isCurrent = row && (row.dataset.day ?? "") >= new Date().toISOString().slice(0, 10);
  const wanted = isCurrent ? row : unplayed;
  // Replacing a button between a press and its release would lose the tap.
  if (wanted.textContent !== byId("daily").textContent) byId("daily").replaceWith(wanted);
  document.querySelector(".unfinished")?.remove();
  byId("daily").after(...parse(unfinished).body.children);
  showTimes();
}

showGames();
for (const type of ["summary", "storage", "pageshow"]) addEventListener(type, showGames);

const askForSummary = () => engine.ask({ kind: "summary" }, undefined, true);
addEventListener("pageshow", ({ persisted }) => persisted && askForSummary());

const { data } = await askForSummary();
if (data?.error) lead.after(el("p", { class: "warning unusable", role: "alert" }, data.error));
