/** What a member must be told on any page: a warning from the host, or the loss of their name. */

import { el } from "../dom.js";
import { tr, trParts } from "../messages.js";
import { keep, recall } from "../people/stored-lists.js";
import { button, name } from "./parts.js";

/** @import { Room } from "./types.js" */

/**
 * The latest warning is shown until its member has seen it.
 * @param {Room} room
 * @param {() => void} onSeen
 */
export function unseenWarning({ you }, onSeen) {
  const key = `${you?.id}-${you?.warnings.length}`;
  if (!you?.warnings.length || recall("warnings").includes(key)) return null;
  const reason = you.warnings.at(-1);
  const seen = () => (keep("warnings", [...recall("warnings"), key]), onSeen());
  return [
    el(
      "span",
      {},
      reason
        ? trParts("The host has warned you: {reason}", { reason: name(reason) })
        : tr("The host has warned you."),
    ),
    button(`seen-${key}`, tr("Understood"), seen, "primary"),
  ];
}

/** @param {Room} room */
export function lostName({ you, lost }) {
  if (you || !lost) return null;
  // These marks keep a name in a right-to-left script from reordering the sentence.
  const name = `\u2068${lost.name}\u2069`;
  const words = lost.has_device
    ? tr("The name {name} has moved to another phone. If that is wrong, tell your host.", { name })
    : tr("Your host has freed the name {name}, so this phone has no name in the room.", { name });
  return el("span", {}, words);
}
