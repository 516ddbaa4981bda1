/** Hands a result or a challenge to the phone's share sheet, or else to the clipboard. */

import { addressOf } from "../addresses.js";
import { requestAsPlayer } from "../api.js";
import { copy, linkToShare } from "../clipboard.js";
import { aside, el, openDialog } from "../dom.js";
import { tr } from "../messages.js";
import { linkToCopy } from "../people/sharing.js";
import { IS_LOCAL } from "../transport.js";

/** @typedef {{id: string, text: string, link?: string, local?: boolean}} Sent */

/** @param {string} page A page as the server names it. */
export const linkTo = (page) => linkToShare(addressOf(page));

/** @param {string} text */
export function shareButton(text) {
  const share = el("button", { class: "button primary", type: "button" }, tr("Share"));
  share.setAttribute("aria-live", "polite");
  share.onclick = async () => {
    try {
      return await navigator.share({ text });
    } catch (error) {
      // The player closed the sheet, or it is open already. Any other error means there is none.
      if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
    }
    if (await copy(text)) share.textContent = tr("Copied");
  };
  return share;
}

/**
 * A challenge's link, and a row of buttons.
 * @param {Sent} sent
 * @param {HTMLElement[]} others Buttons to go beside Share.
 */
export function challengeLink({ id, text, link, local = false }, ...others) {
  link ??= linkTo(`/challenges/${id}`);
  const buttons = el("div", { class: "choices" }, shareButton(`${text} ${link}`), others);
  return [linkToCopy({ link, local }), buttons];
}

let isSending = false;

/**
 * Makes a challenge, and shows its link.
 * @param {string} path
 * @param {object} body
 */
export async function sendChallenge(path, body) {
  if (isSending) return;
  isSending = true;
  /** @type {Sent} */
  const sent = await requestAsPlayer(path, body).finally(() => (isSending = false));
  const close = el("button", { class: "button", onclick: () => dialog.close() }, tr("Close"));
  const dialog = openDialog(
    "modal sent-challenge",
    "sent-title",
    el("h2", { id: "sent-title" }, tr("Challenge a friend")),
    el("blockquote", {}, sent.text),
    aside(
      IS_LOCAL
        ? tr("Your friend can play whenever they like. Ask them to tell you how it went.")
        : tr("Your friend can play whenever they like. You will see the result under My games."),
    ),
    challengeLink(sent, close),
  );
  /** @type {HTMLElement | null} */ (dialog.querySelector(".primary"))?.focus();
}
