/** Saves the whole site in the browser, and answers from that copy before it asks the network. */

/** @type {{version: string, pages: string[], files: string[]}} Filled in when the site is written. */
const BUILD = JSON.parse("{{BUILD}}");

const worker = /** @type {any} */ (globalThis);
const ROOT = new URL("./", location.href);
// Other sites may share this origin, and so its caches.
const PREFIX = `fewest:${ROOT.pathname}:`;
const CACHE = PREFIX + BUILD.version;
const DOWNLOADS_AT_ONCE = 6;

const isVersioned = (/** @type {string} */ path) => /^(static|runtime)\//.test(path);

/** @param {string} path */
async function download(path) {
  const address = new URL(path, ROOT).href;
  // What has its version in its address never changes, so any saved copy of it will do.
  const saved = isVersioned(path) && (await caches.match(address, { ignoreVary: true }));
  const response = saved || (await fetch(address, isVersioned(path) ? {} : { cache: "reload" }));
  if (!response.ok) throw new Error(`${path} could not be saved.`);
  // While a host is being updated, it can serve a mixture of two versions.
  if (BUILD.pages.includes(path) && !(await response.clone().text()).includes(BUILD.version))
    throw new Error(`${path} is of another version.`);
  // A browser refuses to show a saved page that was reached by a redirect.
  const kept = response.redirected ? new Response(response.body, response) : response;
  await (await caches.open(CACHE)).put(address, kept);
}

async function install() {
  const waiting = [...BUILD.pages, ...BUILD.files];
  const loops = Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
    for (let path; (path = waiting.pop()) !== undefined;) await download(path);
  });
  const failure = (await Promise.allSettled(loops)).find(({ status }) => status === "rejected");
  if (failure) {
    // Half a copy is of no use, and takes room that the games may need.
    await caches.delete(CACHE);
    throw Object(failure).reason;
  }
  await worker.skipWaiting();
}

/** The version before this one stays, for the pages that are still open. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { pathname, search } = new URL(request.url);
  const path = pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  if (BUILD.pages.includes(`${path}/`)) return Response.redirect(`${ROOT}${path}/${search}`);
  const where = { cacheName: isVersioned(path) ? undefined : CACHE, ignoreVary: true };
  const saved = await caches.match(ROOT + path, where).catch(() => undefined);
  return saved ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT.href)) event.respondWith(answer(event.request));
});
