/** Cards to print: each pupil's code, and the host's own link. */

import { request } from "../api.js";
import { byId, el, redraw } from "../dom.js";
import { LOCALE, tr, trParts, trn } from "../messages.js";
import { confirmed } from "../people/confirm.js";
import { atChosenAddress, onlyLocal, qrCode } from "../people/sharing.js";
import { openFormDialog } from "./form-dialog.js";
import { attempt, current, feed, id, onRoom } from "./page.js";
import { button, isListed, name } from "./parts.js";

/** @import { Api } from "../table/types.js" */
/** @import { Member } from "./types.js" */
/** @typedef {{name: string, code?: string, link: Api["Link"]}} Card The host's has no code. */

/** The server cannot show a code again, so this tab keeps the sheet through a reload. */
const KEPT = `fewest:cards-${id}`;

/** @type {Card[]} */
let cards = [];
try {
  cards = JSON.parse(sessionStorage.getItem(KEPT) ?? "[]");
} catch {
  // Storage is blocked, and the warning on leaving has to do.
}

const hasCodes = () => cards.some((card) => card.code);

/** @param {Card} card */
function drawn(card) {
  const link = atChosenAddress(card.link);
  const address = el("b", { translate: "no" }, `${new URL(link.link).host}/join`);
  const words = card.code
    ? [
        el("p", {}, trParts("Scan it, or go to {address} and type", { address })),
        el("p", { class: "card-code", translate: "no" }, card.code),
        el("p", {}, tr("Keep it to yourself. On a shared computer, sign out when you finish.")),
      ]
    : [
        el("p", { class: "card-link", translate: "no" }, link.link),
        el("p", {}, tr("Whoever has this card is a host, and sees every mark. Keep it safe.")),
      ];
  const heading = [el("h3", {}, name(card.name)), el("p", {}, name(current().title))];
  return el("li", {}, el("div", { class: "card-name" }, heading), qrCode(link), words);
}

function draw() {
  const isShown = cards.length > 0 && current().hosting;
  byId("room").classList.toggle("showing-cards", isShown);
  byId("cards").hidden = !isShown;
  redraw(byId("card-sheet"), isShown && cards.map(drawn));
  if (!isShown) return;
  const link = atChosenAddress(cards[0].link);
  const address = el("b", { translate: "no" }, new URL(link.link).origin);
  byId("cards-once").hidden = !hasCodes();
  redraw(
    byId("cards-address"),
    link.local
      ? onlyLocal()
      : trParts(
          "The cards lead to {address}. For homework, that address must open from home, and stay the same all term.",
          { address },
        ),
  );
}

/** @param {Card[]} wanted */
export function showCards(wanted) {
  cards = [...wanted].sort((one, other) => one.name.localeCompare(other.name, LOCALE));
  try {
    if (hasCodes()) sessionStorage.setItem(KEPT, JSON.stringify(cards));
    else sessionStorage.removeItem(KEPT);
  } catch {
    // As above.
  }
  draw();
  scrollTo(0, 0);
}

let isMaking = false;

/** @param {Member[]} [members] By default, everyone who has no code yet. */
async function makeCodes(members) {
  // A second press would replace the codes that the first is about to show.
  if (isMaking) return false;
  isMaking = true;
  const body = { members: members?.map((member) => member.id), links: true };
  const isMade = await attempt(async () =>
    showCards((await request(`${feed.path}/pupil-codes`, body)).codes),
  );
  isMaking = false;
  return isMade;
}

/** @param {Member} member */
export async function makeCodeFor(member) {
  const question = tr("Replace the code of {name}?", { name: member.name });
  const consequence = tr(
    "The old card stops working, and every device that used it is signed out.",
  );
  if (member.has_code && !(await confirmed(question, consequence, tr("Replace it")))) return false;
  return makeCodes([member]);
}

function offerCodes() {
  const members = current().members.filter(isListed);
  const lacking = members.filter((member) => !member.has_code).length;
  async function replaceAll() {
    const consequence = tr("Every old card stops working, and its devices are signed out.");
    const isSure = await confirmed(tr("Replace every code?"), consequence, tr("Replace them"));
    return isSure && makeCodes(members);
  }
  const all = tr("Replace every code");
  const words = [
    tr(
      "A card lets a pupil in on any device, without you, and their work follows them. Once a name has a code, nobody can take it without the code or your approval.",
    ),
    lacking < members.length &&
      tr("Codes cannot be shown again. If one card is lost, replace it under ⋯ beside the name."),
  ].map((text) => text && el("p", {}, text));
  if (!lacking) return openFormDialog(tr("Pupils’ cards"), all, replaceAll, () => words, "danger");
  const verb = trn("Make {count} card", "Make {count} cards", lacking);
  return openFormDialog(tr("Pupils’ cards"), verb, makeCodes, (close) => [
    words,
    lacking < members.length &&
      button("replace-codes", all, async () => (await replaceAll()) && close(), "danger"),
  ]);
}

/** @type {string} */
let drawnFor;
onRoom(({ hosting, title, members }) => {
  byId("open-cards").hidden = !members.some(isListed);
  if (drawnFor !== (drawnFor = `${hosting} ${title}`)) draw();
});
byId("open-cards").addEventListener("click", offerCodes);
byId("print-cards").addEventListener("click", () => print());
byId("close-cards").addEventListener("click", async () => {
  const consequence = tr("These codes cannot be shown again. You would have to replace them.");
  const question = tr("Have you printed or saved the cards?");
  if (!hasCodes() || (await confirmed(question, consequence, tr("Yes, close them")))) showCards([]);
});
addEventListener("beforeunload", (event) => hasCodes() && event.preventDefault());
