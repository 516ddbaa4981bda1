/** The referee's ruling on a dispute, and the record of the whole game. */

import { aside, button, classes, el, list, piece } from "/static/dom.js";
import { tr } from "/static/messages.js";
import { pendingEvidence } from "./referee/evidence.js";
import { showEvidence } from "./referee/evidence-dialog.js";
import { cardNames } from "./cards.js";
import { consequences, told } from "./happenings.js";
import { tool } from "/static/boards/controls.js";

/** @import { Happening, Verdict } from "./narration.js" */

for (const sheet of ["verdict", "referee/evidence"]) {
  document.head.append(
    el("link", { rel: "stylesheet", href: new URL(`${sheet}.css`, import.meta.url).pathname }),
  );
}

/** From this width the ruling lies beside the table, where its evidence is in nobody's way. */
const BESIDE_THE_TABLE = "(min-width: 1240px)";

/**
 * @param {string} algorithm
 * @param {string} special
 */
function evidenceButton(algorithm, special) {
  const key = `evidence-${algorithm}-${special}`;
  const label = [piece("icon-plot", "glyph"), tr("Evidence")];
  const spoken = {
    "aria-label": tr("Evidence on {cards}", { cards: cardNames([algorithm, special]) }),
  };
  return button(key, label, () => showEvidence(algorithm, special), "", spoken);
}

/**
 * The evidence on the pairing that decided the dispute.
 * @param {Verdict} verdict
 */
function decidingEvidence({ reasons }) {
  const { algorithm, special } = reasons.find(({ holds }) => !holds) ?? reasons[0];
  const title = el("h3", {}, tr("On trial: {cards}", { cards: cardNames([algorithm, special]) }));
  return el("section", {}, title, pendingEvidence(algorithm, special));
}

/** @param {Verdict} verdict */
function reasons(verdict) {
  const items = verdict.reasons.map(({ algorithm, special, holds, why }) => {
    // Translators: said of a pairing of two cards, before the reason.
    const spoken = { role: "img", "aria-label": holds ? tr("Valid:") : tr("Invalid:") };
    const reason = [el("b", spoken, holds ? "✓" : "✗"), el("div", {}, why)];
    return el(
      "li",
      { class: classes(holds && "holds") },
      reason,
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
    { class: "verdict callout", "aria-label": tr("The referee's ruling") },
    el(
      "div",
      { class: "verdict-top" },
      el("h2", {}, told(dispute, names)),
      tool("close", tr("Close the ruling"), dismiss),
    ),
    dispute.verdict && reasons(dispute.verdict),
    aside(consequences(dispute, names)),
    dispute.verdict && matchMedia(BESIDE_THE_TABLE).matches && decidingEvidence(dispute.verdict),
  );
}

/**
 * @param {Happening[]} log
 * @param {string[]} names
 * @param {boolean} open
 */
export function record(log, names, open) {
  const plays = log.filter(
    ({ seat, move, verdict }) => verdict || (seat >= 0 && !/^(pass|draw)/.test(move)),
  );
  const lines = plays.map((one) => [
    `${told(one, names)} ${consequences(one, names)}`,
    one.verdict && reasons(one.verdict),
  ]);
  const summary = el("summary", { "data-key": "record" }, tr("Moves so far"));
  const newestFirst = list("ol", { reversed: true }, lines.reverse());
  return lines.length > 0 && el("details", { class: "record", open }, summary, newestFirst);
}
