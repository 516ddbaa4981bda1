/** Joins a room with a name from the list, a nickname, or one's own name from another phone. */

import { requestAsPlayer } from "../api.js";
import { byId, el } from "../dom.js";
import { LOCALE, tr } from "../messages.js";
import { confirmed } from "../people/confirm.js";
import { attempt, current, feed, onRoom, onSubmit } from "./page.js";
import { button, isListed, name, refresh, searchable } from "./parts.js";
import { openFormDialog } from "./form-dialog.js";

/** @import { Member, Room } from "./types.js" */

const SEARCH_FROM = 12;
const search = /** @type {HTMLInputElement} */ (byId("find"));

/** @param {{name: string} | {member: string}} who */
function join(who) {
  return attempt(async () => {
    await requestAsPlayer(feed.pathOf("join"), who);
    // The socket may have been opened before this browser had a player.
    await feed.open();
    scrollTo(0, 0);
  });
}

/** @param {Member} member */
const isTaken = (member) => member.has_device || member.has_code;

/** @param {Member} member */
async function pick(member) {
  let consequence = tr("Only the host can undo this.");
  if (member.has_code)
    consequence = tr("This name has a card. Without its code, your host has to let you in.");
  else if (member.has_device)
    consequence = tr("Your host will be asked to move the name to this phone.");
  if (
    await confirmed(
      tr("Are you {name}?", { name: member.name }),
      consequence,
      tr("That’s me"),
      "primary",
    )
  )
    join({ member: member.id });
}

/** @param {Member} member */
const labelOf = (member) => [name(member.name), member.team && el("small", {}, name(member.team))];

/**
 * Joins by nickname, but first offers any names on the list that match it and are free or have a code.
 * @param {string} nickname
 */
async function arrive(nickname) {
  // A second Sam on the list is called "Sam (2)".
  const spellings = (/** @type {string} */ text) =>
    [text, text.replace(/ \(\d+\)$/, "")].map(searchable);
  const matches = listedIn(current()).filter(
    (member) =>
      (member.has_code || !member.has_device) &&
      spellings(member.name).includes(searchable(nickname)),
  );
  const asNewcomer = () => join({ name: nickname });
  if (matches.length === 0) return asNewcomer();
  const content = (/** @type {() => void} */ close) => {
    const offers = matches.map((member) => {
      const take = async () => (await join({ member: member.id })) && close();
      return button(`offer-${member.id}`, labelOf(member), take, "primary");
    });
    const words = matches.some((member) => member.has_code)
      ? tr("This name has a card. If it is yours, type its code, or tap the name to ask your host.")
      : tr("Your host’s list has this name already. If it is yours, tap it.");
    return [el("p", {}, words), el("div", { class: "offers" }, offers)];
  };
  openFormDialog(tr("Is this you?"), tr("I am someone else"), asNewcomer, content, "");
}

/** @param {Room} room */
const listedIn = ({ members }) => members.filter(isListed);

/** @param {Member[]} members */
function choices(members) {
  return members
    .filter((member) => searchable(member.name).includes(searchable(search.value)))
    .map((member) =>
      button(`pick-${member.id}-${member.has_device}-${member.has_code}`, labelOf(member), () =>
        pick(member),
      ),
    );
}

/** @param {Room} room */
function show(room) {
  const { open, you } = room;
  const listed = listedIn(room);
  listed.sort((one, other) => one.name.localeCompare(other.name, LOCALE));
  const [free, taken] = [false, true].map((has) => listed.filter((m) => isTaken(m) === has));
  byId("join").hidden = !open || !(you === null || you.status === "removed");
  byId("finding").hidden = free.length < SEARCH_FROM && !search.value;
  byId("unlisted").hidden = free.length === 0;
  byId("returning").hidden = taken.length === 0;
  refresh(byId("names"), choices(free));
  refresh(byId("taken"), choices(taken));
}

onRoom(show);
search.addEventListener("input", () => show(current()));
onSubmit("arrive", (form) => arrive(String(new FormData(form).get("nickname"))));
