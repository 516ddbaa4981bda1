/** The host's ruling on one match: scores from paper, a correction, a no-show or a replay. */

import { el } from "../dom.js";
import { tr } from "../messages.js";
import { confirmed } from "../people/confirm.js";
import { ask, current } from "./page.js";
import { button, name } from "./parts.js";
import { input, openFormDialog } from "./form-dialog.js";

/**
 * @param {number} round
 * @param {number} table
 */
export function rule(round, table) {
  const contest = /** @type {import("./types.js").Contest} */ (current().event);
  const { sides, status } = contest.rounds[round - 1][table - 1];
  const canReplay = round === contest.rounds.length && !contest.ended && status !== "waiting";
  // The zeros of a forfeited match are not scores, so they must not be offered for saving.
  const hasScores = status === "over" && sides.filter((side) => !side.out).length > 1;
  const rows = sides.map((side) => {
    const value = hasScores && !side.out ? side.score : null;
    const absent = el("input", {
      type: "checkbox",
      "aria-label": tr("No-show: {name}", { name: side.name }),
    });
    absent.checked = side.out;
    return { absent, ...input(name(side.name), { type: "number", step: 1, value }) };
  });

  /** @param {string} question */
  async function replay(question) {
    const consequence = tr("They get a new table, and what they have played no longer counts.");
    return (
      (await confirmed(question, consequence, tr("Play again"))) && ask("replays", { round, table })
    );
  }

  function save() {
    const absent = rows.flatMap((row, seat) => (row.absent.checked ? [seat] : []));
    const isEmpty = rows.every(({ control }) => control.value === "");
    const isTakenBack = sides.some((side) => side.out) && absent.length === 0;
    if (isEmpty && isTakenBack && canReplay) return replay(tr("Take back the no-show?"));
    const isBlank = isEmpty && absent.length > 0;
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

  const title = tr("Round {round}, table {table}", { round, table });
  openFormDialog(title, tr("Save the result"), save, (close) => {
    const again = async () => (await replay(tr("Play this match again?"))) && close();
    return [
      el("p", {}, tr("Enter each side’s total over the whole match, or tick who did not come.")),
      rows.map(({ field, absent }) =>
        el(
          "div",
          { class: "entry" },
          field,
          el("label", { class: "switch" }, absent, tr("No-show")),
        ),
      ),
      canReplay && button("replay", tr("Play this match again"), again),
    ];
  });
}
