/** The form for worksheets. It sends the choices, waits for the PDF, and saves it. */

import { byId, el } from "./dom.js";
import { tr } from "./messages.js";

const form = /** @type {HTMLFormElement} */ (byId("worksheets"));
const [warning, status] = form.querySelectorAll("[role=alert], [role=status]");

/** @param {string} paper */
function choices(paper) {
  const data = new FormData(form);
  const number = (/** @type {string} */ name) =>
    data.get(name) ? Number(data.get(name)) : undefined;
  return {
    names: data.get("names") ?? undefined,
    puzzles: data.getAll("puzzles"),
    grade: data.get("grade"),
    count: number("count"),
    copies: number("copies"),
    seed: number("seed"),
    paper,
  };
}

/** @param {string} paper */
async function save(paper) {
  const reply = await fetch(`${form.dataset.path}?lang=${document.documentElement.lang}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(choices(paper)),
  });
  if (!reply.ok) {
    warning.textContent = (await reply.json()).error;
    return;
  }
  const href = URL.createObjectURL(await reply.blob());
  el("a", { href, download: "worksheets.pdf" }).click();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  warning.textContent = "";
  status.textContent = tr("Making the puzzles. This can take up to a minute.");
  await save(event.submitter?.getAttribute("value") ?? "a4").catch(() => {
    warning.textContent = tr("The server does not answer. Try again soon.");
  });
  status.textContent = "";
  form.ariaBusy = null;
});
