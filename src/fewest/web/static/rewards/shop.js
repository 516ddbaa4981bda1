/** The shop: buying goodies, wearing them and taking them off. */

import { reportingTo, request } from "../api.js";
import { button, byId, counted, el, redraw } from "../dom.js";

/** @import { Api } from "../table/types.js" */
/** @typedef {Api["GoodieSeen"]} Goodie */

const OUTCOMES = { buy: "bought, and worn", wear: "worn", "take-off": "taken off" };

// One request at a time, so that the last reply is the latest state.
let queue = Promise.resolve();

/**
 * @param {Goodie} goodie
 * @param {keyof typeof OUTCOMES} action
 */
async function act(goodie, action) {
  const isDone = await reportingTo(byId("warning"), async () => {
    show(await request(`/api/goodies/${goodie.id}/${action}`, {}));
    byId("news").textContent = `${goodie.title}: ${OUTCOMES[action]}.`;
  });
  // The points may have been spent on another device.
  if (!isDone) await request("/api/goodies").then(show, () => {});
}

/**
 * @param {Goodie} goodie
 * @param {keyof typeof OUTCOMES} action
 * @param {string} label
 */
function actionButton(goodie, action, label) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    // The second half of a double click would land on the button that undoes the first.
    if (event.detail < 2) queue = queue.then(() => act(goodie, action));
  };
  const look = action === "buy" ? "primary" : "";
  return button(goodie.id, label, onclick, look, { "aria-label": `${label}: ${goodie.title}` });
}

/**
 * @param {Goodie} goodie
 * @param {number} balance
 */
function offer(goodie, balance) {
  const price = counted(goodie.price, "point");
  if (goodie.worn) return actionButton(goodie, "take-off", "Take off");
  if (goodie.owned) return actionButton(goodie, "wear", "Wear");
  if (goodie.price <= balance) return actionButton(goodie, "buy", `Buy for ${price}`);
  return el(
    "p",
    { class: "saving", "--saved": balance / goodie.price },
    el("b", {}, price),
    el("small", {}, `${counted(goodie.price - balance, "game")} to go`),
  );
}

/** @param {Api["Shop"]} shop */
function show({ balance, goodies }) {
  byId("balance").textContent = counted(balance, "point");
  for (const goodie of goodies) {
    const card = byId(goodie.id);
    const [preview, place] = [".preview", ".offer"].map(
      (part) => /** @type {HTMLElement} */ (card.querySelector(part)),
    );
    const outfit = goodies.filter((one) => (one.kind === goodie.kind ? one === goodie : one.worn));
    preview.dataset.worn = outfit.map((one) => one.id).join(" ");
    card.classList.toggle("worn", goodie.worn);
    const tag = goodie.owned && el("span", { class: "tag" }, goodie.worn ? "✓ Wearing" : "Yours");
    redraw(place, tag, offer(goodie, balance));
  }
}

show(JSON.parse(byId("shop").dataset.shop ?? ""));
