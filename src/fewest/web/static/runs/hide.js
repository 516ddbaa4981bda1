/** The board on which a player hides a secret for a friend to seek later. */

import { reportingTo } from "../api.js";
import { byId } from "../dom.js";
import { routeKeys } from "../table/keyboard.js";
import { createBoard, standaloneFrame } from "../table/standalone-board.js";
import { sendChallenge } from "./share.js";

const view = JSON.parse(byId("table").dataset.view ?? "");
const { game, options } = view;
const board = await createBoard(async (secret) => {
  await reportingTo(byId("warning"), () =>
    sendChallenge("/api/challenges", { game, options, secret }),
  );
});
routeKeys((key) => board.press(key));
board.show(standaloneFrame(view, { id: "hide", round: 0, acting: true, before: null }));
