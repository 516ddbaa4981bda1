/** Asks the browser not to clear the site's storage when it runs short of room. */

import { keep, recall } from "/static/people/stored-lists.js";

// Only a secure page has `navigator.storage`.
export const isStorageLasting = async () =>
  Boolean(await navigator.storage?.persisted().catch(() => false));

export async function askForLastingStorage() {
  keep("lasting", ["asked"]);
  await navigator.storage?.persist().catch(() => false);
}

/** Firefox puts the question to the player, so it is asked once there is something to keep. */
export function askForLastingStorageOnce() {
  if (!recall("lasting").length) askForLastingStorage();
}
