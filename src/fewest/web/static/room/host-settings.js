/** The room's settings, the host's private link, the log, and deleting it all. */

import { request } from "../api.js";
import { byId, el, redraw } from "../dom.js";
import { LOCALE, tr, trParts, trc } from "../messages.js";
import { confirmed } from "../people/confirm.js";
import { keep, recall } from "../people/stored-lists.js";
import { invitation } from "../people/sharing.js";
import { listed } from "../table/frames.js";
import { showCards } from "./host-cards.js";
import { ask, attempt, current, feed, id, onRoom, onSubmit } from "./page.js";
import { line, name, refresh } from "./parts.js";

/** @import { Api } from "../table/types.js" */
/** @import { Room } from "./types.js" */

/** @type {Record<string, string>} */
const DEEDS = {
  admit: trc("log", "Let in"),
  withdraw: trc("log", "Withdrew"),
  leave: trc("log", "Left"),
  remove: trc("log", "Removed"),
  ban: trc("log", "Banned"),
  restore: trc("log", "Restored"),
  warn: trc("log", "Warned"),
  disqualify: trc("log", "Disqualified"),
  release: trc("log", "Freed the name"),
  allow: trc("log", "Moved to a new phone"),
  deny: trc("log", "Refused a new phone"),
  rename: trc("log", "Renamed"),
  teams: trc("log", "Dealt teams"),
  begin: trc("log", "Began"),
  end: trc("log", "Ended"),
  result: trc("log", "Entered a result"),
  correct: trc("log", "Corrected a result"),
  "no-show": trc("log", "No-show"),
  replay: trc("log", "Ordered a replay"),
  "prize handed": trc("log", "Handed over a prize"),
  "prize open": trc("log", "Took back a handover"),
  "prize cancelled": trc("log", "Cancelled an order"),
  "new host link": trc("log", "Made a new private link"),
  "operator link": trc("log", "The server’s operator made a new private link"),
  codes: trc("log", "Made cards"),
  "new code": trc("log", "Replaced the code"),
};
const clock = new Intl.DateTimeFormat(LOCALE, { dateStyle: "short", timeStyle: "short" });
const title = /** @type {HTMLInputElement} */ (byId("room-name"));
const form = onSubmit("settings", saveTitle);
/** Whether the name field holds typing that the server has not taken. No update may replace it. */
let isTitleUnsaved = false;

async function saveTitle() {
  const typed = title.value;
  if (!isTitleUnsaved) return;
  const isSaved = await ask("", { title: typed }, "PATCH");
  if (isSaved && title.value === typed) isTitleUnsaved = false;
  byId("save-name").hidden = isSaved;
}

/** @param {Room} room */
function showSettings(room) {
  for (const control of form.querySelectorAll("[name]")) {
    const field = /** @type {HTMLInputElement} */ (control);
    if (field.type === "checkbox") field.checked = Reflect.get(room, field.name);
    else if (!(field === title && isTitleUnsaved))
      field.value = Reflect.get(room, field.name) ?? "";
  }
}

/** @param {Room} room */
function showRecords({ log, talk }) {
  const deeds = log.map(({ at, deed, names, detail }) =>
    line(
      names.length
        ? trParts("{name}: {text}", { name: DEEDS[deed] ?? deed, text: name(listed(names)) })
        : (DEEDS[deed] ?? deed),
      [clock.format(1000 * at), ...(detail ? [" · ", name(detail)] : [])],
    ),
  );
  refresh(byId("log"), deeds, log.length === 0 && el("li", { class: "aside" }, tr("Nothing yet.")));
  const said = Object.entries(talk).flatMap(([team, notes]) =>
    notes.map((note) => line(name(note.text), [name(note.name), " · ", name(team)])),
  );
  byId("talk").hidden = said.length === 0;
  const list = { class: "lines log", tabindex: 0, "aria-label": tr("The teams’ messages") };
  refresh(byId("talk"), el("h2", {}, tr("Team chat")), el("ul", list, said));
}

/** @typedef {(link: Api["Link"]) => void} LinkUse */

/** @type {LinkUse} */
function showLink(link) {
  redraw(byId("host-link"), invitation(link));
  byId("show-link").hidden = true;
}

/**
 * @param {LinkUse} use
 * @param {string} [key] Without one, a new link is made.
 */
function fetchLink(use, key) {
  return attempt(async () => {
    const link = await request(`${feed.path}/host-link`, key ? { key } : undefined, "POST");
    keep(`host-${id}`, [new URL(link.link).hash.slice(1)]);
    use(link);
  });
}

onRoom(showSettings);
onRoom(showRecords);
title.addEventListener("input", () => (isTitleUnsaved = true));
form.addEventListener("change", async ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (field === title) return saveTitle();
  const value = field.type === "checkbox" ? field.checked : field.value || null;
  if (!(await ask("", { [field.name]: value }, "PATCH"))) showSettings(current());
});

/** @param {LinkUse} use */
async function renewLink(use) {
  const consequence = tr("The old link stops working, and only this browser stays a host.");
  if (await confirmed(tr("Make a new link?"), consequence, tr("Make it"))) fetchLink(use);
}

/**
 * The server keeps only the key's hash, so a browser that has lost the key needs a new one.
 * @param {LinkUse} use
 */
function withLink(use) {
  const [key] = recall(`host-${id}`);
  return key ? fetchLink(use, key) : renewLink(use);
}

byId("new-link").addEventListener("click", () => renewLink(showLink));
byId("show-link").addEventListener("click", () => withLink(showLink));
byId("host-card").addEventListener("click", () =>
  withLink((link) => showCards([{ name: tr("The host’s card"), link }])),
);
byId("delete").addEventListener("click", async () => {
  const consequence = tr(
    "Every name, game, assignment, mark, message and result in it goes for good.",
  );
  if (!(await confirmed(tr("Delete the room?"), consequence, tr("Delete it")))) return;
  feed.disconnect();
  if (await attempt(() => request(feed.path, undefined, "DELETE"))) location.assign("/host");
  else feed.open();
});
