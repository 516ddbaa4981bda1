/** A link to pass to another device: as a QR code, as text, and to the clipboard. */

import { copy } from "../clipboard.js";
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
  const button = el("button", { class: "button", type: "button" }, "Copy");
  button.onclick = async () => (button.textContent = (await copy(link)) ? "Copied" : "Copy");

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

/** @param {Link} link */
export function invitation(link) {
  const { code } = link;
  const place = `${new URL(link.link).host}/join`;
  return el(
    "div",
    { class: "invitation" },
    qrCode(link),
    code &&
      el(
        "p",
        { class: "code" },
        el("span", { class: "aside" }, "Scan it, or go to ", el("b", {}, place), " and type"),
        el("strong", {}, `${code.slice(0, 3)} ${code.slice(3)}`),
      ),
    linkToCopy(link),
  );
}
