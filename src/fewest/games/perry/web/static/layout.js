/** A layout being put together: established cells are pinned, and the rest are free. */

import { shuffled } from "/static/boards/controls.js";
import { tr } from "/static/messages.js";
import { leftOver, spokenCell, spokenTile, written } from "./pieces.js";

/** @import { TileView } from "./pieces.js" */

export class Layout {
  /** @type {number | null} The cell that a typed direction turns. */
  touched = null;
  /** @type {number | null} The cell whose tile has just turned, for the animation. */
  turned = null;

  /**
   * @param {TileView} view
   * @param {(spoken: string) => void} changed
   */
  constructor(view, changed) {
    this.view = view;
    this.changed = changed;
    this.tiles = view.cells.map((known) => known.tile);
    this.cursor = Math.max(0, this.tiles.indexOf(null));
  }

  /** What `restore` needs, as JSON. */
  get saved() {
    return { tiles: this.tiles, cursor: this.cursor, touched: this.touched };
  }

  /** @param {Layout["saved"] | undefined} saved */
  restore(saved) {
    if (saved?.tiles?.length !== this.tiles.length) return;
    [this.tiles, this.cursor, this.touched] = [[...saved.tiles], saved.cursor, saved.touched];
  }

  get text() {
    return this.tiles.includes(null) ? null : written(this.tiles.map(String));
  }

  get spare() {
    return leftOver(this.view, this.tiles);
  }

  /** @param {number} place */
  isFree(place) {
    return this.view.cells[place]?.tile === null;
  }

  /** @param {number} place */
  label(place) {
    return spokenCell(place, spokenTile(this.tiles[place], this.view.cells[place].mark));
  }

  /** @param {number} place */
  report(place, turned = false) {
    this.touched = place;
    this.turned = turned ? place : null;
    this.changed(this.label(place));
  }

  /** @param {number} place */
  point(place) {
    if (place < 0 || place >= this.tiles.length) return;
    this.cursor = place;
    this.report(place);
  }

  /** @param {number} from */
  nextEmpty(from) {
    return [this.tiles.indexOf(null, from), this.tiles.indexOf(null)].find((place) => place >= 0);
  }

  /**
   * Lays a tile. If none of that kind is spare, it swaps with one that is already laid.
   * @param {string} kind
   * @param {number | undefined} place
   */
  lay(kind, place = this.isFree(this.cursor) ? this.cursor : this.nextEmpty(this.cursor)) {
    if (place === undefined || !this.isFree(place)) return;
    if (this.spare.includes(kind)) {
      this.tiles[place] = `${kind}n`;
    } else if (this.tiles[place]?.[0] !== kind) {
      const from = this.tiles.findLastIndex(
        (name, other) => name?.[0] === kind && this.isFree(other),
      );
      if (from < 0) return;
      [this.tiles[from], this.tiles[place]] = [this.tiles[place], this.tiles[from]];
    }
    this.cursor = this.nextEmpty(place) ?? place;
    this.report(place);
  }

  /**
   * @param {number} place
   * @param {string} [direction] By default, the next orientation.
   */
  turn(place, direction) {
    const [name, { orientations, cells }] = [this.tiles[place], this.view];
    if (name === null || cells[place].mark === "M") return;
    const next =
      direction ?? orientations[(orientations.indexOf(name[1]) + 1) % orientations.length];
    this.tiles[place] = name[0] + next;
    this.report(place, next !== name[1]);
  }

  /** @param {number} place */
  tap(place) {
    const isFull = !this.tiles.includes(null);
    if (this.tiles[place] === null || (isFull && this.isFree(place))) this.point(place);
    this.turn(place);
  }

  /**
   * @param {number} from
   * @param {number | null} to Null drops the tile off the map.
   */
  move(from, to) {
    if (to !== null && !this.isFree(to)) return;
    const name = this.tiles[from];
    this.tiles[from] = to === null ? null : this.tiles[to];
    if (to !== null) this.tiles[to] = name;
    this.cursor = this.nextEmpty(0) ?? from;
    this.report(to ?? from);
  }

  lift() {
    const isLoose = (/** @type {number} */ place) =>
      this.isFree(place) && this.tiles[place] !== null;
    const backwards = [...this.tiles.keys()].reverse();
    const place = [this.touched ?? this.cursor, ...backwards].find(isLoose);
    if (place === undefined) return;
    this.tiles[place] = null;
    this.point(place);
  }

  /** Fills the empty cells at random, or all the free ones afresh when none is empty. */
  scatter() {
    if (!this.tiles.includes(null)) this.tiles = this.view.cells.map((known) => known.tile);
    const spare = shuffled(this.spare);
    this.tiles = this.tiles.map(
      (name) => name ?? `${spare.pop()}${shuffled(this.view.orientations)[0]}`,
    );
    this.turned = null;
    this.changed(tr("The open cells are filled at random."));
  }
}
