/** The page of a challenge: to take it, to send it again, and to compare the games. */

import { goTo, reportingTo, request, requestAsPlayer, setNickname } from "../api.js";
import { byId, el, redraw } from "../dom.js";
import { tr } from "../messages.js";
import { field } from "../options.js";
import { sideBySide, skillAndLuckExplained } from "./results.js";
import { challengeLink } from "./share.js";

const { id = "", over } = byId("run").dataset;
const form = /** @type {HTMLFormElement} */ (byId("take"));
const warning = /** @type {Element} */ (form.querySelector(".warning"));
const friends = [...document.querySelectorAll(".friends button:enabled")];

let isStarting = false;
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isStarting || !form.querySelector("#accept")) return;
  isStarting = true;
  isStarting = await reportingTo(warning, async () => {
    const nickname = field(form, "nickname")?.value.trim();
    if (nickname) await setNickname(nickname);
    goTo(`/tables/${(await requestAsPlayer(`/api/challenges/${id}`, {})).id}`);
  });
});
addEventListener("pageshow", () => (isStarting = false));
// On the static site, another challenge has the same address but for what follows the "#".
addEventListener("hashchange", () => location.reload());

let latest = 0;

/** @param {Element} [friend] The sender chooses a friend's button. Anyone else sees their own game. */
async function compare(friend) {
  const asked = ++latest;
  for (const one of friends) one.setAttribute("aria-pressed", String(one === friend));
  redraw(byId("games"), el("p", { role: "status" }, tr("The coach is thinking…")));
  const isShown = await reportingTo(warning, async () => {
    const query = friend ? `?table=${friend.getAttribute("data-table")}` : "";
    const setting = await request(`/api/coach/challenges/${id}${query}`);
    const games = await sideBySide(setting, setting.games);
    if (asked === latest) redraw(byId("games"), games, setting.figures && skillAndLuckExplained());
  });
  if (!isShown && asked === latest) redraw(byId("games"));
}

const own = document.getElementById("own-link");
if (own)
  reportingTo(warning, async () =>
    redraw(own, challengeLink(await request(`/api/challenges/${id}`))),
  );
for (const friend of friends) friend.addEventListener("click", () => compare(friend));
if (friends.length > 0 || over !== undefined) compare(friends[0]);
