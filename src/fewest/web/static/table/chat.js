/** The table's chat. Muting happens only in this browser, so a muted player never learns of it. */

import { button, byId, classes, el, redraw } from "../dom.js";
import { tr, trc, trn } from "../messages.js";
import { keep, recall } from "../people/stored-lists.js";
import { YOU, namesAt } from "./frames.js";
import { Transcript } from "./transcript.js";

/** @import { TableActions, Message, Table } from "./types.js" */

/**
 * @param {string} author
 * @param {string} text
 */
export const chatLine = (author, text) => [
  el("bdi", { class: "author" }, author),
  " ",
  el("bdi", {}, text),
];

export class Chat {
  /** @type {Table | null} */
  table = null;
  /** @type {number | null} The message whose buttons are shown. */
  picked = null;
  transcript = new Transcript();
  drawn = "";
  heard = Infinity;

  /**
   * @param {TableActions} tableActions
   * @param {(words: import("../dom.js").Child) => void} onNew
   */
  constructor(tableActions, onNew) {
    this.tableActions = tableActions;
    this.onNew = onNew;
    const field = /** @type {HTMLInputElement} */ (byId("remark"));
    byId("talk").addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = field.value;
      field.value = "";
      if (text.trim() && !(await tableActions.ask("chat", { text }))) field.value ||= text;
    });
    for (const preset of byId("presets").children)
      preset.addEventListener("click", () =>
        tableActions.ask("chat", { text: preset.getAttribute("value") }),
      );
    const mode = /** @type {HTMLSelectElement} */ (byId("chat-mode"));
    mode.addEventListener("change", () => tableActions.ask("chat-mode", { mode: mode.value }));
  }

  /** @param {Table} table */
  show(table) {
    const { mode, can_talk: canTalk, messages } = (this.table = table).chat;
    /** @type {HTMLSelectElement} */ (byId("chat-mode")).value = mode;
    byId("chat-mode").hidden = !table.hosting;
    byId("presets").hidden = !canTalk || mode === "off";
    byId("talk").hidden = byId("presets").hidden || (mode === "presets" && !table.hosting);
    const silence = table.removed
      ? tr("The host has removed you.")
      : tr("Only the players can talk.");
    byId("chat-note").textContent =
      mode === "off" ? tr("The host has turned chat off.") : canTalk ? "" : silence;
    this.transcript.update(table);
    const muted = recall("muted");
    for (const message of messages) {
      if (message.number > this.heard && !message.mine && !muted.includes(message.player))
        this.onNew(chatLine(this.nameOf(message), message.text));
    }
    this.heard = messages.at(-1)?.number ?? 0;
    this.draw();
  }

  /** @param {Message} message */
  nameOf({ mine, seat, name }) {
    if (mine) return YOU;
    return seat === null || !this.table
      ? tr("{name} (no seat)", { name })
      : namesAt(this.table)[seat];
  }

  draw() {
    const [muted, { messages: all, earlier }] = [recall("muted"), this.transcript];
    const state = JSON.stringify([all, earlier, muted, this.picked]);
    if (state === this.drawn) return;
    this.drawn = state;
    const log = byId("messages");
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
    const silenced = new Set(all.map(({ player }) => player).filter((id) => muted.includes(id)));
    const unmute = () => this.mute(muted.filter((id) => !silenced.has(id)));
    redraw(
      log,
      earlier !== null &&
        button("earlier", tr("Earlier messages"), () => this.showEarlier(), "quiet earlier"),
      all.filter(({ player }) => !silenced.has(player)).map((message) => this.bubble(message)),
      silenced.size > 0 &&
        button(
          "unmute",
          trn("Unmute {count} player", "Unmute {count} players", silenced.size),
          unmute,
          "quiet",
        ),
    );
    if (atEnd) log.scrollTop = log.scrollHeight;
  }

  async showEarlier() {
    await this.tableActions.attempt(() => this.transcript.fetchEarlier(this.table?.id ?? ""));
    // The message that was being read stays where it is.
    const log = byId("messages");
    const fromEnd = log.scrollHeight - log.scrollTop;
    this.draw();
    log.scrollTop = log.scrollHeight - fromEnd;
  }

  /** @param {string[]} players */
  mute(players) {
    keep("muted", players);
    this.pick(null);
  }

  /** @param {number | null} number */
  pick(number) {
    this.picked = number;
    this.draw();
  }

  /** @param {Message} message */
  bubble(message) {
    const { number, player, mine, text } = message;
    const words = chatLine(this.nameOf(message), text);
    if (mine) return el("p", { class: "bubble mine" }, words);
    const picked = number === this.picked;
    const opener = {
      class: classes("bubble", picked && "picked"),
      title: tr("Mute or report"),
      "aria-expanded": picked,
      "data-key": `message-${number}`,
      onclick: () => this.pick(picked ? null : number),
    };
    const report = () => (this.pick(null), this.tableActions.report({ message: number }));
    const mute = () => this.mute([...recall("muted"), player]);
    const choices = [
      button("mute", tr("Mute"), mute, "quiet"),
      button("report", trc("to the operator", "Report"), report, "quiet"),
    ];
    return el(
      "div",
      {},
      el("button", opener, words),
      picked && el("div", { class: "choices" }, choices),
    );
  }
}
