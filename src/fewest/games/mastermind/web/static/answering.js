/** An answer that is being given by hand. */

import { button, el } from "/static/dom.js";
import { tr, trc } from "/static/messages.js";
import { bindLetters, dock, submit, tool } from "/static/boards/controls.js";
import { Draft } from "/static/boards/draft.js";
import {
  EXACT,
  NEAR,
  NO_KEY,
  answered,
  areBlackOnly,
  arePlaced,
  keyPiece,
  keysByLetter,
  spokenKeys,
  wordsFor,
} from "./keys.js";
import { peg, pegs, spokenCode } from "./pieces.js";

/** @import { CodeView } from "./pieces.js" */

/** Placed keys stand where they are put. Counted keys are only added, and taken back. */
export class HandAnswer {
  /**
   * @param {CodeView} view
   * @param {(spoken: string) => void} changed
   */
  constructor(view, changed) {
    this.view = view;
    this.kinds = arePlaced(view) ? [EXACT, NEAR, NO_KEY] : [EXACT, NEAR];
    if (areBlackOnly(view)) this.kinds = [EXACT];
    /** @param {string} spoken */
    const tell = (spoken) => changed(arePlaced(view) ? spoken : spokenKeys(view, this.text));
    this.draft = new Draft(view.pegs, tell, (key) => wordsFor(view, key).name);
  }

  /** @returns {string} */
  get text() {
    const keys = this.draft.places.map((key) => key ?? NO_KEY);
    if (arePlaced(this.view)) return keys.join("");
    return this.kinds.map((kind) => keys.filter((key) => key === kind).length).join();
  }

  /** The letters of the keys, and the keys that edit. */
  get bindings() {
    const { draft, view } = this;
    const adding = bindLetters(keysByLetter(view), this.kinds, (kind) => draft.put(kind));
    const editing = arePlaced(view) ? draft.bindings : { Backspace: () => draft.erase() };
    return { ...editing, ...adding };
  }

  /** @param {string} guess */
  row(guess) {
    const { draft, view } = this;
    if (!arePlaced(view)) return answered(view, pegs(view, guess), this.text);
    const slots = draft.slots((key, place) =>
      el("span", { class: "keyed" }, peg(view, guess[place]), key && keyPiece(view, key)),
    );
    const label = { role: "group", "aria-label": spokenCode(view, guess) };
    return [el("div", { class: "pegs", ...label }, slots)];
  }

  /** @param {() => void} send */
  dock(send) {
    const { draft, view } = this;
    const buttons = this.kinds.map((kind, place) => {
      const { name, action } = wordsFor(view, kind);
      const face = el("span", { class: "keys single" }, keyPiece(view, kind));
      const add = () => draft.put(kind);
      return button(`key-${place}`, [face, name], add, "", { "aria-label": action });
    });
    return dock(
      buttons,
      tool("erase", tr("Remove a key"), () => draft.erase()),
      submit(trc("verb", "Answer"), send),
    );
  }
}
