/** A room's page for those who play in it. */

import { request } from "../api.js";
import { aside, byId, el } from "../dom.js";
import { tr, trParts, trc, trn } from "../messages.js";
import { confirmed } from "../people/confirm.js";
import { spread, tally } from "./challenge.js";
import { pairings, podium, roundName, standings, teamStandings } from "./tournament.js";
import "./join.js";
import "./member-assignments.js";
import { earlierEvents } from "./earlier.js";
import { now } from "./next-step.js";
import { ask, attempt, current, feed, fromRoom, onRoom } from "./page.js";
import { button, chips, sectionCard, line, name, priceAndStock, refresh } from "./parts.js";
import { leaderboards } from "./ratings.js";
import { start } from "./sign-in.js";
import { lostName, unseenWarning } from "./alerts.js";

/** @import { Room } from "./types.js" */

const ORDER_STATES = {
  open: trc("a prize", "ordered"),
  handed: tr("handed over"),
  cancelled: tr("cancelled, and refunded"),
};

let balance = 0;
/** The state of the room when the balance was last read. */
let balanceReadAt = "";

/** @param {Room} room */
function eventOf(room) {
  const { event, you } = room;
  if (!event) return [];
  if (event.kind !== "tournament") {
    const own = event.marks.find((mark) => mark.id === you?.id);
    const sofar = aside(tally(room, event));
    return [sectionCard(event.title, chips(event.terms), sofar, event.over && spread(event, own))];
  }
  const number = event.rounds.length;
  return [
    sectionCard(
      event.title,
      event.over ? podium(event) : chips(event.terms),
      standings(event, you?.entrant),
    ),
    event.teams.length > 1 && sectionCard(tr("Teams"), teamStandings(event)),
    sectionCard(
      roundName(event, number),
      pairings(event.rounds[number - 1], undefined, you?.entrant),
    ),
  ];
}

/** @param {Room["prizes"][number]} prize */
async function buy(prize) {
  const cost = trn(
    "It costs {count} point. Your host will hand it over.",
    "It costs {count} points. Your host will hand it over.",
    prize.price,
  );
  const had = current().orders.filter((order) => order.mine).length;
  if (
    await confirmed(
      tr("Order “{prize}”?", { prize: prize.name }),
      cost,
      trc("a prize", "Order it"),
      "primary",
    )
  )
    ask("orders", { prize: prize.id, had });
}

async function takePoints() {
  const consequence = tr(
    "Here they buy pegs, boards and card backs, but no longer this room’s prizes. On a shared computer, anyone can spend them.",
  );
  if (!(await confirmed(tr("Move your points to this device?"), consequence, tr("Move them"))))
    return;
  await attempt(async () => ({ balance } = await request(`${feed.path}/points`, {})));
  show(current());
}

/** @param {Room} room */
function prizesOf({ prizes, orders, you }) {
  const offers = prizes.map((prize) => {
    const order = button(`buy-${prize.id}-${prize.price}`, trc("a prize", "Order"), () =>
      buy(prize),
    );
    order.disabled = prize.stock === 0 || prize.price > balance;
    return line(name(prize.name), priceAndStock(prize), order);
  });
  const own = orders
    .filter((order) => order.mine)
    .map((order) => line(name(order.name), Reflect.get(ORDER_STATES, order.state)));
  const goodies = el("a", { href: fromRoom("/goodies") }, tr("pegs, boards and card backs"));
  // Translators: {goodies} is a link, "pegs, boards and card backs".
  const onDevice = offers.length
    ? trParts(
        "Each finished game earns 1, won or lost. They buy {goodies}, and this room’s prizes.",
        { goodies },
      )
    : trParts("Each finished game earns 1, won or lost. They buy {goodies}.", { goodies });
  const withName = trParts(
    "Each finished game earns 1, won or lost. They are kept with your name, for this room’s prizes. Moved to a device, they buy {goodies}.",
    { goodies },
  );
  return sectionCard(
    trn("You have {count} point", "You have {count} points", balance),
    aside(you?.has_code ? withName : onDevice),
    offers.length + own.length > 0 && el("ul", { class: "lines" }, offers, own),
    you?.has_code &&
      balance > 0 &&
      button("take-points", tr("Move them to this device"), takePoints),
  );
}

async function withdraw() {
  const consequence = tr("You forfeit any match in play, and are not paired until you come back.");
  if (await confirmed(tr("Withdraw?"), consequence, trc("oneself", "Withdraw"))) ask("leave");
}

/** @param {Room} room */
function show(room) {
  const { you } = room;
  const [isIn, isJoining] = [you?.status === "in", !byId("join").hidden];
  byId("to-console").hidden = !room.hosting;
  byId("own-marks").hidden = !isIn && you?.status !== "away";
  byId("now").hidden = !you && isJoining;
  refresh(byId("now"), now(room));
  refresh(byId("alerts"), lostName(room) ?? unseenWarning(room, () => show(current())));
  refresh(byId("event"), !isJoining && [...eventOf(room), earlierEvents(room)]);
  refresh(
    byId("more"),
    isIn && [
      prizesOf(room),
      ...leaderboards(room),
      button("leave", trc("oneself", "Withdraw"), withdraw, "quiet"),
    ],
  );
}

/** @param {Room} room */
async function refreshBalance({ you, orders, event }) {
  const results =
    event?.kind === "tournament" && event.standings.find((s) => s.id === you?.entrant);
  const moment = JSON.stringify([you?.id, you?.has_code, orders, results, event?.over]);
  if (you?.status !== "in" || balanceReadAt === (balanceReadAt = moment)) return;
  ({ balance } = await request(`${feed.path}/points`).catch(() => ({ balance })));
  show(current());
}

onRoom(show);
onRoom(refreshBalance);
start();
