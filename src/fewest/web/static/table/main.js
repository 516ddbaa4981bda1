/** The page of a table: joins the feed, the stage and the game's own board. */

import { explain, startTable } from "../api.js";
import { byId } from "../dom.js";
import { Feed } from "./feed.js";
import { routeKeys } from "./keyboard.js";
import { Stage } from "./stage.js";

/** @import { Board, Host, Table } from "./types.js" */

const OFFLINE = "The server does not answer. Your game is saved, and goes on when it is back.";

/** @param {string} text */
function warn(text) {
  byId("warning").textContent = text;
}

/** @type {number | null} The version at which a request is under way: a double click plays once. */
let busyAt = null;

/**
 * @param {"moves" | "undo"} action
 * @param {object} body
 */
async function post(action, body) {
  const version = stage.frame?.table.version ?? null;
  if (version === busyAt) return;
  busyAt = version;
  stage.expectingOwn = true;
  try {
    await feed.post(action, { ...body, version });
  } catch (error) {
    busyAt = null;
    stage.expectingOwn = false;
    const tooLate = error instanceof Error && "status" in error && error.status === 409;
    warn(tooLate ? "Too late: the table has moved on." : explain(error));
  }
}

/** @param {Table} table */
function again({ game, options, games, seats }) {
  const kinds = seats.map((seat) => seat.level ?? (seat.mine ? "me" : "open"));
  startTable({ game, options, games, seats: kinds }).catch((error) => warn(explain(error)));
}

/** @param {boolean} connected */
function showLink(connected) {
  if (!connected) warn(OFFLINE);
  else if (byId("warning").textContent === OFFLINE) warn("");
}

/** @type {Host} */
const host = {
  send: (move) => post("moves", { move, seat: stage.frame?.table.seat }),
  warn,
  say(text) {
    warn("");
    byId("news").textContent = text;
  },
};

const { id = "", board: folder } = byId("table").dataset;
/** @type {Board<any>} */
const board = (await import(`../boards/${folder}.js`)).create(byId("board"), host);
const stage = new Stage(board, again);
const feed = new Feed(id, (table) => stage.add(table), showLink);

routeKeys((key) => !stage.paused && Boolean(stage.frame?.acting) && board.press(key));
byId("undo").addEventListener("click", () => post("undo", {}));
feed.open().catch((error) => warn(explain(error)));
