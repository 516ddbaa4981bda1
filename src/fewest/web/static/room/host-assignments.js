/** The host sets assignments, follows them, and changes, copies, closes or deletes them. */

import { request } from "../api.js";
import { aside, byId, el } from "../dom.js";
import { setUpFields } from "../fields.js";
import { sentences, tr, trc, trn } from "../messages.js";
import { optionsOf } from "../options.js";
import { confirmed } from "../people/confirm.js";
import { dueInWords, followAssignments, listPath, meter } from "./assignment-list.js";
import { input, openFormDialog } from "./form-dialog.js";
import { followChoices } from "./host-play.js";
import { attempt, current, onSubmit } from "./page.js";
import { button, chips, isListed, name, refresh } from "./parts.js";

/** @import { Assignment, Assignments } from "./assignment-list.js" */

const COUNTING_MS = 5_000;
const END_OF_DAY = "23:59";

/** @type {Assignments | null} */
let latest = null;

/**
 * The browser knows the offset that holds on that day. Work is on time to the end of the minute.
 * @param {unknown} day
 * @param {unknown} time
 */
const dueOf = (day, time) =>
  day ? new Date(`${day}T${time || END_OF_DAY}:59`).toISOString() : null;

/** @param {Assignment} assignment */
function dueFields({ due }) {
  const moment = new Date(due ?? 0);
  const local = new Date(+moment - moment.getTimezoneOffset() * 60_000).toISOString();
  const [date, clock] = due ? [local.slice(0, 10), local.slice(11, 16)] : ["", END_OF_DAY];
  const { min, max } = form.day;
  const day = input(tr("Due date, if any"), { type: "date", value: date, min, max });
  const time = input(tr("Time, by your clock"), { type: "time", value: clock });
  const isKept = () => day.control.value === date && time.control.value === clock;
  return {
    fields: [day.field, time.field],
    read: () => (isKept() ? due : dueOf(day.control.value, time.control.value)),
  };
}

/**
 * @param {string} path What follows the address of the list.
 * @param {object | undefined} body
 * @param {string} method
 */
async function send(path, body, method, news = "") {
  byId("assignment-news").textContent = "";
  const isDone = await attempt(() => request(listPath + path, body, method));
  if (isDone) byId("assignment-news").textContent = news;
  await reload();
  return isDone;
}

/** @param {Assignment} assignment */
function edit(assignment) {
  const { maxLength: maxlength } = form.heading;
  const title = input(tr("Title"), { value: assignment.title, required: true, maxlength });
  const due = dueFields(assignment);
  const save = () =>
    send(`/${assignment.id}`, { title: title.control.value, due: due.read() }, "PATCH");
  openFormDialog(tr("Change the assignment"), tr("Save"), save, () => [
    title.field,
    due.fields,
    aside(tr("Work that is already finished is judged by the new due date.")),
  ]);
}

/** @param {Assignment} assignment */
function copy(assignment) {
  const { id, title } = current();
  const rooms = [
    ...(latest?.other_rooms ?? []),
    { id, title: tr("{room} (this room)", { room: title }) },
  ];
  const options = rooms.map((room) => el("option", { value: room.id }, room.title));
  const [choice, due] = [el("select", {}, options), dueFields(assignment)];
  let isSending = false;
  async function save() {
    if (isSending) return false;
    isSending = true;
    const names = { title: assignment.title, room: rooms[choice.selectedIndex].title };
    const news = tr("“{title}” is copied to {room}.", names);
    const body = { room: choice.value, due: due.read() };
    return send(`/${assignment.id}/copies`, body, "POST", news).finally(() => (isSending = false));
  }
  openFormDialog(tr("Copy the assignment"), trc("an assignment", "Copy"), save, () => [
    el("label", { class: "field" }, tr("To the room"), choice),
    due.fields,
    aside(
      tr("The task is copied, and nobody’s work. Only rooms that this device hosts are listed."),
    ),
  ]);
}

