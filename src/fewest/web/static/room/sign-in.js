/** Signs in with a pupil code, from a card's link or typed, and signs out again. */

import { request, requestAsPlayer } from "../api.js";
import { byId } from "../dom.js";
import { keep } from "../people/stored-lists.js";
import { attempt, feed, onRoom, onSubmit } from "./page.js";

/** @type {string | undefined} The member with a code whom this page has shown. */
let shown;

/** @param {string} code */
async function signIn(code) {
  const isIn = await attempt(() => requestAsPlayer(feed.pathOf("join"), { code }));
  // The socket may have been opened before this browser had a player.
  await feed.open();
  scrollTo(0, 0);
  return isIn;
}

/** Starts the page, with the code in its link if there is one. */
export function start() {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (code === null) return feed.open();
  history.replaceState(null, "", location.pathname + location.search);
  return signIn(code);
}

/** A fresh page keeps nothing of the pupil who was here, not even a half-entered move. */
function startAfresh() {
  keep("unsent", []);
  location.reload();
}

onRoom(({ you, members, open }) => {
  const pupil = you?.has_code && you.status !== "claiming" ? you.id : undefined;
  if (shown && shown !== pupil) startAfresh();
  shown = pupil;
  byId("sign-out").hidden = !pupil;
  // A closed room shows no names, so any of them may have a code.
  const isWanted = (!open && !members.length) || members.some((member) => member.has_code);
  byId("card").hidden = Boolean(pupil) || you?.status === "banned" || !isWanted;
  byId("card").classList.toggle("last", you?.status === "in");
});

onSubmit("card", async (form) => {
  if (await signIn(String(new FormData(form).get("code")))) form.reset();
});
byId("sign-out").addEventListener("click", async () => {
  if (await attempt(() => request(feed.pathOf("sign-out"), {}))) startAfresh();
});
addEventListener("hashchange", start);
