/** What the result at a table offers: a challenge to a friend, or a daily game's figures. */

import { reportingTo } from "../api.js";
import { aside, button, byId, el, linkButton } from "../dom.js";
import { tr } from "../messages.js";

/** @import { Frame, Table } from "../table/types.js" */

/** @param {Table} table */
export function occasionInWords({ daily, challenge }) {
  if (daily) return tr("The daily game: one try, and no hints.");
  return challenge ? tr("A friend’s challenge: one try, and no hints.") : "";
}

/** @param {Frame<any>} frame */
export function challengeButton({ table, view, game }) {
  if (table.daily || table.seat === null || !view.secret) return null;
  const send = async () => {
    const { sendChallenge } = await import("./share.js");
    await sendChallenge(`/api/tables/${table.id}/challenge`, { game: game + 1 });
  };
  return button("challenge", tr("Challenge a friend"), () => reportingTo(byId("warning"), send));
}

/**
 * The line and the buttons that take the place of Play again. Share comes with the review.
 * @param {Table} table
 * @returns {[HTMLElement | null, HTMLElement[]] | null}
 */
export function occasionResult({ game, daily, challenge, seat }) {
  if (challenge)
    return [null, [linkButton(`/challenges/${challenge}`, tr("Compare the games"), "primary")]];
  if (!daily) return null;
  if (seat === null) return [null, []];
  const line = aside(tr("The coach is thinking…"));
  const share = el("button", { class: "button primary", disabled: true }, tr("Share"));
  reportingTo(byId("warning"), async () => {
    const { fetchResult, inBrief, shareResult } = await import("./daily-result.js");
    const result = await fetchResult(game, daily).finally(() => (line.textContent = ""));
    line.textContent = inBrief(result);
    share.replaceWith(shareResult(game, daily, result));
  });
  return [line, [share, linkButton(`/daily/${game}?day=${daily}`, tr("Full result"))]];
}
