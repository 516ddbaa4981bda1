/** Draws the preview of a class list: the choice of columns, the doubts and the rows to tick. */

import { el } from "../dom.js";
import { name } from "./parts.js";

/**
 * @typedef {object} ListedRow
 * @property {string} id
 * @property {string} text
 * @property {string} name
 * @property {string | null} team
 * @property {string | null} reason Why the row is not a player.
 * @property {string | null} problem Why the row cannot be taken.
 *
 * @typedef {object} Roster
 * @property {ListedRow[]} rows
 * @property {string[]} notes
 * @property {string[]} doubts
 * @property {string[]} columns
 * @property {string | null} encoding
 * @property {number[]} name_columns
 * @property {number | null} team_column
 */

const DOUBTS_SHOWN = 2;

/**
 * @param {Roster} roster
 * @param {(changed: Record<string, string>) => void} pick An empty value asks for a guess.
 */
export function columnPickers(roster, pick) {
  const { name_columns: names, team_column: team } = roster;
  if (roster.columns.length < 2 && team === 0) return [];
  const columns = roster.columns.map((label, at) => [`${at + 1}`, `${at + 1}. ${label}`]);
  const asLaidOut = [["", "As laid out"]];
  /**
   * @param {string} label
   * @param {string[][]} others The options that are not columns.
   * @param {number | null | undefined} chosen
   * @param {(value: string) => void} change
   */
  const picker = (label, others, chosen, change, key = label) =>
    el(
      "label",
      { class: "field" },
      label,
      el(
        "select",
        { "data-key": key, onchange: (event) => change(event.target.value) },
        [...others, ...columns].map(([value, words]) =>
          el("option", { value, selected: value === `${chosen ?? ""}` }, words),
        ),
      ),
    );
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
    picker("Name", names.length ? [] : asLaidOut, names[0], setPart(0)),
    ...later.map((_, at) =>
      picker("Followed by", [["", "Nothing"]], names[at + 1], setPart(at + 1), `part-${at}`),
    ),
    picker("Team", [...(team === null ? asLaidOut : []), ["0", "No teams"]], team, (value) =>
      pick({ team_column: value }),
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
    const why = row.reason ? `This ${row.reason}.` : row.problem;
    const box = el("input", {
      type: "checkbox",
      checked: isTicked(row),
      disabled: Boolean(row.problem),
      onchange: (event) => tick(row.id, event.target.checked),
    });
    const words = el("span", {}, name(row.name || row.text), why && el("small", {}, why));
    return el("li", {}, el("label", {}, box, words, row.team && name(row.team)));
  };
  /**
   * @param {string} title
   * @param {ListedRow[]} rows
   */
  const group = (title, rows) =>
    rows.length ? [el("h3", {}, title), el("ul", { class: "ticks" }, rows.map(item))] : [];
  const notes = [...roster.notes, "A name that the room has is kept once."];
  return [
    ...roster.doubts
      .slice(0, DOUBTS_SHOWN)
      .map((doubt) => el("p", { class: "doubt", role: "status" }, el("b", {}, "Check: "), doubt)),
    ...group(
      "Untick anyone who will not play",
      roster.rows.filter((row) => !row.reason),
    ),
    ...group(
      "Left out, unless you tick them",
      roster.rows.filter((row) => row.reason),
    ),
    el(
      "details",
      {},
      el("summary", {}, "How the list was read"),
      el(
        "ul",
        { class: "aside" },
        notes.map((note) => el("li", {}, note)),
      ),
    ),
  ];
}
