/** My games on the static site: exporting, importing and deleting, and how safe the storage is. */

import { tr } from "/static/messages.js";
import { reportingTo, request } from "/static/api.js";
import { byId, el } from "/static/dom.js";
import { confirmed } from "/static/people/confirm.js";
import { askForLastingStorage, isStorageLasting } from "./lasting-storage.js";
import { ROOT } from "./root.js";

const fileField = /** @type {HTMLInputElement} */ (byId("import"));
let isBusy = false;

/** @param {() => Promise<unknown>} work */
async function attempt(work) {
  if (isBusy) return;
  isBusy = true;
  byId("data-news").textContent = "";
  if (!(await reportingTo(byId("data-warning"), work))) byId("data-news").textContent = "";
  isBusy = false;
}

/** @param {string} news It is shown after the reload. */
function reloadWith(news) {
  history.replaceState({ news }, "");
  location.reload();
}

async function exportData() {
  byId("data-news").textContent = tr("Gathering your games…");
  const text = await request("/api/me/export");
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const download = `fewest-${new Date().toLocaleDateString("sv")}.json`;
  el("a", { href, download }).click();
  byId("data-news").textContent = tr("Look for {file} among your downloads.", { file: download });
}

/** @param {File} file */
async function importData(file) {
  const most = Number(fileField.dataset.mostBytes);
  // Reading a larger file, such as a video chosen by mistake, could use up a phone's memory.
  if (file.size > most)
    throw new Error(tr("A file to import has at most {most} MB.", { most: most / 2 ** 20 }));
  byId("data-news").textContent = tr("Checking the file…");
  reloadWith(await request("/api/me/import", file));
}

async function eraseData() {
  const consequence = tr(
    "Your games, progress, points and goodies go for good, unless you exported them.",
  );
  if (!(await confirmed(tr("Delete all your data?"), consequence, tr("Delete")))) return;
  await request("/api/me", undefined, "DELETE");
  // Other sites may share this origin's storage, and another copy of Fewest may be among them.
  for (const key of Object.keys(localStorage)) {
    const isOfAnotherCopy = key.includes(":/") && !key.endsWith(`:${ROOT}`);
    if (key.startsWith("fewest:") && !isOfAnotherCopy) localStorage.removeItem(key);
  }
  reloadWith(tr("Everything has been deleted."));
}

async function showLasting(hasAsked = false) {
  const isLasting = await isStorageLasting();
  const risk = hasAsked
    ? tr("This browser did not agree, and may clear your data if the device runs short of room.")
    : tr("This browser may clear your data if the device runs short of room.");
  byId("lasting-state").textContent = isLasting
    ? tr("This browser has agreed to keep your data.")
    : risk;
  byId("make-lasting").hidden = isLasting || !navigator.storage;
}

byId("export").addEventListener("click", ({ detail }) => detail < 2 && attempt(exportData));
byId("erase").addEventListener("click", () => attempt(eraseData));
fileField.addEventListener("change", async () => {
  const [file] = fileField.files ?? [];
  if (file) await attempt(() => importData(file));
  fileField.value = ""; // The same file can then be chosen again.
});
byId("make-lasting").addEventListener("click", async () => {
  await askForLastingStorage();
  showLasting(true);
});

const news = history.state?.news;
if (news) {
  history.replaceState(null, "");
  byId("data-news").textContent = news;
  byId("data-news").scrollIntoView({ block: "center" });
}
showLasting();
