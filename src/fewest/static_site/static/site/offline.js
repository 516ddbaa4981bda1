/** Has the whole site saved for use with no network, and says how that stands. */

import { LANGUAGE, tr } from "/static/messages.js";
import { PAGES_ROOT } from "../addresses.js";
import { ROOT } from "./root.js";

const STATES = {
  saving: tr("Saving Fewest on this device, so that it works with no network…"),
  saved: tr("Fewest is saved on this device, and works with no network."),
  failed: tr("Fewest is not saved for use with no network. It will try again on your next visit."),
  impossible: tr("This browser will not save Fewest from this address, so it needs a network."),
};

/** @param {keyof typeof STATES} state */
function show(state) {
  const line = document.getElementById("offline-state");
  if (!line) return;
  line.textContent = STATES[state];
  line.dataset.state = state;
}

/** The service worker saves each language's home page last. */
const hasCopy = () => caches.match(PAGES_ROOT, { ignoreVary: true }).then(Boolean);

/**
 * The worker saves a language when a page first asks for it. It also saves its whole copy again, if
 * another site on this origin has deleted every cache.
 * @param {ServiceWorker} worker
 */
async function isWhole(worker) {
  if (await hasCopy()) return true;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(LANGUAGE, [port2]);
  await new Promise((done) => (port1.onmessage = done));
  return hasCopy();
}

/** @param {Promise<unknown>} turn The download waits for this, since Python's own comes first. */
export async function saveForOffline(turn) {
  try {
    const workers = navigator.serviceWorker;
    if (!workers) return show("impossible");
    const known = await workers.getRegistration(ROOT);
    const isInstalled = known?.active && new URL(known.scope).pathname === ROOT;
    show(isInstalled && (await hasCopy()) ? "saved" : "saving");
    await turn;
    const registration = await workers.register(`${ROOT}service-worker.js`);
    if (registration.active) return show((await isWhole(registration.active)) ? "saved" : "failed");
    const worker = registration.installing ?? registration.waiting;
    if (!worker) return show("failed");
    worker.addEventListener("statechange", async () => {
      if (worker.state === "activated") show((await isWhole(worker)) ? "saved" : "failed");
      if (worker.state === "redundant" && !registration.active) show("failed");
    });
  } catch (error) {
    const isBlocked = ["SecurityError", "NotSupportedError"].includes(Object(error).name);
    if (!document.querySelector("[data-state=saved]")) show(isBlocked ? "impossible" : "failed");
  }
}
