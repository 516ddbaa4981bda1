/** The referee's evidence for one pairing. */

import { explain, request } from "/static/api.js";
import { aside, el } from "/static/dom.js";
import { tr } from "/static/messages.js";
import { filmPlayer } from "./film-controls.js";
import { plotFigure } from "./plot.js";

/** @import { Film } from "./bars.js" */
/** @import { Plot } from "./plot.js" */
/** @typedef {{summary: string, caveat: string, film?: Film, plot?: Plot}} Evidence */

/**
 * @param {string} algorithm
 * @param {string} card
 * @returns {Promise<{holds: boolean, why: string, evidence: Evidence}>}
 */
export const ruling = (algorithm, card) =>
  request(`/api/casino/facts?${new URLSearchParams({ algorithm, card })}`);

/** @param {Evidence} evidence */
export function evidenceView({ summary, caveat, film, plot }) {
  return el(
    "div",
    { class: "evidence" },
    film && el("div", { class: "felt" }, filmPlayer(film)),
    plot && plotFigure(plot),
    el("p", {}, summary),
    aside(caveat),
  );
}

/**
 * A placeholder that fills with the evidence once the trial has run.
 * @param {string} algorithm
 * @param {string} special
 */
export function pendingEvidence(algorithm, special) {
  const place = el("div", {}, aside(tr("Running the code…")));
  ruling(algorithm, special).then(
    ({ evidence }) => place.replaceChildren(evidenceView(evidence)),
    (error) => place.replaceChildren(el("p", { class: "warning" }, explain(error))),
  );
  return place;
}
