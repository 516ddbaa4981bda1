/** Warns if a style sheet or the first script did not arrive. It is no module, and needs no other file. */

(() => {
  const { warning = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;

  function warn() {
    if (document.getElementById("missing-files")) return;
    const line = document.createElement("p");
    line.id = "missing-files";
    line.className = "warning unusable";
    line.setAttribute("role", "alert");
    line.textContent = warning;
    document.querySelector("main")?.before(line);
  }

  /** @param {HTMLLinkElement} link Its `error` event may have passed before this script ran. */
  function hasFailed({ sheet, href }) {
    try {
      // A game from outside may have no styles.
      return !sheet || (!sheet.cssRules.length && !href.endsWith("/board.css"));
    } catch {
      return true;
    }
  }

  /** @param {EventTarget | null} node */
  function check(node) {
    if (node instanceof HTMLLinkElement && node.rel === "stylesheet" && hasFailed(node)) warn();
  }

  document.querySelectorAll("link").forEach(check);
  for (const type of ["load", "error"])
    document.head.addEventListener(type, ({ target }) => check(target), true);
  document.getElementById("start")?.addEventListener("error", warn);
})();
