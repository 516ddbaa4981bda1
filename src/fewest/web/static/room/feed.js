/** Follows a room. The page says which view it has, and the server sends what has changed since. */

import { request } from "../api.js";
import { DEAD_MS, Follower } from "../follower.js";
import { patched } from "./patch.js";

/** @import { Room } from "./types.js" */

/** @typedef {{tag: string, parts: object[]}} Copy A view of the room, in the parts that it came in. */
/** @typedef {{since: string, tag: string, parts: unknown[]}} Changes */

/**
 * @param {Copy} copy
 * @param {Changes} changes
 * @returns {Copy}
 */
const updated = (copy, { tag, parts }) => ({
  tag,
  parts: parts.map((patch, index) => patched(copy.parts[index], patch)),
});

/** @extends {Follower<Copy>} */
export class RoomFeed extends Follower {
  /** @type {Copy} */
  shown = { tag: "", parts: [] };
  /** What the socket's next message builds on. A reply may have been shown since it was opened. */
  pushed = this.shown;
  pushes = 0;

  /**
   * @param {string} id
   * @param {(room: Room) => void} onRoom
   * @param {(trouble: unknown) => void} onLink
   * @param {{screen?: "true", brief?: "true"}} view
   */
  constructor(id, onRoom, onLink, view) {
    // The page gets a room of its own, since later patches rely on the parts staying as they are.
    const show = (/** @type {Copy} */ { parts }) =>
      onRoom(structuredClone(Object.assign({}, ...parts)));
    super(`/api/rooms/${id}`, show, onLink);
    this.view = view;
  }

  /** @param {Copy} copy */
  queryFrom(copy) {
    return new URLSearchParams({ ...this.view, since: copy.tag });
  }

  async load() {
    const { shown } = this;
    return updated(shown, await request(`${this.path}/changes?${this.queryFrom(shown)}`));
  }

  socketPath() {
    this.pushed = this.shown;
    return `${this.path}/live?${this.queryFrom(this.pushed)}`;
  }

  /** @param {Changes} changes */
  received(changes) {
    if (changes.since !== this.pushed.tag) {
      this.open(); // A message has gone missing.
      return;
    }
    this.pushes += 1;
    this.accept((this.pushed = updated(this.pushed, changes)));
  }

  /** @param {Copy} copy */
  expect(copy) {
    const { pushes } = this;
    if (copy.tag === this.shown.tag) return;
    setTimeout(() => this.connected && this.pushes === pushes && this.open(), DEAD_MS);
  }

  /** @param {Copy} copy */
  accept(copy) {
    if (this.shown.tag !== (this.shown = copy).tag) this.onState(copy);
  }

  /**
   * The address of an action, whose reply is then brief: the feed brings the rest.
   * @param {string} action What follows the room's own address, if anything.
   */
  pathOf(action) {
    return `${this.path}${action && "/"}${action}?brief=true`;
  }

  /**
   * @param {string} action
   * @param {object} body
   */
  async post(action, body = {}, method = "POST") {
    await request(this.pathOf(action), body, method);
    if (this.connected) this.check();
    else await this.poll("reply");
  }
}
