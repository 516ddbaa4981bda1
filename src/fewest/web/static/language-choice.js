/** Keeps the player's choice of language where the server sees it. The static site has its own. */

const COOKIE = "fewest-language";
const SECONDS = 400 * 24 * 3600;

export const hasChosen = () =>
  document.cookie.split("; ").some((one) => one.startsWith(`${COOKIE}=`));

/** @param {string} language */
export function choose(language) {
  document.cookie = `${COOKIE}=${language}; path=/; max-age=${SECONDS}; samesite=lax`;
}
