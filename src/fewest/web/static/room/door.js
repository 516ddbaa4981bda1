/** The way into a room: a name from the list, a nickname, or one's own name from another phone. */

import { requestAsPlayer } from "../api.js";
import { byId, el } from "../dom.js";
import { confirmed } from "../people/asking.js";
import { attempt, current, feed, onRoom, onSubmit } from "./page.js";
import { button, name, refresh } from "./parts.js";

/** @import { Member, Room } from "./types.js" */

const SEARCH_FROM = 12;
const search = /** @type {HTMLInputElement} */ (byId("find"));

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @param {{name: string} | {member: string}} who */
function join(who) {
  return attempt(async () => {
    await requestAsPlayer(`${feed.path}/join`, who);
    // The socket may have been opened before this browser had a player.
    await feed.open();
    scrollTo(0, 0);
  });
}

/** @param {Member} member */
async function pick(member) {
  const consequence = member.has_device
    ? "Your host will be asked to move the name to this phone."
    : "Only the host can undo this.";
  if (await confirmed(`Are you ${member.name}?`, consequence, "That’s me", "primary"))
    join({ member: member.id });
}

/** @param {Member[]} members */
function choices(members) {
  return members
    .filter((member) => plain(member.name).includes(plain(search.value)))
    .map((member) => {
      const label = [name(member.name), member.team && el("small", {}, name(member.team))];
      return button(`pick-${member.id}-${member.has_device}`, label, () => pick(member));
    });
}

/** @param {Room} room */
function show({ members, open, you }) {
  const listed = members.filter(({ status }) => ["in", "away"].includes(status));
  listed.sort((one, other) => one.name.localeCompare(other.name));
  const [free, taken] = [false, true].map((has) => listed.filter((m) => m.has_device === has));
  byId("door").hidden = !open || !(you === null || you.status === "removed");
  byId("finding").hidden = free.length < SEARCH_FROM && !search.value;
  byId("unlisted").hidden = free.length === 0;
  byId("returning").hidden = taken.length === 0;
  refresh(byId("names"), choices(free));
  refresh(byId("taken"), choices(taken));
}

onRoom(show);
search.addEventListener("input", () => show(current()));
onSubmit("arrive", (form) => join({ name: String(new FormData(form).get("nickname")) }));
