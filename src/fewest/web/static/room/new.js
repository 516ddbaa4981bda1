/** Opens a room, and goes to its host's page. */

import { reportingTo, requestAsPlayer } from "../api.js";
import { byId } from "../dom.js";
import { keep } from "../people/stored-lists.js";

const form = /** @type {HTMLFormElement} */ (byId("new-room"));

addEventListener("pageshow", () => (form.ariaBusy = null));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const { name: title, kind, language } = Object.fromEntries(new FormData(form));
  const isOpened = await reportingTo(byId("warning"), async () => {
    const room = await requestAsPlayer("/api/rooms", { title, kind, language: language || null });
    keep(`host-${room.id}`, [room.host_key]);
    location.assign(`/rooms/${room.id}/host`);
  });
  if (!isOpened) form.ariaBusy = null;
});
