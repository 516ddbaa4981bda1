/** The host's warnings, each shown until its member has seen it. */

import { el } from "../dom.js";
import { keep, recall } from "../people/stored-lists.js";
import { button, name } from "./parts.js";

/**
 * @param {import("./types.js").Room} room
 * @param {() => void} onSeen
 */
export function unseenWarning({ you }, onSeen) {
  const key = `${you?.id}-${you?.warnings.length}`;
  if (!you?.warnings.length || recall("warnings").includes(key)) return null;
  const reason = you.warnings.at(-1);
  const seen = () => (keep("warnings", [...recall("warnings"), key]), onSeen());
  return [
    el("span", {}, "The host has warned you", reason ? [": ", name(reason)] : "."),
    button(`seen-${key}`, "Understood", seen, "primary"),
  ];
}
