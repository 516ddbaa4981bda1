/** The room's QR code and short code, wherever a page has a place for them. */

import { request } from "../api.js";
import { byId, el, redraw } from "../dom.js";
import { tr } from "../messages.js";
import { invitation } from "../people/sharing.js";
import { feed, onRoom } from "./page.js";

/** @type {boolean | null} */
let drawnOpen = null;

onRoom(async ({ open }) => {
  if (drawnOpen === (drawnOpen = open)) return;
  const link = open && (await request(`${feed.path}/invitation`).catch(() => (drawnOpen = null)));
  redraw(
    byId("invitation"),
    link ? invitation(link) : !open && el("p", {}, tr("The room is closed.")),
  );
});
