/** Follows a room. Each update holds the whole room, and only the socket's arrive in order. */

import { DEAD_MS, Follower } from "../follower.js";

/** @import { Room } from "./types.js" */

/** @extends {Follower<Room>} */
export class RoomFeed extends Follower {
  shown = "";
  pushes = 0;

  /** @param {Room} room */
  expect(room) {
    const { pushes } = this;
    if (JSON.stringify(room) === this.shown) return;
    setTimeout(() => this.connected && this.pushes === pushes && this.open(), DEAD_MS);
  }

  /**
   * @param {Room} room
   * @param {string} by
   */
  accept(room, by) {
    if (by === "socket") this.pushes += 1;
    if (this.shown !== (this.shown = JSON.stringify(room))) this.onState(room);
  }
}
