/** What a room adds to a table's page: notices from the host, and a team's chat and proposals. */

import { byId, classes, el, linkButton } from "../dom.js";
import { tr, trc } from "../messages.js";
import { toast } from "../table/side.js";
import { RoomFeed } from "./feed.js";
import { button, name, refresh } from "./parts.js";
import { lostName, unseenWarning } from "./alerts.js";
import { chatLine } from "../table/chat.js";

/** @import { Frame } from "../table/types.js" */
/** @import { Note, Room } from "./types.js" */

/**
 * @typedef {object} Page What the table's page provides.
 * @property {(work: () => Promise<unknown>) => Promise<unknown>} attempt
 * @property {(move: string, version: number) => unknown} play
 * @property {((view: any, move: string) => HTMLElement) | null} draw Without it, a move is shown as text.
 * @property {(frame: Frame<any>) => boolean} isHurried
 */

export class RoomAtTable {
  /** @type {Room | null} */
  room = null;
  /** @type {Frame<any> | null} */
  frame = null;
  heard = Infinity;
  proposing = /** @type {HTMLInputElement} */ (byId("proposing"));

  /**
   * @param {string} id
   * @param {string} table
   * @param {Page} page
   */
  constructor(id, table, page) {
    this.table = table;
    this.page = page;
    // The table's own feed says when the server is away.
    const ignore = () => {};
    this.feed = new RoomFeed(id, (room) => this.show(room), ignore, { brief: "true" });
    const field = /** @type {HTMLInputElement} */ (byId("team-remark"));
    byId("team-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      if (field.value.trim() && (await this.post("team-chat", { text: field.value })))
        field.value = "";
    });
    for (const preset of byId("team-presets").children)
      preset.addEventListener("click", () =>
        this.post("team-chat", { text: preset.getAttribute("value") }),
      );
    this.feed.open();
  }

  /**
   * @param {string} action
   * @param {object} body
   */
  post(action, body) {
    return this.page.attempt(() => this.feed.post(action, body).then(() => true));
  }

  get isProposing() {
    return !byId("team").hidden && this.proposing.checked;
  }

  /** @param {string} move */
  propose(move) {
    return this.post("proposals", { table: this.table, move, version: this.frame?.table.version });
  }

  /** @param {Frame<any> | null} frame */
  follow(frame) {
    // Timed responses leave a team no time to confer.
    if (frame && !this.frame) this.proposing.checked = !this.page.isHurried(frame);
    this.frame = frame;
    if (this.room) this.show(this.room);
  }

  /** @param {Room} room */
  notice(room) {
    const { you, event, id } = room;
    const toRoom = linkButton(`/rooms/${id}`, trc("to the room’s page", "Go"), "primary");
    const lost = lostName(room);
    if (lost) return [lost, toRoom];
    const warning = unseenWarning(room, () => this.show(this.room ?? room));
    if (warning || you?.status !== "in" || !event || event.over) return warning;
    if (you.table === this.table || (event.kind === "tournament" && !you.table)) return null;
    const words =
      event.kind === "tournament" ? tr("Your next match is ready.") : tr("There is a challenge.");
    return [el("span", {}, words), toRoom];
  }

  /** @param {Room} room */
  show(room) {
    const { you, event, members, chat } = (this.room = room);
    refresh(byId("room-notice"), this.notice(room));
    const mates = members.filter((one) => one.team === you?.team && one.status === "in");
    const inTeam = event?.kind === "tournament" && event.by_teams && you?.table === this.table;
    const shares = inTeam && mates.filter((one) => one.has_device).length > 1;
    byId("team").hidden = !shares || this.frame?.table.status !== "playing";
    byId("team-talk").hidden = !shares || chat === "off";
    byId("team-form").hidden = chat !== "free";
    const talk = you?.talk ?? [];
    const proposals = this.frame?.acting ? talk.filter((note) => note.table) : [];
    const items = proposals.map((note) => this.proposal(note));
    refresh(byId("proposals"), items);
    this.showTalk(talk.filter((note) => !note.table));
  }

  /** @param {Note} note */
  proposal({ number, name: who, mine, text, version }) {
    const view = this.frame?.view;
    return el(
      "li",
      {},
      el("span", { class: "author" }, mine ? tr("You") : name(who)),
      view.phase === "answer" || !this.page.draw ? el("b", {}, text) : this.page.draw(view, text),
      button(
        `play-${number}`,
        trc("a proposed move", "Play it"),
        () => this.page.play(text, version),
        "primary",
      ),
    );
  }

  /** @param {Note[]} notes */
  showTalk(notes) {
    const words = (/** @type {Note} */ note) =>
      chatLine(note.mine ? tr("You") : note.name, note.text);
    const [log, last] = [byId("team-messages"), notes.at(-1)];
    refresh(
      log,
      notes.map((note) => el("p", { class: classes("bubble", note.mine && "mine") }, words(note))),
    );
    if (last && last.number !== this.heard) log.scrollTop = log.scrollHeight;
    const isOnScreen = log.getClientRects().length > 0;
    if (last && last.number > this.heard && !last.mine && !isOnScreen) toast(words(last));
    this.heard = last?.number ?? 0;
  }
}