/** @param {Assignment} assignment */
async function close({ id, title }) {
  const consequence = tr(
    "Nobody can start it or go on with it, except to finish a game under way. All work is kept, and you can open it again.",
  );
  const verb = trc("an assignment", "Close");
  if (await confirmed(tr("Close “{title}”?", { title }), consequence, verb, "primary"))
    send(`/${id}`, { closed: true }, "PATCH");
}

/** @param {Assignment} assignment */
async function remove({ id, title, started }) {
  const consequence = sentences(
    started
      ? trn(
          "The work of {count} pupil is deleted with it, and so is their mark.",
          "The work of {count} pupils is deleted with it, and so are their marks.",
          started,
        )
      : tr("Any work on it is deleted too."),
    tr("This cannot be undone. To keep the marks, close it instead."),
  );
  const verb = trc("an assignment", "Delete");
  if (await confirmed(tr("Delete “{title}”?", { title }), consequence, verb))
    send(`/${id}`, undefined, "DELETE");
}

/** @param {Assignment} assignment */
function entry(assignment) {
  const { id, title, task, terms, same, closed, kind } = assignment;
  const [started, finished] = [assignment.started ?? 0, assignment.finished ?? 0];
  const all = current().members.filter(isListed).length;
  /** @type {(key: string, label: string, act: (assignment: Assignment) => unknown) => HTMLElement} */
  const tool = (key, label, act) => {
    // A button outlives many updates, so it reads the assignment as it is when pressed.
    const press = () => act(latest?.assignments.find((one) => one.id === id) ?? assignment);
    return button(`${key}-${id}`, label, press, "quiet");
  };
  const reopen = () => send(`/${id}`, { closed: false }, "PATCH");
  const isShared = same && (kind === "games" || kind === "puzzles");
  return el(
    "li",
    { class: closed && "closed" },
    el("h3", {}, name(title)),
    el("p", {}, task, " · ", dueInWords(assignment)),
    chips([
      ...(closed ? [trc("an assignment", "Closed")] : []),
      ...(isShared ? [tr("The same for everyone")] : []),
      ...terms,
    ]),
    aside(tr("Started: {started} of {all}. Finished: {finished}.", { started, all, finished })),
    meter(finished / (all || 1)),
    el(
      "div",
      { class: "choices" },
      tool("edit", trc("an assignment", "Change"), edit),
      tool("copy", trc("an assignment", "Copy"), copy),
      closed
        ? tool("reopen", tr("Open it again"), reopen)
        : tool("shut", trc("an assignment", "Close"), close),
      tool("delete", trc("an assignment", "Delete"), remove),
    ),
  );
}

/** @param {Assignments | null} list */
function show(list) {
  const all = (latest = list)?.assignments ?? [];
  const inOrder = [...all.filter((one) => !one.closed), ...all.filter((one) => one.closed)];
  const none = list && !all.length && el("li", { class: "aside" }, tr("You have set none yet."));
  refresh(byId("assignment-list"), inOrder.map(entry), none);
}

const reload = followAssignments(({ hosting }) => (hosting ? "host" : null), show);

const form = onSubmit("new-assignment", async () => {
  const data = Object.fromEntries(new FormData(form));
  const [kind, subject] = String(data.task).split(" ");
  const title = String(data.heading).trim();
  const body = {
    [kind]: subject.replace(/^builder-/, ""),
    title,
    due: dueOf(data.day, data.time),
    count: Number(data.count ?? 1),
    same: Boolean(data.same),
    grade: data.grade,
    level: data.level,
    options: optionsOf(form),
    secret: data.secret || null,
  };
  if (!(await send("", body, "POST", tr("“{title}” is set.", { title })))) return;
  form.heading.value = form.secret.value = "";
  byId("assignment-news").scrollIntoView({ block: "nearest" });
});
setUpFields(form);
followChoices(form, "task");

// Pupils' work is not announced, so the counts are read for as long as they are on show.
const isOnShow = () => !document.hidden && !byId("tab-assignments").hidden;
setInterval(() => isOnShow() && reload(), COUNTING_MS);
byId("tabs").addEventListener("click", () => setTimeout(() => isOnShow() && reload()));
