/** A player's own page: the nickname, other devices, signing out, and deleting it all. */

import { Refused, reportingTo, request, setNickname } from "../api.js";
import { byId, redraw } from "../dom.js";
import { tr } from "../messages.js";
import { confirmed } from "./confirm.js";
import { invitation } from "./sharing.js";

/**
 * @param {string} id The control's id. A visitor with no games lacks some controls.
 * @param {string} type
 * @param {(control: HTMLElement) => Promise<unknown>} act
 */
function on(id, type, act) {
  const control = document.getElementById(id);
  control?.addEventListener(type, (event) => {
    event.preventDefault();
    const warning = /** @type {Element} */ (control.closest("section")?.querySelector(".warning"));
    reportingTo(warning, () => act(control));
  });
}

on("nickname", "submit", async (form) => {
  await setNickname(form.querySelector("input")?.value ?? "");
  location.reload();
});

on("make-link", "click", async () => {
  const link = await request("/api/me/link", {});
  redraw(byId("private-link"), invitation(link));
});

/** Leaves nothing of this player, such as a room's host key, for the next person at this device. */
function forgetPlayer() {
  try {
    localStorage.clear();
    sessionStorage.clear();
  } catch {
    // A browser that blocks storage has kept nothing.
  }
  location.replace("/me");
}

/** @param {unknown} error */
function unlessSignedOut(error) {
  if (!(error instanceof Refused && error.status === 401)) throw error;
}

/** @param {number} devices How many are signed in as this player. */
function agreesToSignOut(devices) {
  if (devices > 1) {
    const consequence = tr(
      "You are signed in on another device too. If you still have it, your games are safe " +
        "there, and a private link from it can bring them back here.",
    );
    return confirmed(tr("Sign out on this device?"), consequence, tr("Sign out"), "primary");
  }
  const consequence = tr(
    "If you sign out, you cannot get back to your games, points or rooms. To keep them, cancel, " +
      "make a private link, and open it on your own device first.",
  );
  return confirmed(tr("This device is your only way in"), consequence, tr("Sign out anyway"));
}

on("sign-out", "click", async () => {
  // Another tab may have signed out already.
  const devices = await request("/api/devices").catch(unlessSignedOut);
  if (devices && !(await agreesToSignOut(devices.count))) return;
  await request("/api/devices/current", undefined, "DELETE").catch(unlessSignedOut);
  forgetPlayer();
});

on("erase", "click", async () => {
  const consequence = tr(
    "Your nickname, games and messages go for good. Unfinished matches are resigned.",
  );
  if (!(await confirmed(tr("Delete all your data?"), consequence, tr("Delete")))) return;
  await request("/api/me", undefined, "DELETE");
  forgetPlayer();
});

// The key is spent on a click, not on arrival, so that a link preview cannot use it up.
on("take-over", "click", async () => {
  await request("/api/devices", { key: location.hash.slice(1) });
  location.replace("/me");
});

const showArrival = () => (byId("arrival").hidden = location.hash.length < 2);
addEventListener("hashchange", showArrival);
showArrival();
