/** Chooses pieces in order, for an option that lists them. Another field holds their number. */

import { el, piece } from "./dom.js";
import { trn } from "./messages.js";

export class PalettePicker {
  /** @type {string[]} The player's own pieces, which a smaller or larger board starts from. */
  own = [];
  /** @type {string[]} The pieces that are ticked. They may be too few for a board. */
  ticked = [];

  /**
   * @param {HTMLElement} root See `palette` in fields.html.
   * @param {HTMLSelectElement} count
   * @param {(list: string) => void} chosen Is told of the player's choice. The usual pieces are "".
   */
  constructor(root, count, chosen) {
    this.root = root;
    this.count = count;
    this.chosen = chosen;
    this.field = /** @type {HTMLInputElement} */ (root.querySelector("[type=hidden]"));
    this.buttons = [...root.querySelectorAll("[data-piece]")];
    this.pieces = this.buttons.map((button) => button.getAttribute("data-piece") ?? "");
    this.counts = [...count.options].map(({ value }) => Number(value));
    this.sets = [...root.querySelectorAll("[data-pieces]")];
    for (const [place, button] of this.buttons.entries())
      button.addEventListener("click", () => this.toggle(this.pieces[place]));
    for (const set of this.sets)
      set.addEventListener("click", () =>
        this.choose(set.getAttribute("data-pieces")?.split(",") ?? []),
      );
    root.querySelector("[data-clear]")?.addEventListener("click", () => this.choose([]));
  }

  /**
   * Takes a list from storage or from a link.
   * @param {string} list
   * @returns {boolean} Whether it can be used. If not, the usual pieces are shown.
   */
  adopt(list) {
    const names = list.split(",");
    const known = new Set(names.filter((name) => this.pieces.includes(name)));
    const isSound = known.size === names.length && this.counts.includes(known.size);
    this.own = isSound ? names : [];
    if (isSound) this.count.value = String(names.length);
    this.followCount();
    return isSound;
  }

  /** Drops the last pieces, or adds unused ones, until there are as many as the board has. */
  followCount() {
    const count = Number(this.count.value);
    this.ticked = [...new Set([...this.own, ...this.pieces])].slice(0, count);
    const isUsual = this.ticked.every((name, place) => name === this.pieces[place]);
    this.field.value = isUsual ? "" : this.ticked.join();
    const pictures = this.ticked.map((name) => piece(`peg-${name}`));
    this.root.querySelector("summary .peg-row")?.replaceChildren(...pictures);
    this.draw();
  }

  /** @param {string} name */
  toggle(name) {
    const others = this.ticked.filter((other) => other !== name);
    const most = Math.max(...this.counts);
    if (others.length < most)
      this.choose(others.length < this.ticked.length ? others : [...others, name]);
    else
      this.draw(
        trn("A board has at most {count} colour.", "A board has at most {count} colours.", most),
      );
  }

  /** @param {string[]} names */
  choose(names) {
    if (this.adopt(names.join())) {
      const isUsual = !this.field.value && this.count.selectedOptions[0].defaultSelected;
      return this.chosen(isUsual ? "" : names.join());
    }
    this.count.selectedIndex = [...this.count.options].findIndex((one) => one.defaultSelected);
    this.followCount();
    this.chosen("");
    this.ticked = names;
    this.draw(
      trn(
        "Choose at least {count} colour. Until then, the board has the usual ones.",
        "Choose at least {count} colours. Until then, the board has the usual ones.",
        this.counts[0],
      ),
    );
  }

  draw(remark = "") {
    for (const [place, button] of this.buttons.entries()) {
      const order = this.ticked.indexOf(this.pieces[place]) + 1;
      button.setAttribute("aria-pressed", String(order > 0));
      button.querySelector("b")?.remove();
      if (order) button.append(el("b", {}, order));
    }
    const list = this.ticked.join();
    for (const set of this.sets)
      set.setAttribute("aria-pressed", String(set.getAttribute("data-pieces") === list));
    this.root.querySelector("[role=status]")?.replaceChildren(remark);
  }
}
