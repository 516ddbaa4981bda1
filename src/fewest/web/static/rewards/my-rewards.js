/** The balance and the ratings on a player's own page. */

import { explain, request } from "../api.js";
import { byId, el, redraw } from "../dom.js";
import { trn, trnParts } from "../messages.js";

/** @param {import("../table/types.js").Api["RatedGame"]} rated */
function line({ game, title, rank, rating, matches }) {
  const standing = trn(
    "Number {rank}, after {count} match",
    "Number {rank}, after {count} matches",
    matches,
    { rank },
  );
  return el(
    "a",
    { class: "own-rating", href: `/leaderboard?game=${game}`, "data-game": game },
    el("span", {}, title, el("small", {}, standing)),
    el("b", {}, rating),
  );
}

try {
  const { balance, earned, ratings } = await request("/api/me/rewards");
  const points = byId("balance");
  points.textContent = trn("{count} point", "{count} points", balance);
  if (earned > balance) {
    // Translators: {points} is a quantity such as "3 points", and {count} counts points too.
    const left = trnParts(
      "{points} left of {count} earned",
      "{points} left of {count} earned",
      earned,
      { points },
    );
    byId("purse").replaceChildren(...left);
  }
  if (ratings.length) redraw(byId("ratings"), ratings.map(line));
} catch (error) {
  byId("purse").append(" ", explain(error));
}
