/** The shop: buying goodies, wearing them and taking them off. */

import { reportingTo, request } from "../api.js";
import { button, byId, el, redraw } from "../dom.js";
import { labelled, tr, trc, trn } from "../messages.js";

/** @import { Api } from "../table/types.js" */
/** @typedef {Api["GoodieSeen"]} Goodie */

/** @satisfies {Record<string, (goodie: string) => string>} */
const OUTCOMES = {
  buy: (goodie) => tr("{goodie}: bought, and worn.", { goodie }),
  wear: (goodie) => tr("{goodie}: worn.", { goodie }),
  "take-off": (goodie) => tr("{goodie}: taken off.", { goodie }),
};

/** @param {number} count */
const points = (count) => trn("{count} point", "{count} points", count);

// One request at a time, so that the last reply is the latest state.
let queue = Promise.resolve();

/**
 * @param {Goodie} goodie
 * @param {keyof typeof OUTCOMES} action
 */
async function act(goodie, action) {
  const isDone = await reportingTo(byId("warning"), async () => {
    show(await request(`/api/goodies/${goodie.id}/${action}`, {}));
    byId("news").textContent = OUTCOMES[action](goodie.title);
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
  return button(goodie.id, label, onclick, look, { "aria-label": labelled(label, goodie.title) });
}

/**
 * @param {Goodie} goodie
 * @param {number} balance
 */
function offer(goodie, balance) {
  const { price } = goodie;
  if (goodie.worn) return actionButton(goodie, "take-off", trc("goodie", "Take off"));
  if (goodie.owned) return actionButton(goodie, "wear", trc("goodie", "Wear"));
  if (price <= balance)
    return actionButton(
      goodie,
      "buy",
      trn("Buy for {count} point", "Buy for {count} points", price),
    );
  return el(
    "p",
    { class: "saving", "--saved": balance / price },
    el("b", {}, points(price)),
    el("small", {}, trn("{count} game to go", "{count} games to go", price - balance)),
  );
}

/** @param {Api["Shop"]} shop */
function show({ balance, goodies }) {
  byId("balance").textContent = points(balance);
  for (const goodie of goodies) {
    const card = byId(goodie.id);
    const [preview, place] = [".preview", ".offer"].map(
      (part) => /** @type {HTMLElement} */ (card.querySelector(part)),
    );
    const outfit = goodies.filter((one) => (one.kind === goodie.kind ? one === goodie : one.worn));
    preview.dataset.worn = outfit.map((one) => one.id).join(" ");
    card.classList.toggle("worn", goodie.worn);
    const state = goodie.worn ? trc("goodie", "✓ Wearing") : trc("goodie", "Yours");
    const tag = goodie.owned && el("span", { class: "tag" }, state);
    redraw(place, tag, offer(goodie, balance));
  }
}

show(JSON.parse(byId("shop").dataset.shop ?? ""));
