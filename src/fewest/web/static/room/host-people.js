/** The host's list of people: who asks to come in, and what can be done about each member. */

import { aside, byId, el, piece } from "../dom.js";
import { LOCALE, tr, trc, trn } from "../messages.js";
import { confirmed } from "../people/confirm.js";
import { makeCodeFor } from "./host-cards.js";
import { ask, current, onRoom } from "./page.js";
import { button, isListed, line, name, refresh } from "./parts.js";
import { input, openFormDialog } from "./form-dialog.js";

/** @import { Member, Room } from "./types.js" */

/**
 * What the host is asked and told before each action that needs confirming.
 * @param {string} name
 * @param {boolean} byTeams Whether teams share seats.
 * @returns {Record<string, [string, string] | undefined>}
 */
const confirmations = (name, byTeams) => ({
  disqualify: [
    byTeams ? tr("Disqualify team: {name}?", { name }) : tr("Disqualify: {name}?", { name }),
    tr("They forfeit any match in play, and lose their place. Their rivals keep their results."),
  ],
  ban: [
    tr("Ban: {name}?", { name }),
    tr(
      "They are disqualified, and their phone cannot come back. New nicknames will wait for your approval.",
    ),
  ],
  remove: [
    tr("Remove: {name}?", { name }),
    tr("They forfeit any match in play. You can restore them, and they can ask to come back."),
  ],
  release: [
    tr("Free the name: {name}?", { name }),
    tr(
      "The name is marked as away, and forfeits any match in play. To keep its match going, have the right person ask for the name on their own phone instead.",
    ),
  ],
});
const SEES_SECRETS = tr(
  "Whoever you let in sees the secrets and cards of their seat. Check who is holding the phone.",
);

/**
 * @param {string} deed
 * @param {Member[]} members
 */
const doTo = (deed, members, reason = "") =>
  ask("deeds", { deed, members: members.map((member) => member.id), reason });

/**
 * @param {Room} room
 * @param {Member} member
 */
function standingOf({ event }, member) {
  if (event?.kind !== "tournament") return undefined;
  return event.standings.find((s) =>
    event.by_teams ? s.name === member.team : s.id === member.id,
  );
}

/**
 * @param {Room} room
 * @param {Member} member
 */
function stateOf(room, member) {
  const { status, has_device: hasDevice, team, warnings } = member;
  const words = {
    in: hasDevice ? trc("a member", "here") : trc("a member", "here, with no phone"),
    away: hasDevice || member.has_code ? trc("a member", "away") : trc("a member", "not here yet"),
    waiting: trc("a member", "waiting"),
    removed: trc("a member", "removed"),
    banned: trc("a member", "banned"),
  };
  const isOut = standingOf(room, member)?.status === "disqualified" && status !== "banned";
  const warned = warnings.length > 0 && trn("{count} warning", "{count} warnings", warnings.length);
  const state = isOut ? trc("a member", "disqualified") : Reflect.get(words, status);
  return [team, state, member.has_code && tr("has a card"), warned].filter(Boolean).join(" · ");
}

/**
 * @param {Room} room
 * @param {Member} member
 * @returns {[string, string][]} Each action that applies, with its label.
 */
function actionsFor(room, member) {
  const [{ status }, standing] = [member, standingOf(room, member)];
  const [belongs, isOut] = [isListed(member), standing?.status === "disqualified"];
  /** @type {[string, string, unknown][]} */
  const all = [
    ["restore", tr("Restore"), !belongs || isOut],
    ["admit", tr("Mark present"), status === "away"],
    ["withdraw", trc("a member", "Withdraw"), status === "in"],
    ["release", tr("Free the name"), belongs && member.has_device && !member.has_code],
    ["warn", tr("Warn"), belongs],
    [
      "disqualify",
      standing?.id === member.id ? tr("Disqualify") : tr("Disqualify team"),
      standing && !isOut,
    ],
    ["remove", trc("a member", "Remove"), belongs],
    ["ban", tr("Ban"), status !== "banned"],
  ];
  return all.filter(([, , applies]) => applies).map(([deed, label]) => [deed, label]);
}

