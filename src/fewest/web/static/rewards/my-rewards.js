/** The balance and the ratings on a player's own page. */

import { explain, request } from "../api.js";
import { byId, counted, el, redraw } from "../dom.js";

/** @param {import("../table/types.js").Api["RatedGame"]} rated */
function line({ game, title, rank, rating, matches }) {
  const standing = `Number ${rank}, after ${counted(matches, "match", "matches")}`;
  return el(
    "a",
    { class: "own-rating", href: `/leaderboard?game=${game}`, "data-game": game },
    el("span", {}, title, el("small", {}, standing)),
    el("b", {}, rating),
  );
}

try {
  const { balance, earned, ratings } = await request("/api/me/rewards");
  byId("balance").textContent = counted(balance, "point");
  if (earned > balance) byId("earned").textContent = `left of ${earned} earned`;
  if (ratings.length) redraw(byId("ratings"), ratings.map(line));
} catch (error) {
  byId("earned").textContent = explain(error);
}
