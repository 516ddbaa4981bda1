/**
 * Where the pages are. Scripts name a page as the server does, as in `/tables/ID/review?game=2`.
 * The static site has its own version of this module.
 */

/** @param {string} page */
export const addressOf = (page) => page;

/** The path of this page, as the server names it. */
export const currentPath = () => location.pathname;
