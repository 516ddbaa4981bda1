/** Draws the preview of a class list: the choice of columns, the doubts and the rows to tick. */

import { disclosure, el, list } from "../dom.js";
import { tr, trc } from "../messages.js";
import { name } from "./parts.js";

/** @import { Api } from "../table/types.js" */
/** @typedef {Api["RosterSeen"]} Roster */
/** @typedef {Api["ListedRowSeen"]} ListedRow */

const DOUBTS_SHOWN = 2;

/**
 * @param {Roster} roster
 * @param {(changed: Record<string, string>) => void} pick An empty value asks for a guess.
 */
export function columnPickers(roster, pick) {
  const { name_columns: names, team_column: team } = roster;
  if (roster.columns.length < 2 && team === 0) return [];
  const columns = roster.columns.map((label, at) => [`${at + 1}`, `${at + 1}. ${label}`]);
  const asLaidOut = [["", tr("As laid out")]];
  /**
   * @param {string} key
   * @param {string} label
   * @param {string[][]} others The options that are not columns.
   * @param {number | null | undefined} chosen
   * @param {(value: string) => void} change
   */
  function picker(key, label, others, chosen, change) {
    const options = [...others, ...columns].map(([value, words]) =>
      el("option", { value, selected: value === `${chosen ?? ""}` }, words),
    );
    const select = el("select", { "data-key": key }, options);
    select.addEventListener("change", () => change(select.value));
    return el("label", { class: "field" }, label, select);
  }
  /** @param {number} place */
  const setPart = (place) => (/** @type {string} */ value) => {
    const parts = names.map(String);
    // Choosing a column that is another part already swaps the two.
    if (parts.includes(value)) parts[parts.indexOf(value)] = parts[place];
    parts[place] = value;
    pick({ name_columns: parts.filter(Boolean).join() });
  };
  const later = names.length ? Array.from({ length: Math.max(1, names.length - 1) }) : [];
  return [
    picker("Name", tr("Name"), names.length ? [] : asLaidOut, names[0], setPart(0)),
    ...later.map((_, at) =>
      picker(
        `part-${at}`,
        tr("Followed by"),
        [["", tr("Nothing")]],
        names[at + 1],
        setPart(at + 1),
      ),
    ),
    picker(
      "Team",
      tr("Team"),
      [...(team === null ? asLaidOut : []), ["0", tr("No teams")]],
      team,
      (value) => pick({ team_column: value }),
    ),
  ];
}

/**
 * @param {Roster} roster
 * @param {(row: ListedRow) => boolean} isTicked
 * @param {(id: string, checked: boolean) => void} tick
 */
export function previewParts(roster, isTicked, tick) {
  /** @param {ListedRow} row */
  const item = (row) => {
    const why = row.remark ?? row.problem;
    const box = el("input", {
      type: "checkbox",
      checked: isTicked(row),
      disabled: Boolean(row.problem),
      onchange: (event) => tick(row.id, event.target.checked),
    });
    const words = el("span", {}, name(row.name || row.text), why && el("small", {}, why));
    return el("label", {}, box, words, row.team && name(row.team));
  };
  /**
   * @param {string} title
   * @param {ListedRow[]} rows
   */
  const group = (title, rows) =>
    rows.length ? [el("h3", {}, title), list("ul", { class: "ticks" }, rows.map(item))] : [];
  const players = roster.rows.filter((row) => !row.reason);
  const leftOut = roster.rows.filter((row) => row.reason);
  const notes = [...roster.notes, tr("A name that the room has is kept once.")];
  return [
    ...roster.doubts
      .slice(0, DOUBTS_SHOWN)
      .map((doubt) =>
        el(
          "p",
          { class: "doubt", role: "status" },
          el("b", {}, trc("before a doubt", "Check:")),
          " ",
          doubt,
        ),
      ),
    ...group(tr("Untick anyone who will not play"), players),
    ...group(tr("Left out, unless you tick them"), leftOut),
    disclosure(tr("How the list was read"), {}, list("ul", { class: "aside" }, notes)),
  ];
}
