/** What the static site adds to the home page: the unfinished games, and any trouble with storage. */

import { LANGUAGE } from "/static/messages.js";
import { el } from "/static/dom.js";
import { showTimes } from "/static/unfinished.js";
import { parse } from "./adopt.js";
import { engine } from "./engine.js";
import { lastSummary } from "./summary.js";

const lead = /** @type {Element} */ (document.querySelector(".lead"));
let shown = "";

function showUnfinished() {
  const { unfinished: html = "", language } = lastSummary() ?? { language: LANGUAGE };
  if (html === shown || language !== LANGUAGE) return;
  shown = html;
  document.querySelector(".unfinished")?.remove();
  lead.after(...parse(html).body.children);
  showTimes();
}

showUnfinished();
for (const type of ["summary", "storage", "pageshow"]) addEventListener(type, showUnfinished);

const askForSummary = () => engine.ask({ kind: "summary" }, undefined, true);
addEventListener("pageshow", ({ persisted }) => persisted && askForSummary());

const { data } = await askForSummary();
if (data?.error) lead.after(el("p", { class: "warning unusable", role: "alert" }, data.error));
