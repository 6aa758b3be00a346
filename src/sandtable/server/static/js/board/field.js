/** A value, such as height, sampled over a rectangle, and the contours through it. */

import { between, join } from "./sketch.js";

/** @typedef {import("./hexes.js").Point} Point */

export class Field {
  /** @param {import("./sketch.js").Rectangle} area @param {number} spacing Between samples. */
  constructor(area, spacing) {
    this.x = area.x;
    this.y = area.y;
    this.spacing = spacing;
    this.columns = Math.ceil(area.width / spacing) + 1;
    this.rows = Math.ceil(area.height / spacing) + 1;
    this.values = new Float32Array(this.columns * this.rows);
  }

  /** @param {number} index @returns {Point} */
  point(index) {
    return [
      this.x + (index % this.columns) * this.spacing,
      this.y + Math.floor(index / this.columns) * this.spacing,
    ];
  }

  /** Visit the samples in a square about a point, with their offsets from it.
   * @param {Point} point @param {number} reach @param {(index: number, dx: number, dy: number) => void} visit */
  around([x, y], reach, visit) {
    const { spacing, columns, rows } = this;
    const left = Math.max(0, Math.ceil((x - reach - this.x) / spacing));
    const right = Math.min(columns - 1, Math.floor((x + reach - this.x) / spacing));
    const top = Math.max(0, Math.ceil((y - reach - this.y) / spacing));
    const bottom = Math.min(rows - 1, Math.floor((y + reach - this.y) / spacing));
    for (let j = top; j <= bottom; j++) {
      for (let i = left; i <= right; i++)
        visit(j * columns + i, this.x + i * spacing - x, this.y + j * spacing - y);
    }
  }

  /** The value between the samples. @param {number} x @param {number} y Inside the area. */
  at(x, y) {
    const { values, columns } = this;
    const i = (x - this.x) / this.spacing;
    const j = (y - this.y) / this.spacing;
    const n = Math.floor(j) * columns + Math.floor(i);
    const u = i % 1;
    const v = j % 1;
    return (
      (values[n] * (1 - u) + values[n + 1] * u) * (1 - v) +
      (values[n + columns] * (1 - u) + values[n + columns + 1] * u) * v
    );
  }

  /** The lines at one level, by marching squares, with higher ground on their right. @param {number} level */
  contours(level) {
    const { values, columns, rows } = this;
    /** @type {[Point, Point][]} */
    const segments = [];
    for (let j = 0; j < rows - 1; j++) {
      for (let n = j * columns; n < (j + 1) * columns - 1; n++) {
        const high = values[n] > level;
        const even =
          values[n + 1] > level === high &&
          values[n + columns] > level === high &&
          values[n + columns + 1] > level === high;
        if (!even) this.#cross([n, n + 1, n + columns + 1, n + columns], level, segments);
      }
    }
    return join(segments);
  }

  /** Add the segments that cross one square.
   * @param {number[]} square Its samples, clockwise. @param {number} level @param {[Point, Point][]} segments */
  #cross(square, level, segments) {
    const { values } = this;
    const crossings = [];
    for (let side = 0; side < 4; side++) {
      const a = square[side];
      const b = square[(side + 1) % 4];
      if (values[a] > level === values[b] > level) continue;
      crossings.push(
        between(this.point(a), this.point(b), (level - values[a]) / (values[b] - values[a])),
      );
    }
    // Each segment starts where the walk around the square goes down through the level.
    if (values[square[0]] <= level) crossings.push(...crossings.splice(0, 1));
    for (let i = 0; i < crossings.length; i += 2) segments.push([crossings[i], crossings[i + 1]]);
  }
}
