/** Tells a phone that the host has moved its name to another phone, or freed it. */

import { el } from "../dom.js";

/** @param {import("./types.js").Room} room */
export function lostName({ you, lost }) {
  if (you || !lost) return null;
  // These marks keep a name in a right-to-left script from reordering the sentence.
  const name = `\u2068${lost.name}\u2069`;
  const words = lost.has_device
    ? `The name ${name} has moved to another phone. If that is wrong, tell your host.`
    : `Your host has freed the name ${name}, so this phone has no name in the room.`;
  return el("span", {}, words);
}
