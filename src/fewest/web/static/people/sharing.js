/** A link to pass to another device: as a QR code, as text, and to the clipboard. */

import { el, svg } from "../dom.js";

/** @typedef {{link: string, qr: string, qr_size: number, local: boolean, code?: string | null}} Link */

/** @param {Link} link */
export function qrCode({ qr, qr_size: size }) {
  const label = { role: "img", "aria-label": "QR code of the link" };
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, ...label },
    svg("path", { d: qr }),
  );
}

/** @param {Link} link */
export function linkToCopy({ link, local }) {
  const field = el("input", { readonly: true, value: link, "aria-label": "Link" });
  field.addEventListener("focus", () => field.select());
  const button = el("button", { class: "button", type: "button", onclick: copy }, "Copy");

  async function copy() {
    field.select();
    // Browsers offer the clipboard only over HTTPS, which a classroom's server does not have.
    const done = await (navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    button.textContent = done ? "Copied" : "Copy";
  }

  return el(
    "div",
    { class: "link" },
    el("div", { class: "entry" }, field, button),
    local &&
      el(
        "p",
        { class: "aside" },
        "Only this computer can open it. To let others on your network in, start Fewest with ",
        el("code", {}, "fewest serve --host 0.0.0.0"),
      ),
  );
}
