/** A member's list of what is due, with one button to start or go on with each. */

import { byId, classes, disclosure, el, linkButton } from "../dom.js";
import { goOn } from "../learn/homework.js";
import { tr, trc } from "../messages.js";
import { dueInWords, followAssignments, meter } from "./assignment-list.js";
import { attempt, id } from "./page.js";
import { button, isListed, line, name, refresh, sectionCard } from "./parts.js";

/** @import { Assignment, Assignments } from "./assignment-list.js" */

/** @param {Assignment} assignment */
const isToDo = ({ own, closed }) => !own?.finished && (!closed || Boolean(own?.in_play));

/** @param {Assignment} assignment */
function progressOf({ own, count, kind }) {
  if (own?.status === "late") return tr("Finished late");
  if (own?.status === "done") return trc("an assignment", "Finished");
  if (own?.status !== "started") return trc("an assignment", "Not started");
  if (kind === "strategy") return trc("an assignment", "Started");
  return tr("{done} of {count} done", { done: own.done, count });
}

/** @param {Assignment} assignment */
function control(assignment) {
  const { id: key, own, title } = assignment;
  if (own?.finished) return linkButton(`/rooms/${id}/assignments/${key}`, tr("Look"), "quiet");
  if (!isToDo(assignment)) return null;
  const label = own?.status === "started" ? tr("Go on") : tr("Start");
  return button(`do-${key}`, label, () => attempt(() => goOn(id, key)), "primary", { title });
}

/** @param {Assignment} assignment */
function entry(assignment) {
  const { title, task, own, count, closed, past_due: isPast } = assignment;
  const isOpen = isToDo(assignment);
  const when = closed && !own?.finished ? [trc("an assignment", "Closed")] : dueInWords(assignment);
  const details = [
    el("span", {}, task),
    el("span", { class: classes(isOpen && isPast && "overdue") }, when),
    el("span", {}, progressOf(assignment)),
    isOpen && own?.status === "started" && count > 1 && meter(own.done / count),
  ];
  return line(name(title), details, control(assignment));
}

/** @param {Assignment[]} some */
const lines = (some) => el("ul", { class: "lines assignments" }, some.map(entry));

/** @param {Assignments | null} list */
function show(list) {
  const all = list?.assignments ?? [];
  const [toDo, over] = [all.filter(isToDo), all.filter((one) => !isToDo(one))];
  const earlier = tr("Finished or closed ({count})", { count: over.length });
  refresh(
    byId("assignments"),
    all.length > 0 &&
      sectionCard(
        tr("Your assignments"),
        toDo.length ? lines(toDo) : el("p", {}, tr("You have nothing left to do.")),
        over.length > 0 && disclosure(earlier, { class: "collapsible" }, lines(over)),
      ),
  );
}

followAssignments(({ you }) => (you && isListed(you) ? you.id : null), show);
