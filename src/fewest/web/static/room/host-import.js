/** Imports a class list, after showing how it will be read. */

import { request } from "../api.js";
import { byId, counted, el, redraw } from "../dom.js";
import { attempt, feed } from "./page.js";
import { button, name, ranking } from "./parts.js";

const TYPING_MS = 400;

const dialog = /** @type {HTMLDialogElement} */ (byId("import"));
const file = /** @type {HTMLInputElement} */ (byId("list-file"));
const text = /** @type {HTMLTextAreaElement} */ (byId("list-text"));
const go = /** @type {HTMLButtonElement} */ (byId("do-import"));

/** @type {Blob | null} */
let list = null;
let timer = 0;

/** @param {Blob | null} chosen */
async function preview(chosen) {
  list = chosen;
  go.disabled = true;
  go.textContent = "Add them";
  redraw(byId("preview"));
  const isRead = await attempt(async () => {
    /** @type {{players: {name: string, team: string | null}[], notes: string[]} | null} */
    const roster = chosen && (await request(`${feed.path}/roster?preview=true`, chosen));
    if (!roster || list !== chosen) return;
    const rows = roster.players.map((one, place) => ({
      cells: [place + 1, name(one.name), name(one.team ?? "")],
    }));
    const notes = roster.notes.map((note) => el("li", {}, note));
    const scrolling = { class: "scrolling", tabindex: 0, role: "group", "aria-label": "Preview" };
    redraw(
      byId("preview"),
      el("ul", { class: "aside" }, notes, el("li", {}, "A name that the room has is kept once.")),
      el("div", scrolling, ranking("The list as read", ["#", "Name", "Team"], rows)),
    );
    go.textContent = `Add ${counted(rows.length, "person", "people")}`;
    go.disabled = false;
  });
  if (isRead || list !== chosen) return;
  redraw(
    byId("preview"),
    button("read-again", "Try again", () => preview(chosen)),
  );
}

byId("open-import").addEventListener("click", () => dialog.showModal());
byId("cancel-import").addEventListener("click", () => dialog.close());
file.addEventListener("change", () => {
  text.value = "";
  preview(file.files?.[0] ?? null);
});
text.addEventListener("input", () => {
  file.value = "";
  go.disabled = true;
  clearTimeout(timer);
  timer = setTimeout(() => preview(text.value.trim() ? new Blob([text.value]) : null), TYPING_MS);
});
go.addEventListener("click", async () => {
  if (!(await attempt(() => request(`${feed.path}/roster`, list ?? new Blob())))) return;
  dialog.close();
  file.value = text.value = "";
  preview(null);
});