/** @param {string} memberId */
function manage(memberId) {
  const room = current();
  const member = room.members.filter(({ id }) => id === memberId)[0];
  const called = input(tr("Name"), { value: member.name, required: true });
  const team = input(tr("Team"), {
    value: member.team ?? "",
    list: "teams",
    placeholder: trc("team", "None"),
  });
  const reason = input(tr("A reason, for the log and for a warning"), {
    placeholder: tr("Optional"),
  });
  const teams = [...new Set(room.members.flatMap((one) => one.team ?? []))];
  // A name that the room gave is shown translated, and must not come back as a new name.
  const newName = () => (called.control.value === member.name ? null : called.control.value);
  const edit = () => ({ name: newName(), team: team.control.value });
  const save = () => ask(`members/${member.id}`, edit(), "PATCH");
  const checks = confirmations(member.name, standingOf(room, member)?.id !== member.id);
  openFormDialog(name(member.name), tr("Save"), save, (close) => {
    const deeds = actionsFor(room, member).map(([deed, label]) => {
      const check = checks[deed];
      async function act() {
        if (check && !(await confirmed(...check, label))) return;
        if (await doTo(deed, [member], reason.control.value)) close();
      }
      return button(deed, label, act, check ? "danger" : "");
    });
    const forCode = async () => (await makeCodeFor(member)) && close();
    const card = member.has_code ? tr("Replace the code") : tr("Make a card");
    if (isListed(member)) deeds.unshift(button("code", card, forCode));
    const known = teams.map((value) => el("option", { value }));
    return [
      el("p", {}, stateOf(room, member)),
      el("div", { class: "choices member-actions" }, deeds),
      reason.field,
      el("div", { class: "fields" }, called.field, team.field),
      el("datalist", { id: "teams" }, known),
    ];
  });
}

/** @param {Member} member */
function request(member) {
  const [yes, no] = member.claim ? ["allow", "deny"] : ["admit", "remove"];
  return line(
    [name(member.name), member.team && " · ", member.team && name(member.team)],
    // Translators: each stands under a name.
    member.claim
      ? tr("is asked for by the phone that shows {number}", { number: member.claim })
      : tr("asks to come in"),
    el(
      "div",
      { class: "choices" },
      button(`${yes}-${member.id}`, tr("Let in"), () => doTo(yes, [member]), "primary"),
      button(`${no}-${member.id}`, tr("Refuse"), () => doTo(no, [member])),
    ),
  );
}

/** @param {Room} room */
function show(room) {
  const waiting = room.members.filter(({ status }) => status === "waiting");
  const asking = [...waiting, ...room.members.filter(({ claim }) => claim)];
  const rank = (/** @type {Member} */ one) => Number(["removed", "banned"].includes(one.status));
  const members = room.members
    .filter((member) => !waiting.includes(member))
    .sort((one, other) => rank(one) - rank(other) || one.name.localeCompare(other.name, LOCALE));
  const present = members.filter(({ status }) => status === "in").length;
  const expected = members.filter((member) => !rank(member)).length;
  byId("count").textContent = expected
    ? trn("{count} of {all} here", "{count} of {all} here", present, { all: expected })
    : tr("Nobody yet");
  byId("asking").textContent = asking.length ? String(asking.length) : "";
  byId("requests").hidden = asking.length === 0;
  byId("to-play").hidden = present === 0 || room.event?.over === false;
  byId("deal").hidden = present < 2;
  byId("all-in").hidden = present === expected;
  byId("all-away").hidden = present === 0;
  const isPlaying = room.event?.kind === "tournament" && !room.event.over;
  const all = `all-${waiting.map(({ id }) => id).join()}`;
  refresh(
    byId("requests"),
    el(
      "div",
      { class: "head" },
      el("h2", {}, tr("Waiting for you")),
      waiting.length > 1 && button(all, tr("Let all nicknames in"), () => doTo("admit", waiting)),
    ),
    isPlaying && aside(SEES_SECRETS),
    el("ul", { class: "lines" }, asking.map(request)),
  );
  const lines = members.map((member) => {
    const more = piece("icon-more", "glyph");
    const opener = button(`manage-${member.id}`, more, () => manage(member.id), "quiet icon");
    opener.ariaLabel = tr("Manage {name}", { name: member.name });
    const drawn = line(name(member.name), stateOf(room, member), opener);
    drawn.className = `member ${member.status}`;
    return drawn;
  });
  refresh(byId("members"), lines);
}

/** @param {string} status */
const allWho = (status) => current().members.filter((member) => member.status === status);

onRoom(show);
byId("all-in").addEventListener("click", () => doTo("admit", allWho("away")));
byId("all-away").addEventListener("click", async () => {
  const consequence = tr("Matches in play are forfeited. Each can come back with one tap.");
  if (await confirmed(tr("Mark everyone as away?"), consequence, tr("All away")))
    doTo("withdraw", allWho("in"));
});
byId("deal").addEventListener("click", () => {
  const value = Math.max(2, Math.round(allWho("in").length / 3));
  const count = input(tr("Number of teams"), { type: "number", min: 2, value, required: true });
  const deal = () => ask("teams", { count: Number(count.control.value) });
  const words = tr("Those present are dealt into teams by lot. This replaces any teams so far.");
  openFormDialog(tr("Make teams"), trc("into teams", "Deal"), deal, () => [
    el("p", {}, words),
    count.field,
  ]);
});
