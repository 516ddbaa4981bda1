/** Copies text. Browsers offer the clipboard only over HTTPS, which a classroom's server lacks. */

import { el } from "./dom.js";
import { tr } from "./messages.js";

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const [focused, holder] = [
      document.activeElement,
      el("textarea", { class: "visually-hidden" }, text),
    ];
    // Nothing outside an open dialog can be selected.
    (focused?.closest("dialog") ?? document.body).append(holder);
    holder.select();
    const done = document.execCommand("copy");
    holder.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!done) prompt(tr("Copy this:"), text);
    return done;
  }
}

/**
 * A link for someone else. The host of a server with a public URL may be browsing at localhost.
 * @param {string} address From the first slash of its path.
 */
export const linkToShare = (address) =>
  (document.documentElement.dataset.publicUrl ?? location.origin) + address;
