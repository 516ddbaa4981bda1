/** A room's own leaderboards. */

import { disclosure } from "../dom.js";
import { tr } from "../messages.js";
import { titles } from "./page.js";
import { name, ranking } from "./parts.js";

/** @param {import("./types.js").Room} room */
export function leaderboards({ ratings, you }) {
  return Object.entries(ratings).map(([game, rated]) => {
    const lines = rated.map((one) => ({
      look: one.name === you?.name && "own",
      cells: [
        1 + rated.filter((other) => other.rating > one.rating).length,
        name(one.name),
        one.rating,
        one.matches,
      ],
    }));
    const title = tr("Ratings: {game}", { game: titles[game] ?? game });
    const table = ranking(title, ["#", tr("Name"), tr("Rating"), tr("Matches")], lines);
    return disclosure(title, { class: "section-card collapsible", "data-game": game }, table);
  });
}
