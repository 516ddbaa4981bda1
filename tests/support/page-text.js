/** Lists the text on a page in the pseudo-language that is still English, or is cut off. */
(allowed) => {
  const SPOKEN = [
    "aria-label",
    "aria-valuetext",
    "aria-roledescription",
    "title",
    "placeholder",
    "alt",
  ];
  const faults = new Set();
  const isDisguised = (text) => /[À-ɏḀ-ỿ]/.test(text);

  // Notation has no two small letters in a row, and the pseudo-language has no ASCII letters.
  function checkLanguage(text, element) {
    if (element?.closest("[translate=no], script, style, noscript")) return;
    const rest = allowed.reduce((left, name) => left.replaceAll(name, " "), text);
    if (/[a-z]{2}/.test(rest.replace(/\S*(:\/\/|\d\.\d+\.\d)\S*/g, "")))
      faults.add(`English: ${text.trim()}`);
  }

  function isCutOff(box, element) {
    for (let outer = element; outer; outer = outer.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(outer);
      const edge = outer.getBoundingClientRect();
      const isWider = box.left < edge.left - 1 || box.right > edge.right + 1;
      const slack = box.height / 3; // A line's box is taller than its letters.
      const isTaller = box.top < edge.top - slack || box.bottom > edge.bottom + slack;
      if (/auto|scroll/.test(overflowX + overflowY)) return false;
      if (isWider && (overflowX !== "visible" || outer.matches("button, .button"))) return true;
      if (isTaller && overflowY !== "visible") return true;
      if (position === "fixed") break;
    }
    return box.left + scrollX < -1 || box.right + scrollX > innerWidth + 1;
  }

  function isOnShow(element) {
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
    for (let outer = element; outer; outer = outer.parentElement)
      if (getComputedStyle(outer).clipPath === "inset(50%)") return false;
    return true;
  }

  checkLanguage(document.title);
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data: text, parentElement: element } = walker.currentNode;
    checkLanguage(text, element);
    if (!isDisguised(text) || !isOnShow(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const boxes = [...range.getClientRects()].filter((box) => box.width > 6);
    if (boxes.some((box) => isCutOff(box, element))) faults.add(`Cut off: ${text.trim()}`);
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const element of document.body.querySelectorAll("*")) {
    for (const name of SPOKEN) checkLanguage(element.getAttribute(name) ?? "", element);
    for (const side of ["::before", "::after"])
      checkLanguage(getComputedStyle(element, side).content.match(/^"(.*)"/)?.[1] ?? "", element);
    const chosen = element.selectedOptions?.[0]?.text ?? "";
    if (!isDisguised(chosen) || !isOnShow(element)) continue;
    const { font, paddingLeft } = getComputedStyle(element);
    ruler.font = font;
    if (ruler.measureText(chosen).width > element.clientWidth - parseFloat(paddingLeft) - 16)
      faults.add(`Cut off: ${chosen}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("The page scrolls sideways.");
  return [...faults];
};
