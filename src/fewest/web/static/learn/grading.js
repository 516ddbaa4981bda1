/** Asks the coach to grade any new games, then reloads the progress page. */

import { explain, request } from "../api.js";
import { byId } from "../dom.js";
import { trn } from "../messages.js";

try {
  let { waiting } = await request("/api/learn/gradings", {});
  while (waiting) {
    byId("grading").textContent = trn(
      "The coach has {count} more table to grade…",
      "The coach has {count} more tables to grade…",
      waiting,
    );
    ({ waiting } = await request("/api/learn/gradings", {}));
  }
  location.reload();
} catch (error) {
  byId("grading").textContent = explain(error);
}
