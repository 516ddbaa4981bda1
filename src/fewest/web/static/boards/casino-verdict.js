/** The referee's ruling on a dispute, and the record of the whole game. */

import { classes, el } from "../dom.js";
import { consequences, told } from "./casino-story.js";
import { tool } from "./controls.js";

/** @import { Happening, Verdict } from "./casino-story.js" */

/** @param {Verdict} verdict */
function reasons(verdict) {
  const items = verdict.reasons.map(({ holds, why }) => {
    const sign = el(
      "b",
      { role: "img", "aria-label": holds ? "Valid:" : "Invalid:" },
      holds ? "✓" : "✗",
    );
    return el("li", { class: classes(holds && "holds") }, sign, el("div", {}, why));
  });
  return el("ul", { class: "reasons" }, items);
}

/**
 * @param {Happening} dispute
 * @param {string[]} names
 * @param {() => void} dismiss
 */
export function verdictPanel(dispute, names, dismiss) {
  return el(
    "section",
    { class: "verdict", "aria-label": "The referee's ruling" },
    el(
      "div",
      { class: "verdict-top" },
      el("h2", {}, told(dispute, names)),
      tool("close", "Close the ruling", dismiss),
    ),
    dispute.verdict && reasons(dispute.verdict),
    el("p", { class: "aside" }, consequences(dispute, names)),
  );
}

/**
 * @param {Happening[]} log
 * @param {string[]} names
 * @param {boolean} open
 */
export function record(log, names, open) {
  const plays = log.filter(({ seat, move }) => seat >= 0 && !/^(pass|draw)/.test(move));
  const lines = plays.map((one) =>
    el(
      "li",
      {},
      `${told(one, names)} ${consequences(one, names)}`,
      one.verdict && reasons(one.verdict),
    ),
  );
  const summary = el("summary", { "data-key": "record" }, "Moves so far");
  return (
    lines.length > 0 &&
    el("details", { class: "record", open }, summary, el("ol", { reversed: true }, lines.reverse()))
  );
}
