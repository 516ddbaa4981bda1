/** The switch at the foot of every page. */

import { choose, hasChosen } from "./language-choice.js";
import { LANGUAGE } from "./messages.js";

// Someone who follows a link to one language expects the next page in it too.
if (new URLSearchParams(location.search).has("lang") && !hasChosen()) choose(LANGUAGE);

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement) || target.id !== "language") return;
  choose(target.value);
  const address = new URL(location.href);
  // A browser that stores nothing still gets this page in the language.
  if (hasChosen()) address.searchParams.delete("lang");
  else address.searchParams.set("lang", target.value);
  target.value = LANGUAGE; // The Back button may bring this page back as it is.
  history.replaceState(history.state, "", address);
  location.reload();
});
