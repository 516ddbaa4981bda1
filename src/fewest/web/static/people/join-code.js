/** The page that takes a code. A pupil's is secret, so it is posted and never put in an address. */

import { reportingTo, request, requestAsPlayer } from "../api.js";
import { byId } from "../dom.js";

const form = /** @type {HTMLFormElement} */ (byId("code-form"));
const shortLength = Number(form.dataset.shortLength);

/** @param {string} code It begins with its room's code. */
async function signIn(code) {
  const room = await request(`/api/codes/${encodeURIComponent(code.slice(0, shortLength))}/room`);
  await requestAsPlayer(`/api/rooms/${room.id}/join?brief=true`, { code });
  form.reset();
  location.replace(`/rooms/${room.id}`);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = String(new FormData(form).get("code"));
  const code = typed.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
  if (code.length > shortLength) reportingTo(byId("warning"), () => signIn(code));
  else location.assign(`/join?${new URLSearchParams({ code: typed })}`);
});
