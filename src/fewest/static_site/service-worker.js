/**
 * Saves the site in the browser, and answers from that copy before it asks the network. The copy
 * has the English pages, and the files of each other language that has been used here.
 */

/** @type {{version: string, pages: string[], files: string[], languages: string[]}} Filled in when the site is written. */
const BUILD = JSON.parse("{{BUILD}}");

const worker = /** @type {any} */ (globalThis);
const ROOT = new URL("./", location.href);
// Other sites may share this origin, and so its caches.
const PREFIX = `fewest:${ROOT.pathname}:`;
const CACHE = PREFIX + BUILD.version;
const DOWNLOADS_AT_ONCE = 6;
/** A language's home page is saved last, so a cache that has it has all of that language. */
const homeOf = (/** @type {string} */ language) => (language === "en" ? "" : `${language}/`);

/** The language that needs a file. Every language needs those of English. @param {string} path */
function languageOf(path) {
  const [name] = path.replace(/^static\/\w+\/locales\//, "").split(/[/.]/);
  return BUILD.languages.includes(name) ? name : "en";
}

/** @type {(language: string, cacheName?: string) => Promise<Response | undefined>} */
const savedHome = (language, cacheName) =>
  caches.match(ROOT + homeOf(language), { cacheName, ignoreVary: true });

const isVersioned = (/** @type {string} */ path) => /^(static|runtime)\//.test(path);

/**
 * A host that is being updated can serve a mixture of two versions, and some hosts and Wi-Fi portals
 * answer any address with a web page. Whatever is saved is never fetched again, so it must be right.
 * @param {string} path
 * @param {RequestCache} cache
 * @returns {Promise<Response | null>} Null if what came is not this version's file.
 */
async function fetchSound(path, cache) {
  const response = await fetch(new URL(path, ROOT), { cache });
  if (!response.ok) return null;
  const body = await response.blob();
  const isSound = BUILD.pages.includes(path)
    ? (await body.text()).includes(BUILD.version)
    : !/^\s*<(!doctype html|html)/i.test(await body.slice(0, 256).text());
  // A browser would refuse to show the response itself, if it was reached by a redirect.
  return isSound ? new Response(body, response) : null;
}

/** @param {string} path */
async function save(path) {
  const address = new URL(path, ROOT).href;
  // What has its version in its address never changes, so any saved copy of it will do.
  const known =
    isVersioned(path) &&
    ((await caches.match(address, { ignoreVary: true })) ?? (await fetchSound(path, "default")));
  const response = known || (await fetchSound(path, "reload"));
  if (!response) throw new Error(`${path} could not be saved.`);
  await (await caches.open(CACHE)).put(address, response);
}

/** @param {string} language */
async function saveAll(language) {
  if (await savedHome(language, CACHE)) return;
  const waiting = [...BUILD.pages, ...BUILD.files].filter(
    (path) => languageOf(path) === language && path !== homeOf(language),
  );
  const loops = Array.from({ length: DOWNLOADS_AT_ONCE }, async () => {
    for (let path; (path = waiting.pop()) !== undefined;) await save(path);
  });
  try {
    await Promise.all(loops);
    await save(homeOf(language));
  } catch (error) {
    waiting.length = 0;
    await Promise.allSettled(loops);
    // Half a copy is of no use, and takes room that the games may need.
    if (!(await savedHome("en", CACHE))) await caches.delete(CACHE);
    throw error;
  }
}

async function install() {
  for (const language of BUILD.languages) if (await savedHome(language)) await saveAll(language);
  await saveAll("en");
  await worker.skipWaiting();
}

let saving = Promise.resolve();

/**
 * @param {string} language
 * @param {MessagePort} page It has found no copy in its language, and is told when this is over.
 */
async function complete(language, page) {
  saving = saving
    .then(() => saveAll("en"))
    .then(() => saveAll(languageOf(`${language}/`)))
    .catch(() => {});
  await saving;
  page.postMessage(null);
}

/** The version before this one stays, for the pages that are still open. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const homes = await Promise.all(older.map((name) => savedHome("en", name)));
  const kept = older.findLast((_, place) => homes[place]);
  await Promise.all(older.filter((name) => name !== kept).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const { pathname, search } = new URL(request.url);
  const path = pathname.slice(ROOT.pathname.length).replace(/index\.html$/, "");
  if (BUILD.pages.includes(`${path}/`)) return Response.redirect(`${ROOT}${path}/${search}`);
  const where = { cacheName: isVersioned(path) ? undefined : CACHE, ignoreVary: true };
  const saved = await caches.match(ROOT + path, where).catch(() => undefined);
  if (saved) return saved;
  const isForeignPage = languageOf(path) !== "en" && BUILD.pages.includes(path);
  return isForeignPage ? fetch(request).catch(() => toEnglish(path, search)) : fetch(request);
}

/** @type {(page: string, search: string) => Response} */
function toEnglish(page, search) {
  const address = new URL(ROOT + page.slice(homeOf(languageOf(page)).length) + search);
  address.searchParams.set("unsaved-language", "");
  return Response.redirect(address);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
worker.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(complete(event.data, event.ports[0])),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(ROOT.href)) event.respondWith(answer(event.request));
});
