/** The page of a daily game, which shows its result once it is over. */

import { reportingTo } from "../api.js";
import { aside, byId, classes, el, redraw } from "../dom.js";
import { decimal, tr, trn } from "../messages.js";
import { fetchResult, shareResult } from "./daily-result.js";
import "./daily-row.js";
import {
  bestPlayer,
  gameFigures,
  outcomeOf,
  sideBySide,
  skillAndLuckExplained,
} from "./results.js";
import { sendChallenge } from "./share.js";

/** @import { DailyResult, Distribution } from "./daily-result.js" */
/** @import { ShownGame } from "./results.js" */

const { day = "", over } = byId("run").dataset;
const game = document.body.dataset.game ?? "";

/**
 * A bar for each number of moves. That of the player's own game stands out.
 * @param {Distribution} distribution
 * @param {ShownGame} own
 */
function bars({ found, not_found: notFound }, own) {
  const numbers = [...Object.keys(found).map(Number), ...(own.solved ? [own.moves] : [])];
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  // A gap is shown as an empty bar, unless that would take too many.
  const every = Array.from({ length: most - least + 1 }, (_, step) => least + step);
  const rows = every
    .filter((moves) => every.length <= 10 || numbers.includes(moves))
    .map((moves) => ({
      label: decimal(moves),
      count: found[moves] ?? 0,
      isOwn: own.solved && moves === own.moves,
    }));
  if (notFound) rows.push({ label: tr("Not found"), count: notFound, isOwn: !own.solved });
  const longest = Math.max(1, ...rows.map((row) => row.count));
  const heads = [tr("Moves"), tr("Games")].map((text) => el("th", { scope: "col" }, text));
  const lines = rows.map(({ label, count, isOwn }) =>
    el(
      "tr",
      { class: classes(isOwn && "own") },
      el("th", { scope: "row" }, label),
      el("td", {}, el("span", { "--share": count / longest }, decimal(count))),
    ),
  );
  const head = el("thead", {}, el("tr", {}, heads));
  return el("table", { class: "distribution" }, head, el("tbody", {}, lines));
}

/** @param {DailyResult} result */
function records({ record, others, own }) {
  /** @type {(title: string, ...contents: import("../dom.js").Child[]) => HTMLElement} */
  const card = (title, ...contents) =>
    el("section", { class: "section-card" }, el("h2", {}, title), ...contents);
  const longest = trn(
    "Your longest streak is {count} day.",
    "Your longest streak is {count} days.",
    record.longest_streak,
  );
  const hasOthers = others && (others.not_found > 0 || Object.keys(others.found).length > 0);
  return [
    card(tr("Your daily games"), bars(record.distribution, own), aside(longest)),
    others &&
      card(
        tr("Everyone else"),
        hasOthers ? bars(others, own) : aside(tr("Nobody else has finished this one yet.")),
      ),
  ];
}

async function showResult() {
  const result = await fetchResult(game, day);
  const { own, best, record } = result;
  redraw(
    byId("outcome"),
    el("h2", {}, outcomeOf(own)),
    gameFigures(
      result,
      own,
      [best ? bestPlayer(best) : "", best !== null && (best.solved ? decimal(best.moves) : "✕")],
      [tr("Streak"), decimal(record.streak)],
    ),
    own.review && skillAndLuckExplained(),
  );
  byId("share").replaceWith(shareResult(game, day, result));
  redraw(byId("records"), records(result));
  redraw(byId("games"), await sideBySide(result, [{ ...own, review: null }]));
}

if (over !== undefined) {
  const warning = /** @type {Element} */ (byId("result").querySelector(".warning"));
  const challenge = document.getElementById("challenge");
  challenge?.addEventListener("click", () => {
    const path = `/api/tables/${challenge.dataset.table}/challenge`;
    reportingTo(warning, () => sendChallenge(path, { game: 1 }));
  });
  if (!(await reportingTo(warning, showResult))) redraw(byId("outcome"));
}
