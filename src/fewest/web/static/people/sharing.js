/** A link to pass to another device: as a QR code, as text, and to the clipboard. */

import { copy } from "../clipboard.js";
import { aside, button, disclosure, el, redraw, svg } from "../dom.js";
import { tr, trParts } from "../messages.js";
import { keep, recall } from "./stored-lists.js";

/** @import { Api } from "../table/types.js" */
/** @typedef {Api["LinkAtAddress"]} LinkAtAddress */
/** @typedef {Api["Link"] & Partial<Api["Invitation"]>} Link */

const CHOSEN_ADDRESS = "shared-address";

/** @type {WeakMap<Element, () => void>} */
const redrawers = new WeakMap();

/** One choice of address holds for every invitation, in this tab and on a projector's. */
function redrawAll() {
  for (const box of document.querySelectorAll(".invitation")) redrawers.get(box)?.();
}
addEventListener("storage", ({ key }) => key?.endsWith(CHOSEN_ADDRESS) && redrawAll());

/** @param {LinkAtAddress} link */
function addressOf({ link }) {
  return new URL(link).hostname;
}

/**
 * The link at the address that the host has chosen for this machine.
 * @param {Link} link
 */
export function atChosenAddress(link) {
  const [address] = recall(CHOSEN_ADDRESS);
  return { ...link, ...link.alternatives.find((choice) => addressOf(choice) === address) };
}

export const onlyLocal = () =>
  aside(
    ...trParts(
      "Only this computer can open it. To let others on your network in, start Fewest with {command}",
      { command: el("code", { translate: "no" }, "fewest serve --host 0.0.0.0") },
    ),
  );

/** @param {Link} link */
export function qrCode({ qr, qr_size: size }) {
  const label = { role: "img", "aria-label": tr("QR code of the link") };
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, ...label },
    svg("path", { d: qr }),
  );
}

/** @param {{link: string, local: boolean}} link */
export function linkToCopy({ link, local }) {
  const field = el("input", { readonly: true, value: link, "aria-label": tr("Link") });
  field.addEventListener("focus", () => field.select());
  const copier = el("button", { class: "button", type: "button" }, tr("Copy"));
  copier.onclick = async () =>
    (copier.textContent = (await copy(link)) ? tr("Copied") : tr("Copy"));

  return el(
    "div",
    { class: "link" },
    el("div", { class: "entry" }, field, copier),
    local && onlyLocal(),
  );
}

/**
 * Lets a host whose computer is on several networks choose the one that the others are on.
 * @param {LinkAtAddress[]} choices
 * @param {LinkAtAddress} chosen
 * @param {boolean} open
 */
function addressChooser(choices, chosen, open) {
  const buttons = choices.map((choice) => {
    const address = addressOf(choice);
    const onclick = () => {
      keep(CHOSEN_ADDRESS, [address]);
      redrawAll();
    };
    const label = [el("b", { translate: "no" }, address), el("bdi", {}, choice.network)];
    const attributes = { type: "button", "aria-pressed": choice.link === chosen.link };
    return button(`address-${address}`, label, onclick, "", attributes);
  });
  return disclosure(
    tr("Link does not open?"),
    { class: "addresses", open },
    aside(
      tr("This computer is on several networks. Choose the one that the other devices are on."),
    ),
    buttons,
  );
}

/** @param {Link} link */
export function invitation(link) {
  const { code } = link;
  const choices = [link, ...link.alternatives];
  const box = el("div", { class: "invitation" });
  const draw = () => {
    const shown = atChosenAddress(link);
    const place = el("b", { translate: "no" }, `${new URL(shown.link).host}/join`);
    // Translators: The code to type follows, on a line of its own.
    const howToJoin = trParts("Scan it, or go to {address} and type", { address: place });
    const isChoosing = Boolean(box.querySelector("details[open]"));
    redraw(
      box,
      qrCode(shown),
      code &&
        el(
          "p",
          { class: "code" },
          el("span", { class: "aside" }, howToJoin),
          el("strong", {}, `${code.slice(0, 3)} ${code.slice(3)}`),
        ),
      linkToCopy(shown),
      choices.length > 1 && addressChooser(choices, shown, isChoosing),
    );
  };
  redrawers.set(box, draw);
  draw();
  return box;
}
