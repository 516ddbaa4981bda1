/** Where the players and the chat are shown: beside the table, or in a drawer over it. */

import { byId } from "../dom.js";

/** Whether the drawer is open over the table, and so hides what the table shows. */
export function drawerCoversTable() {
  return byId("side").hasAttribute("open") && !document.body.classList.contains("with-side");
}
