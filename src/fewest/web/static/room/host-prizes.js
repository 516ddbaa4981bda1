/** The host lists prizes, and marks them handed over. */

import { byId, el } from "../dom.js";
import { tr, trc, trn } from "../messages.js";
import { confirmed } from "../people/confirm.js";
import { ask, onRoom, onSubmit } from "./page.js";
import { button, line, name, priceAndStock, refresh } from "./parts.js";

/** @param {import("./types.js").Order} order */
function orderLine({ number, buyer, name: prize, price, state, refundable }) {
  const set = (/** @type {string} */ to) => ask(`orders/${number}`, { state: to }, "PATCH");
  async function cancel() {
    const consequence = refundable
      ? trn(
          "Whoever paid for it gets {count} point back.",
          "Whoever paid for it gets {count} points back.",
          price,
        )
      : tr("Whoever paid for it has gone from the room, so nobody gets the points back.");
    const verb = refundable ? tr("Refund it") : tr("Cancel the order");
    if (await confirmed(tr("Cancel this order?"), consequence, verb)) set("cancelled");
  }
  const how = {
    open: "",
    handed: ` · ${tr("handed over")}`,
    cancelled: ` · ${trc("an order", "cancelled")}`,
  };
  return line(
    name(buyer),
    [name(prize), Reflect.get(how, state)],
    state === "open" &&
      el(
        "div",
        { class: "choices" },
        button(`hand-${number}`, tr("Handed over"), () => set("handed"), "primary"),
        button(`cancel-${number}`, refundable ? tr("Refund") : tr("Cancel"), cancel, "quiet"),
      ),
    state === "handed" && button(`undo-${number}`, tr("Undo"), () => set("open"), "quiet"),
  );
}

onRoom(({ prizes, orders }) => {
  const offered = prizes.map(({ id, name: prize, price, stock }) =>
    line(
      name(prize),
      priceAndStock({ price, stock }),
      button(
        `drop-${id}`,
        trc("a prize", "Remove"),
        () => ask(`prizes/${id}`, {}, "DELETE"),
        "quiet",
      ),
    ),
  );
  refresh(byId("prizes"), offered);
  const none = orders.length === 0 && el("li", { class: "aside" }, trc("orders", "None yet."));
  refresh(byId("orders"), [...orders].reverse().map(orderLine), none);
});

onSubmit("new-prize", async (form) => {
  const { name: prize, price, stock } = Object.fromEntries(new FormData(form));
  const offer = { name: prize, price: Number(price), stock: stock ? Number(stock) : null };
  if (await ask("prizes", offer)) form.reset();
});
