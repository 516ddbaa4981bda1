/** The players and the chat: beside the board where there is room, and in a drawer elsewhere. */

import { button, byId, el, redraw } from "../dom.js";
import { tr } from "../messages.js";
import { confirmed } from "../people/confirm.js";
import { invitation } from "../people/sharing.js";
import { Chat } from "./chat.js";
import { drawerCoversTable } from "./drawer.js";
import { isOnline, isStillIn } from "./frames.js";
import { offerGivingUp } from "./give-up.js";
import { awaited } from "./notices.js";
import { roster } from "./roster.js";
import { sealInPlay } from "./seal.js";

/** @import { TableActions, Table } from "./types.js" */

const TOAST_MS = 5000;
let toastTimer = 0;

/**
 * A few words that come and go over the table.
 * @param {import("../dom.js").Child[]} words
 */
export function toast(...words) {
  redraw(byId("toast"), el("p", {}, ...words));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => redraw(byId("toast")), TOAST_MS);
}

export class Side {
  drawer = /** @type {HTMLDialogElement} */ (byId("side"));
  unread = 0;
  wanted = false;
  drawn = "";

  /** @param {TableActions} tableActions */
  constructor(tableActions) {
    this.tableActions = tableActions;
    this.chat = new Chat(tableActions, (words) => this.notify(words));
    // A board that needs more room says so in its styles.
    const from = getComputedStyle(document.body).getPropertyValue("--side-from");
    this.room = matchMedia(`(min-width: ${from})`);
    this.room.addEventListener("change", () => this.place());
    byId("open-side").addEventListener("click", () => {
      this.drawer.showModal();
      byId("messages").scrollTop = byId("messages").scrollHeight;
      this.count(0);
    });
    byId("close-side").addEventListener("click", () => this.drawer.close());
    this.drawer.addEventListener("click", ({ target }) => {
      if (target === this.drawer && drawerCoversTable()) this.drawer.close();
    });
    byId("watch-link").addEventListener("toggle", async () => {
      const link = await tableActions.invitation();
      if (link) redraw(byId("watch-invitation"), invitation(link));
    });
  }

  place() {
    const beside = this.wanted && this.room.matches;
    this.drawer.close();
    this.drawer.open = beside;
    document.body.classList.toggle("with-side", beside);
    byId("open-side").hidden = beside || !this.wanted;
    byId("close-side").hidden = beside;
  }

  /** @param {number} unread */
  count(unread) {
    this.unread = unread;
    byId("unread").textContent = unread ? String(unread) : "";
  }

  /** @param {import("../dom.js").Child} words A new message, with its author. */
  notify(words) {
    if (this.drawer.open) return redraw(byId("chat-news"), words);
    this.count(this.unread + 1);
    toast(words);
  }

  async resign() {
    const consequence = tr("You are out of the whole match, and cannot win it.");
    if (!(await confirmed(tr("Resign?"), consequence, tr("Resign")))) return;
    if (await this.tableActions.ask("resign")) this.place();
  }

  /** @param {Table} table */
  show(table) {
    offerGivingUp(table, this.tableActions);
    if (!this.wanted && isOnline(table)) {
      this.wanted = true;
      this.place();
    }
    if (!this.wanted) return;
    this.chat.show(table);
    byId("players-panel").hidden = table.status === "waiting";
    const isIn = table.status === "playing" && isStillIn(table);
    const canCall = (isIn || table.hosting) && awaited(table).length > 0;
    redraw(byId("players"), table.status !== "waiting" && roster(table, this.tableActions));
    const state = [isIn, canCall, table.status, table.seal?.commitment].join();
    if (state === this.drawn) return;
    this.drawn = state;
    const call =
      canCall && button("call", tr("Are you there?"), () => this.tableActions.ask("call"));
    const resign = isIn && button("resign", tr("Resign"), () => this.resign());
    redraw(byId("seat-actions"), sealInPlay(table), el("div", { class: "choices" }, call, resign));
  }
}
