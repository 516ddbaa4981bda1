/** The referee's ruling on a dispute, and the record of the whole game. */

import { classes, el, piece } from "/static/dom.js";
import { pendingEvidence } from "./referee/evidence.js";
import { showEvidence } from "./referee/evidence-dialog.js";
import { cardNames } from "./cards.js";
import { consequences, told } from "./narration.js";
import { tool } from "/static/boards/controls.js";

/** @import { Happening, Verdict } from "./narration.js" */

for (const sheet of ["verdict", "referee/evidence"]) {
  document.head.append(
    el("link", { rel: "stylesheet", href: `/static/games/casino/${sheet}.css` }),
  );
}

/** From this width the ruling lies beside the table, where its evidence is in nobody's way. */
const BESIDE_THE_TABLE = "(min-width: 1240px)";

/**
 * @param {string} algorithm
 * @param {string} special
 */
function evidenceButton(algorithm, special) {
  const attributes = {
    class: "button",
    "aria-label": `Evidence on ${cardNames([algorithm, special])}`,
    "data-key": `evidence-${algorithm}-${special}`,
    onclick: () => showEvidence(algorithm, special),
  };
  return el("button", attributes, piece("icon-plot", "glyph"), "Evidence");
}

/**
 * The evidence on the pairing that decided the dispute.
 * @param {Verdict} verdict
 */
function decidingEvidence({ reasons }) {
  const { algorithm, special } = reasons.find(({ holds }) => !holds) ?? reasons[0];
  return el(
    "section",
    {},
    el("h3", {}, `On trial: ${cardNames([algorithm, special])}`),
    pendingEvidence(algorithm, special),
  );
}

/** @param {Verdict} verdict */
function reasons(verdict) {
  const items = verdict.reasons.map(({ algorithm, special, holds, why }) => {
    const sign = el(
      "b",
      { role: "img", "aria-label": holds ? "Valid:" : "Invalid:" },
      holds ? "✓" : "✗",
    );
    return el(
      "li",
      { class: classes(holds && "holds") },
      sign,
      el("div", {}, why),
      evidenceButton(algorithm, special),
    );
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
    dispute.verdict && matchMedia(BESIDE_THE_TABLE).matches && decidingEvidence(dispute.verdict),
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
