/** A player's own page: the nickname, other devices, and deleting it all. */

import { explain, goBy, request } from "../api.js";
import { byId, el, redraw } from "../dom.js";
import { confirmed } from "./asking.js";
import { linkToCopy, qrCode } from "./sharing.js";

/**
 * @param {string} id The control, which a visitor with no games does not have.
 * @param {string} type
 * @param {(control: HTMLElement) => Promise<unknown>} act
 */
function on(id, type, act) {
  const control = document.getElementById(id);
  control?.addEventListener(type, (event) => {
    event.preventDefault();
    const warning = /** @type {Element} */ (control.closest("section")?.querySelector(".warning"));
    warning.textContent = "";
    act(control).catch((error) => (warning.textContent = explain(error)));
  });
}

on("nickname", "submit", async (form) => {
  await goBy(form.querySelector("input")?.value ?? "");
  location.reload();
});

on("make-link", "click", async () => {
  const link = await request("/api/me/link", {});
  redraw(byId("private-link"), el("div", { class: "invitation" }, qrCode(link), linkToCopy(link)));
});

on("erase", "click", async () => {
  const consequence =
    "Your nickname, games and messages go for good. Unfinished matches are resigned.";
  if (!(await confirmed("Delete all your data?", consequence, "Delete"))) return;
  await request("/api/me", undefined, "DELETE");
  location.reload();
});

// The key is spent on a click, not on arrival, so that a link preview cannot use it up.
on("take-over", "click", async () => {
  await request("/api/devices", { key: location.hash.slice(1) });
  location.replace("/me");
});

const showArrival = () => (byId("arrival").hidden = location.hash.length < 2);
addEventListener("hashchange", showArrival);
showArrival();

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
}
