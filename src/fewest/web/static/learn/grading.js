/** Asks the coach to grade any new games, then reloads the progress page. */

import { explain, request } from "../api.js";
import { byId, counted } from "../dom.js";

try {
  let { waiting } = await request("/api/learn/gradings", {});
  while (waiting) {
    byId("grading").textContent = `The coach has ${counted(waiting, "more table")} to grade…`;
    ({ waiting } = await request("/api/learn/gradings", {}));
  }
  location.reload();
} catch (error) {
  byId("grading").textContent = explain(error);
}
