/** Starts a game from a form on the home page or a rules page, or opens a table for friends. */

import { goTo, reportingTo, setNickname, startTable } from "./api.js";
import { setUpFields } from "./fields.js";
import { field, optionsOf } from "./options.js";
import { showTimes } from "./unfinished.js";

/** @param {HTMLFormElement} form */
function tableRequest(form) {
  const options = optionsOf(form);
  const plan = (field(form, "seats")?.value.split(" ") ?? []).flatMap((seats) => {
    const [kind, times] = seats.split("*");
    return Array(Number(times ?? 1)).fill(kind);
  });
  if (["practice", "devious"].includes(plan.at(-1))) options[plan.pop()] = true;
  // Where an option sets the number of seats, the last kind of seat fills the rest.
  const count = /** @type {HTMLSelectElement | null} */ (form.querySelector("[data-counts-seats]"));
  while (plan.length < Number(count?.value ?? 0)) plan.push(plan[plan.length - 1]);
  const seats = plan.map((seat) =>
    seat === "bot" ? (field(form, "level")?.value ?? "medium") : seat,
  );
  const [length, each] = (field(form, "games")?.value ?? "1").split(" ");
  const games = Number(length) * (each ? seats.length : 1);
  return { game: form.dataset.game ?? "", options, seats, games };
}

/**
 * A game's own timer is on only for the seats that its field names. Passing a device round, and
 * practising, both go better without one.
 * @param {HTMLFormElement} form
 */
function suggestClock(form) {
  const clock = /** @type {HTMLSelectElement | null} */ (form.querySelector("[data-timed-for]"));
  if (!clock) return;
  const usual = [...clock.options].find((option) => option.defaultSelected)?.value ?? "0";
  clock.value = field(form, "seats")?.value === clock.dataset.timedFor ? usual : "0";
}

/** @param {HTMLFormElement} form */
function setUpForm(form) {
  const warning = /** @type {HTMLElement} */ (form.querySelector(".warning"));
  let starting = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (starting) return;
    starting = true;
    const hasStarted = await reportingTo(warning, async () => {
      const nickname = field(form, "nickname");
      if (nickname) await setNickname(nickname.value);
      const terms = tableRequest(form);
      if (!terms.seats.includes("later")) return startTable(terms);
      goTo(`/hide/${terms.game}?options=${encodeURIComponent(JSON.stringify(terms.options))}`);
    });
    if (hasStarted) return;
    warning.scrollIntoView({ block: "nearest" });
    starting = false;
  });
  addEventListener("pageshow", () => (starting = false));
  field(form, "seats")?.addEventListener("change", () => suggestClock(form));
  const play = /** @type {HTMLButtonElement} */ (form.querySelector("button.primary"));
  form
    .querySelector(".box:not(.alone) .box-picture")
    ?.addEventListener("click", () => play.click());
  setUpFields(form);
}

showTimes();
for (const form of document.forms) if (form.dataset.game) setUpForm(form);
