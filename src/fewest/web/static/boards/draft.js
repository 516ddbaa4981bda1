/** A row of places being filled, with a cursor: a code of pegs, or an order of values. */

import { el } from "../dom.js";
import { tr } from "../messages.js";
import { draggable } from "./drag.js";

export class Draft {
  cursor = 0;
  /** @type {number[]} The places in the order they were filled, for Backspace. */
  filled = [];

  /**
   * @param {number} length
   * @param {(spoken: string) => void} changed
   * @param {(symbol: string) => string} nameOf
   */
  constructor(length, changed, nameOf = String) {
    /** @type {(string | null)[]} */
    this.places = Array(length).fill(null);
    this.changed = changed;
    this.nameOf = nameOf;
  }

  /** What `restore` needs, as JSON. */
  get saved() {
    return { places: this.places, filled: this.filled, cursor: this.cursor };
  }

  /** @param {Draft["saved"] | undefined} saved */
  restore(saved) {
    if (saved?.places?.length !== this.places.length) return;
    [this.places, this.filled, this.cursor] = [[...saved.places], saved.filled, saved.cursor];
  }

  get text() {
    return this.places.includes(null) ? null : this.places.join("");
  }

  /**
   * @param {string} symbol
   * @param {number} place
   */
  put(symbol, place = this.cursor) {
    if (place >= this.places.length) return;
    this.places[place] = symbol;
    this.filled = [...this.filled.filter((other) => other !== place), place];
    const empty = [this.places.indexOf(null, place), this.places.indexOf(null)];
    this.cursor = empty.find((at) => at >= 0) ?? this.places.length;
    // Translators: {piece} is a colour or a number, put at a position in a row.
    this.changed(tr("{piece} in place {place}", { piece: this.nameOf(symbol), place: place + 1 }));
  }

  /** @param {string[]} symbols */
  fill(symbols) {
    this.places = [...symbols];
    this.filled = [...symbols.keys()];
    this.cursor = symbols.length;
    this.changed(symbols.map(this.nameOf).join(", "));
  }

  /** @param {number | undefined} place */
  erase(place = this.places[this.cursor] ? this.cursor : this.filled.at(-1)) {
    if (place === undefined) return;
    this.places[place] = null;
    this.filled = this.filled.filter((other) => other !== place);
    this.point(place);
  }

  /** @param {number} place */
  point(place) {
    this.cursor = Math.max(0, Math.min(place, this.places.length - 1));
    this.changed(this.label(this.cursor));
  }

  /** @param {number} place */
  label(place) {
    const symbol = this.places[place];
    if (symbol === null) return tr("Place {place}: empty", { place: place + 1 });
    return tr("Place {place}: {piece}", { place: place + 1, piece: this.nameOf(symbol) });
  }

  /**
   * @param {number} from
   * @param {string | null} target
   */
  move(from, target) {
    const symbol = this.places[from];
    const other = target === null ? null : this.places[Number(target)];
    if (other === null) this.erase(from);
    else this.put(other, from);
    if (symbol !== null && target !== null) this.put(symbol, Number(target));
  }

  /** The keys that edit any draft. */
  get bindings() {
    return {
      Backspace: () => this.erase(),
      Delete: () => this.erase(),
      ArrowLeft: () => this.point(this.cursor - 1),
      ArrowRight: () => this.point(this.cursor + 1),
    };
  }

  /**
   * A button for each place. Tapping one empties it and moves the cursor there.
   * @param {(symbol: string | null, place: number) => Element} draw
   */
  slots(draw) {
    return this.places.map((symbol, place) => {
      const slot = el(
        "button",
        {
          class: "slot",
          "aria-label": this.label(place),
          "aria-current": place === this.cursor,
          "data-key": `slot-${place}`,
          "data-drop": place,
          onclick: () => this.erase(place),
        },
        draw(symbol, place),
      );
      return symbol === null ? slot : draggable(slot, (target) => this.move(place, target));
    });
  }

  /**
   * A button that puts the symbol at the cursor, or where it is dragged.
   * @param {string} symbol
   * @param {boolean} once Whether it should look spent after one use.
   * @param {import("../dom.js").Child[]} face
   */
  source(symbol, once, ...face) {
    const source = el(
      "button",
      {
        class: once && this.places.includes(symbol) ? "spent" : null,
        "aria-label": this.nameOf(symbol),
        "data-key": `source-${symbol}`,
        onclick: () => this.put(symbol),
      },
      ...face,
    );
    return draggable(source, (target) => target !== null && this.put(symbol, Number(target)));
  }
}
