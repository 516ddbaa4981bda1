/** The page of a table: connects its updates to the game's board, the players and the chat. */

import {
  Refused,
  explain,
  setNickname,
  importFromGame,
  isUnanswered,
  request,
  startTable,
} from "../api.js";
import { Hints } from "../coach/hints.js";
import { byId, piece } from "../dom.js";
import { connectionMessage } from "../follower.js";
import { isHomework, nameGame } from "../learn/homework.js";
import { tr } from "../messages.js";
import { occasionInWords } from "../runs/at-table.js";
import { drawerCoversTable } from "./drawer.js";
import { Feed } from "./feed.js";
import { isOnline } from "./frames.js";
import { routeKeys } from "./keyboard.js";
import { WaitingRoom } from "./waiting-room.js";
import { Notices } from "./notices.js";
import { rememberSeal } from "./seal.js";
import { Side, toast } from "./side.js";
import { Stage } from "./stage.js";
import { raceWords } from "./race.js";

/** @import { TableActions, Host, Table } from "./types.js" */

const UNCONFIRMED = {
  moves: tr("The server has not confirmed your move. If it does not appear, send it again."),
  undo: tr("The server has not confirmed the undo. If your move stays, undo it again."),
};

/** @param {string} text */
function warn(text) {
  // An open drawer covers the table's own line.
  const covered = drawerCoversTable();
  byId("warning").textContent = covered ? "" : text;
  byId("side-warning").textContent = covered ? text : "";
}

/** @param {string} text This warning is removed, unless another has replaced it. */
function withdrawWarning(text) {
  if (text && ["warning", "side-warning"].some((id) => byId(id).textContent === text)) warn("");
}

/** The warning about a request that got no reply. The server's next update removes it. */
let unansweredWarning = "";

/**
 * @template Result
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result | null>} Null after a refusal, which is shown.
 */
async function attempt(work) {
  warn("");
  try {
    return await work();
  } catch (error) {
    warn(explain(error));
    if (isUnanswered(error)) unansweredWarning = explain(error);
    return null;
  }
}

/** @type {number | null} `stage.drawings` when the pending request was sent, so that a double click plays once. */
let busyAt = null;

/**
 * @param {"moves" | "undo"} action
 * @param {object} body
 */
async function post(action, body) {
  if (stage.drawings === busyAt) return;
  const drawing = (busyAt = stage.drawings);
  stage.expectingOwn = true;
  try {
    await feed.post(action, { version: stage.frame?.table.version, ...body });
  } catch (error) {
    const hasMovedOn = drawing !== stage.drawings;
    if (!hasMovedOn) [busyAt, stage.expectingOwn] = [null, false];
    if (error instanceof Refused && error.status === 409)
      warn(tr("Too late: the table has moved on."));
    // The board already shows what came of it, and may be in the next person's hands.
    else if (hasMovedOn) return;
    else if (!isUnanswered(error)) warn(explain(error));
    else {
      // The stage takes this down when it shows the move. The server plays a repeated move once.
      warn(UNCONFIRMED[action]);
      feed.check();
    }
  }
}

/** @param {Table} table */
function again(table) {
  const { game, options, games, seats } = table;
  if (isOnline(table)) tableActions.rematch();
  else
    attempt(() => startTable({ game, options, games, seats: seats.map((s) => s.level ?? "me") }));
}

let connectionWarning = "";

/** @param {unknown} trouble */
function showConnection(trouble) {
  if (waitingRoom.showClosed(trouble)) return;
  if (trouble) warn((connectionWarning = connectionMessage(trouble)));
  else withdrawWarning(connectionWarning);
}

let wasWaiting = false;

/** @param {Table} table */
function receive(table) {
  withdrawWarning(unansweredWarning);
  rememberSeal(table);
  if (!isHomework) byId("occasion").textContent = occasionInWords(table);
  for (const part of [waitingRoom, side, notices]) part.show(table);
  if (table.status !== "waiting") stage.add(table);
  if (wasWaiting && table.status === "playing" && (table.seat !== null || table.hosting))
    toast(piece("icon-handshake", "glyph"), tr("Hands shaken. Good luck!"));
  wasWaiting = table.status === "waiting";
}

/** @type {Host} */
const host = {
  async send(move) {
    const drawing = stage.drawings;
    if ((hints && !(await hints.approves(move))) || drawing !== stage.drawings) return;
    if (!room?.isProposing) post("moves", { move, seat: stage.frame?.table.seat });
    else if (await room.propose(move)) {
      stage.board.handBack?.();
      byId("team").scrollIntoView({ block: "nearest" });
    }
  },
  warn,
  say(text) {
    warn("");
    byId("news").textContent = text;
  },
};

let joining = false;

/** @type {TableActions} */
const tableActions = {
  attempt,
  ask: (action, body) => attempt(() => feed.post(action, body).then(() => true)),
  close: () =>
    attempt(() => request(feed.path, undefined, "DELETE").then(() => location.assign("/"))),
  invitation: () => attempt(() => request(`${feed.path}/invitation`)),
  async join(name) {
    if (joining) return;
    joining = true;
    await attempt(async () => {
      await setNickname(name);
      // The socket was opened before this browser had a player, so it shows a spectator's view.
      await feed.open();
      await feed.post("join");
    });
    joining = false;
  },
  async report(subject) {
    if (!(await attempt(() => request(`${feed.path}/reports`, subject)))) return;
    const thanks = tr("Reported to the operator. Thank you.");
    byId("chat-note").textContent = thanks;
    toast(thanks);
  },
  rematch: () =>
    attempt(async () =>
      location.assign(`/tables/${(await request(`${feed.path}/rematch`, {})).id}`),
    ),
};

const { id = "", room: roomId, hints: hasHints, first } = byId("table").dataset;
// It may hold a secret, which must not stay in the page when the device changes hands.
delete byId("table").dataset.first;
const { create, raceWords: ownWords } = await importFromGame("board.js");
Object.assign(raceWords, ownWords);
const hints = hasHints === undefined ? null : new Hints(host, () => stage.board);
const room = roomId
  ? new (await import("../room/at-table.js")).RoomAtTable(roomId, id, {
      attempt,
      play: (move, version) => post("moves", { move, version }),
      draw: hints && (await importFromGame("coach.js")).move,
      isHurried: (frame) => Boolean(stage.board.isHurried?.(frame)),
    })
  : null;
/** @type {Stage} */
const stage = new Stage(
  create,
  host,
  again,
  (frame) => (hints?.follow(frame), room?.follow(frame)),
);
const [waitingRoom, side, notices] = [
  new WaitingRoom(tableActions),
  new Side(tableActions),
  new Notices(tableActions),
];
const feed = new Feed(`/api/tables/${id}`, receive, showConnection);

routeKeys((key) => !stage.paused && Boolean(stage.frame?.acting) && stage.board.press(key));
byId("undo").addEventListener("click", () => post("undo", {}));
if (isHomework) nameGame(id);
if (first) feed.showFirst(JSON.parse(first));
feed.open();
