/** A link to a daily game starts it in one tap. Once it is over, the link leads to its result. */

import { goTo, reportingTo, requestAsPlayer } from "../api.js";
import { rememberedLooks } from "../looks.js";

let isStarting = false;

addEventListener("pageshow", () => (isStarting = false));
document.addEventListener("click", async (event) => {
  const link = /** @type {Element} */ (event.target).closest("[data-daily]");
  const warning = link?.closest("nav, section")?.querySelector(".warning");
  if (!link || !warning || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (isStarting) return;
  const game = link.getAttribute("data-daily") ?? "";
  isStarting = true;
  isStarting = await reportingTo(warning, async () => {
    const table = await requestAsPlayer(`/api/daily/${game}`, { options: rememberedLooks(game) });
    goTo(table.status === "over" ? `/daily/${game}` : `/tables/${table.id}`);
  });
});
