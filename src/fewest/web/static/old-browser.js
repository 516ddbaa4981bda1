/** Shows a warning in a browser that is too old. It is written in ES5, which even such a browser runs. */

(function () {
  var hasStyles = window.CSS && CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh");
  var hasScripts = "hasOwn" in Object && "findLast" in [] && "HTMLDialogElement" in window;
  var notice = document.getElementById("old-browser");
  if (notice && !(hasStyles && hasScripts)) notice.removeAttribute("hidden");
})();
