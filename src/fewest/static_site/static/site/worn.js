/** Puts the player's goodies on before anything is drawn. It must block, so it is not a module. */

try {
  const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = new URL("../../../", src).pathname;
  const [summary] = JSON.parse(localStorage.getItem(`fewest:summary:${root}`) ?? "[]");
  document.documentElement.dataset.worn = summary?.worn.join(" ") ?? "";
} catch {
  // A browser that blocks storage has no goodies.
}
