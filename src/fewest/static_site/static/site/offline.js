/** Has the whole site saved for use with no network, and says how that stands. */

import { ROOT } from "./root.js";

const STATES = {
  saving: "Saving Fewest on this device, so that it works with no network…",
  saved: "Fewest is saved on this device, and works with no network.",
  failed: "Fewest is not saved for use with no network. It will try again on your next visit.",
  impossible: "This browser will not save Fewest from this address, so it needs a network.",
};

/** @param {keyof typeof STATES} state */
function show(state) {
  const line = document.getElementById("offline-state");
  if (!line) return;
  line.textContent = STATES[state];
  line.dataset.state = state;
}

/** @param {Promise<unknown>} turn The download waits for this, since Python's own comes first. */
export async function saveForOffline(turn) {
  try {
    const workers = navigator.serviceWorker;
    if (!workers) return show("impossible");
    const known = await workers.getRegistration(ROOT);
    show(known?.active && new URL(known.scope).pathname === ROOT ? "saved" : "saving");
    await turn;
    const registration = await workers.register(`${ROOT}service-worker.js`);
    if (registration.active) return show("saved");
    const worker = registration.installing ?? registration.waiting;
    if (!worker) return show("failed");
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") show("saved");
      if (worker.state === "redundant" && !registration.active) show("failed");
    });
  } catch (error) {
    const isBlocked = ["SecurityError", "NotSupportedError"].includes(Object(error).name);
    if (!document.querySelector("[data-state=saved]")) show(isBlocked ? "impossible" : "failed");
  }
}
