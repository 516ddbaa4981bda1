/** Applies the patches that `service/rooms/patches.py` writes and describes. */

/**
 * Gives the new value, and leaves the old one as it was.
 * @param {any} old
 * @param {any} patch
 * @returns {any}
 */
export function patched(old, patch) {
  if (patch === null || typeof patch !== "object") return patch;
  if (Array.isArray(patch)) return patch[0];
  if (Array.isArray(old)) return patch.pieces.flatMap(itemsOf.bind(null, old));
  const changed = Object.keys(patch).map((key) => [key, patched(old[key], patch[key])]);
  return { ...old, ...Object.fromEntries(changed) };
}

/**
 * @param {any[]} old
 * @param {any[]} piece
 */
function itemsOf(old, piece) {
  if (piece.length === 1) return piece;
  const [start, count, patch] = piece;
  const run = old.slice(start, start + count);
  return piece.length === 2 ? run : run.map((item) => patched(item, patch));
}
