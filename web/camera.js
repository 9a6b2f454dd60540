// What all stages look at, so that boards side by side stay in step.

/** @import { Size } from "./types.js" */

/** Zooming in stops with this many cells across. */
const FEWEST_CELLS = 3;

export class Camera {
  /** @param {Size} size @param {number} margin */
  constructor({ rows, side }, margin) {
    this.rows = rows;
    this.side = side;
    this.margin = margin;
    this.whole = Math.max(rows, side) + 2 * margin;
    /** Cells across, and the point in the middle. */
    this.span = this.whole;
    this.x = side / 2;
    this.y = rows / 2;
    /** The cell under the mouse. @type {number | null} */
    this.hovered = null;
    /** The cell that was clicked, or that the keys' cursor is on. @type {number | null} */
    this.pinned = null;
  }

  get chosen() {
    return this.pinned ?? this.hovered;
  }

  get isZoomed() {
    return this.span < this.whole;
  }

  get canZoomIn() {
    return this.span > FEWEST_CELLS;
  }

  /** Keeps the point (x, y) where it is on the screen. @param {number} factor */
  zoom(factor, x = this.x, y = this.y) {
    const span = Math.min(this.whole, Math.max(FEWEST_CELLS, this.span / factor));
    const kept = span / this.span;
    this.span = span;
    this.lookAt(x + (this.x - x) * kept, y + (this.y - y) * kept);
  }

  /** @param {number} x @param {number} y */
  lookAt(x, y) {
    /** @type {(at: number, length: number) => number} */
    const within = (at, length) => {
      const slack = Math.max(0, length + 2 * this.margin - this.span) / 2;
      return Math.min(length / 2 + slack, Math.max(length / 2 - slack, at));
    };
    [this.x, this.y] = [within(x, this.side), within(y, this.rows)];
  }

  /** Pins a cell, with at most `span` cells in view around it. @param {number} cell @param {number} span */
  closeIn(cell, span) {
    this.pinned = cell;
    this.zoom(this.span / span);
    this.lookAt((cell % this.side) + 0.5, Math.floor(cell / this.side) + 0.5);
  }

  /** Moves the cursor, which starts in the middle of the view, and keeps it in sight. @param {number[]} by Right and down. */
  moveCursor(by) {
    const { rows, side, pinned } = this;
    const wanted = pinned === null ? [this.x, this.y] : [(pinned % side) + by[0], pinned / side + by[1]];
    const [column, row] = wanted.map((at, nth) => Math.min([side, rows][nth] - 1, Math.max(0, Math.floor(at))));
    this.pinned = row * side + column;
    const reach = this.span / 2 - 1;
    /** @type {(middle: number, at: number) => number} */
    const near = (middle, at) => Math.min(at + 0.5 + reach, Math.max(at + 0.5 - reach, middle));
    this.lookAt(near(this.x, column), near(this.y, row));
  }

  /** @param {number[]} by Right and down, in quarters of the view. */
  pan([right, down]) {
    this.lookAt(this.x + (right * this.span) / 4, this.y + (down * this.span) / 4);
  }
}
