/**
 * Goes to this page in the reader's language, before anything is drawn. It must block, so it is not
 * a module. English pages are at the site's root, and each other language has a folder there.
 */

(() => {
  const { src, dataset } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL("../../../", src).pathname;
  const [codes, shown] = [(dataset.languages ?? "").split(" "), document.documentElement.lang];
  const folderOf = (/** @type {string} */ code) => (code === "en" ? root : `${root}${code}/`);

  /** What `language-choice.js` has kept. */
  function chosen() {
    try {
      return localStorage.getItem(`fewest:language:${root}`);
    } catch {
      return null;
    }
  }

  /** @param {string} tag */
  function known(tag) {
    const named = (/** @type {string} */ name) => codes.find((code) => code.toLowerCase() === name);
    const whole = tag.toLowerCase().replace("_", "-");
    return named(whole) ?? named(whole.split("-")[0]);
  }

  const query = new URLSearchParams(location.search);
  // A link into a language's folder says more than the browser's setting does.
  const tags = [query.get("lang"), chosen(), shown !== "en" && shown, ...navigator.languages];
  const wanted = tags.filter(Boolean).map(String).map(known).find(Boolean) ?? "en";
  if (wanted === shown || query.has("unsaved-language")) return;
  const page = location.pathname.slice(folderOf(shown).length);
  stop();
  location.replace(folderOf(wanted) + page + location.search + location.hash);
})();
