/** The host's word on one match: scores from paper, a correction, a no-show or a replay. */

import { el } from "../dom.js";
import { confirmed } from "../people/asking.js";
import { ask, current } from "./page.js";
import { button, name } from "./parts.js";
import { input, openSheet } from "./sheet.js";

/**
 * @param {number} round
 * @param {number} table
 */
export function rule(round, table) {
  const contest = /** @type {import("./types.js").Contest} */ (current().event);
  const { sides, status } = contest.rounds[round - 1][table - 1];
  const rows = sides.map((side) => {
    const value = status === "over" ? side.score : null;
    const absent = el("input", { type: "checkbox", "aria-label": `No-show: ${side.name}` });
    absent.checked = side.out;
    return { absent, ...input(name(side.name), { type: "number", step: 1, value }) };
  });

  function save() {
    const absent = rows.flatMap((row, seat) => (row.absent.checked ? [seat] : []));
    const isBlank = absent.length > 0 && rows.every(({ control }) => control.value === "");
    const missing = rows.find((row) => !isBlank && !row.absent.checked && !row.control.value);
    if (missing) {
      missing.control.required = true;
      missing.control.reportValidity();
      missing.control.required = false;
      return Promise.resolve(false);
    }
    const scores = isBlank ? null : rows.map(({ control }) => Number(control.value));
    return ask("results", { round, table, scores, absent });
  }

  openSheet(`Round ${round}, table ${table}`, "Save the result", save, (close) => {
    async function replay() {
      const consequence = "They get a new table, and what they have played no longer counts.";
      if (!(await confirmed("Play this match again?", consequence, "Play again"))) return;
      if (await ask("replays", { round, table })) close();
    }
    const canReplay = round === contest.rounds.length && !contest.ended && status !== "waiting";
    return [
      el("p", {}, "Enter each side’s total over the whole match, or tick who did not come."),
      rows.map(({ field, absent }) =>
        el("div", { class: "entry" }, field, el("label", { class: "switch" }, absent, "No-show")),
      ),
      canReplay && button("replay", "Play this match again", replay),
    ];
  });
}
