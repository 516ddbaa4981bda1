/** Where the site is. A host may serve it under any path. */

/** The site's path, with a slash at each end. This module is in `static/VERSION/site/`. */
export const ROOT = new URL("../../../", import.meta.url).pathname;

/** The path of this version's files. */
export const STATIC_ROOT = new URL("../", import.meta.url).pathname;
