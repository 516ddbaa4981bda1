/** Starts every page of the static site: has it filled in if need be, and runs its scripts. */

import { tr } from "/static/messages.js";
import { currentPath } from "/static/addresses.js";
import { byId, el, linkButton, redraw } from "/static/dom.js";
import { adopt } from "./adopt.js";
import { engine } from "./engine.js";
import { saveForOffline } from "./offline.js";
import { previewOfTable } from "./preview.js";
import { restoreScrolling } from "./scrolling.js";
import { lastSummary } from "./summary.js";

const { empty, query = "" } = byId("start").dataset;
const given = new URLSearchParams(location.search);
const needsFilling = empty !== undefined || query.split(" ").some((name) => given.has(name));

/** @param {string} reason */
function showFailure(reason) {
  const again = el(
    "button",
    { class: "button primary", onclick: () => location.reload() },
    tr("Reload"),
  );
  const main = el("main", { id: "failure" });
  redraw(
    main,
    el("h1", { role: "alert" }, reason),
    el("div", { class: "choices" }, again, linkButton("/", tr("Back to the games"))),
  );
  document.querySelector("main")?.replaceWith(main);
  document.getElementById("missing-files")?.remove();
}

/** @returns {Promise<boolean>} Whether the page can now run. */
async function fillIn() {
  const preview = await previewOfTable();
  if (preview) {
    await adopt(preview.html);
    byId("table").dataset.first = JSON.stringify(preview.table);
    return true;
  }
  const { data } = await engine.ask({ kind: "page", path: currentPath() + location.search });
  if (data.error) {
    showFailure(data.error);
    return false;
  }
  if (data.address) history.replaceState(history.state, "", data.address);
  await adopt(data.html);
  restoreScrolling();
  return true;
}

async function runScripts() {
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (
    document.querySelectorAll("[data-run]")
  );
  try {
    await Promise.all([...links].map((link) => import(link.href)));
  } catch (error) {
    showFailure(tr("Part of this page could not be loaded. Check your connection, and try again."));
    throw error;
  }
}

/** The service worker sends a reader to the English page when it cannot get their own. */
function warnOfUnsavedLanguage() {
  const words = tr("Your language is not saved on this device yet, so it needs a network.");
  document
    .querySelector("main")
    ?.before(el("p", { class: "warning unusable", role: "alert" }, words));
  const address = new URL(location.href);
  address.searchParams.delete("unsaved-language");
  history.replaceState(history.state, "", address);
}

const greet = () => engine.ask({ kind: "hello" }, undefined, true);

// The Back button may bring the page back as it was left, which may no longer be right.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  const looksOld = document.documentElement.dataset.worn !== (lastSummary()?.worn.join(" ") ?? "");
  if (needsFilling || engine.wasInterrupted || looksOld) location.reload();
  else greet();
});

// Python starts at once on every page, so that it is ready sooner when it is wanted.
const started = greet();
const canRun = !needsFilling || (await fillIn());
saveForOffline(started);
if (given.has("unsaved-language")) warnOfUnsavedLanguage();
if (canRun) await runScripts();
