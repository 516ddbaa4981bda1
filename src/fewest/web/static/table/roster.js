/** Who sits where, and what can be done about each seat. */

import { button, classes, el, piece } from "../dom.js";
import { tr, trc, trn } from "../messages.js";
import { confirmed } from "../people/confirm.js";
import { whyCannotWin } from "./exits.js";
import { namesAt } from "./frames.js";
import { progress } from "./race.js";

/** @import { TableActions, Racer, Table } from "./types.js" */

/** @type {Record<string, {note: string, choice: string}>} */
const LEVELS = {
  easy: { note: trc("the computer's level", "easy"), choice: tr("Computer, easy") },
  medium: { note: trc("the computer's level", "medium"), choice: tr("Computer, medium") },
  hard: { note: trc("the computer's level", "hard"), choice: tr("Computer, hard") },
};

/**
 * @param {Table} table
 * @param {number} number
 */
function standing({ seats, status, view, to_move: toMove }, number) {
  const seat = seats[number];
  const racer = view.race?.find((/** @type {Racer} */ one) => one.seat === number);
  const role =
    view.hider === number &&
    (status === "waiting"
      ? trc("note under a player", "hides first")
      : trc("note under a player", "hides"));
  let doing = toMove.includes(number) && trc("note under a player", "to move");
  doing = racer ? progress(racer, seat) : whyCannotWin(seat) || doing;
  if (status === "waiting")
    doing = seat.invited
      ? trc("note under a player", "invited")
      : Boolean(seat.name) && tr("“Good luck!”");
  const host = seat.host && trc("note under a player", "host");
  return [host, seat.level && LEVELS[seat.level].note, role, doing].filter(Boolean).join(" · ");
}

/**
 * @param {number} seat
 * @param {TableActions} tableActions
 */
function botChoice(seat, tableActions) {
  const choice = el(
    "select",
    {
      "aria-label": tr("Give seat {seat} to the computer", { seat: seat + 1 }),
      "data-key": `bot-${seat}`,
    },
    el("option", { value: "" }, tr("Add a bot")),
    Object.entries(LEVELS).map(([value, words]) => el("option", { value }, words.choice)),
  );
  choice.addEventListener("change", () => tableActions.ask("bots", { seat, level: choice.value }));
  return choice;
}

/**
 * What the host is told before removing the person in this seat.
 * @param {Table} table
 * @param {number} seat
 */
function removalWarning({ status, seats, view }, seat) {
  const competes = (/** @type {number} */ one) => !view.race || one !== view.hider;
  const hostCompetes = seats.some(({ mine }, one) => mine && competes(one));
  const barred = tr("They cannot come back to this table, and their messages are hidden.");
  if (status !== "playing" || !hostCompetes || !competes(seat) || seats[seat].out) return barred;
  const cost = tr(
    "Since they are your rival, you can then no longer win, and a rated match counts as your loss. To silence them, mute them or turn chat off.",
  );
  return `${barred} ${cost}`;
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string} name
 * @param {TableActions} tableActions
 */
function removeOrReport(table, seat, name, tableActions) {
  const { icon, verb, label, question, consequence } = table.hosting
    ? {
        icon: "close",
        verb: trc("a player from a table", "Remove"),
        label: trc("a player from a table", "Remove {name}", { name }),
        question: trc("a player from a table", "Remove {name}?", { name }),
        consequence: removalWarning(table, seat),
      }
    : {
        icon: "flag",
        verb: trc("to the operator", "Report"),
        label: tr("Report {name}", { name }),
        question: tr("Report {name}?", { name }),
        consequence: tr("The operator of this server will see this nickname."),
      };
  async function act() {
    if (!(await confirmed(question, consequence, verb))) return;
    if (table.hosting) tableActions.ask("remove", { seat });
    else tableActions.report({ seat });
  }
  const attributes = { "aria-label": label, title: label };
  return button(`${icon}-${seat}`, piece(`icon-${icon}`, "glyph"), act, "quiet icon", attributes);
}

/**
 * A race's many open seats are shown as one.
 * @param {Table} table
 * @param {TableActions} tableActions
 */
export function roster(table, tableActions) {
  const names = namesAt(table);
  const open = table.seats.filter((seat) => !seat.name && !seat.level);
  const racing = open.filter((seat) => seat !== table.seats[table.view.hider]);
  const folded = table.view.race ? racing.slice(1) : [];
  const rows = table.seats.map((seat, number) => {
    if (folded.includes(seat)) return null;
    const isOpen = open.includes(seat);
    const name =
      seat === racing[0] && folded.length
        ? trn("{count} open seat", "{count} open seats", racing.length)
        : names[number];
    const initial = seat.level ? piece("icon-computer", "glyph") : [...(seat.name ?? "")][0];
    const mayAct = table.hosting || (table.seat !== null && !table.room);
    return el(
      "li",
      { class: classes((isOpen || seat.invited) && "empty", seat.out && "out") },
      el("span", { class: "avatar", "aria-hidden": true }, initial),
      el("span", { class: "who" }, el("bdi", {}, name), el("small", {}, standing(table, number))),
      (isOpen || (seat.invited && !seat.mine)) &&
        table.can_start &&
        botChoice(number, tableActions),
      mayAct &&
        seat.name !== null &&
        !seat.mine &&
        removeOrReport(table, number, name, tableActions),
    );
  });
  return el("ul", { class: "roster", "aria-label": tr("Players") }, rows);
}
