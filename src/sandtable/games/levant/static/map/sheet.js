/** The part of a map that one drawing shows. */

import { RADIUS, WIDTH } from "/static/js/board/hexes.js";
import { grow } from "/static/js/board/sketch.js";
import { grid } from "../hexes.js";

/** @import { Point } from "/static/js/board/hexes.js" */
/** @import { Rectangle } from "/static/js/board/sketch.js" */
/** @import { LevantMap } from "../terrain.js" */

const MOST_COLUMNS = 99; // A hex's name has two digits for its column.

export class Sheet {
  /** @type {Map<string, [terrain: string, country: string] | undefined>} */
  #ground = new Map();
  #inPlay;

  /** @param {LevantMap} map @param {Rectangle} face What lies inside the frame. */
  constructor(map, face) {
    this.map = map;
    this.face = face;
    const reach = grow(face, 1.5 * WIDTH);
    // Two rings of hexes beyond the map repeat its edge, so that the ground runs on under the frame.
    for (let column = -2; column < Math.min(map.columns + 2, MOST_COLUMNS); column++) {
      for (let row = -2; row < map.rows + 2; row++) {
        if (!holds(reach, grid.middle(column, row))) continue;
        const nearest = grid.name(clamp(column, 0, map.columns - 1), clamp(row, 0, map.rows - 1));
        this.#ground.set(grid.name(column, row), map.hexes[nearest]);
      }
    }
    this.hexes = [...this.#ground.keys()];
    this.sea = this.hexes.filter((hex) => this.isSea(hex));
    this.#inPlay = new Set(
      (map.in_play ?? Object.keys(map.hexes)).filter(
        (hex) => map.hexes[hex] && !map.neutral.includes(map.hexes[hex][1]),
      ),
    );
  }

  /** @param {string} terrain */
  ofTerrain(terrain) {
    return this.hexes.filter((hex) => this.#ground.get(hex)?.[0] === terrain);
  }

  /** @param {string} hex */
  country(hex) {
    return this.#ground.get(hex)?.[1];
  }

  /** @param {string} hex */
  isSea(hex) {
    return this.#ground.has(hex) && !this.#ground.get(hex);
  }

  /** @param {string} hex */
  inPlay(hex) {
    return this.#inPlay.has(hex);
  }

  entries() {
    return Object.keys(this.map.entries).filter((hex) => this.inPlay(hex));
  }

  /** @param {string} hex */
  shows(hex) {
    return holds(this.face, grid.centre(hex));
  }
}

/** The six hexes about one, in the order of the grid's sides, whether or not they are on the map. @param {string} hex */
export function around(hex) {
  const [column, row] = grid.place(hex);
  const upper = row + 1 - (column & 1);
  return [
    grid.name(column, row + 1),
    grid.name(column + 1, upper),
    grid.name(column + 1, upper - 1),
    grid.name(column, row - 1),
    grid.name(column - 1, upper - 1),
    grid.name(column - 1, upper),
  ];
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

/** @param {Rectangle} area @param {Point} point */
export function holds({ x, y, width, height }, point) {
  return point[0] >= x && point[0] <= x + width && point[1] >= y && point[1] <= y + height;
}

/** The least rectangle that holds some points. @param {Point[]} points @returns {Rectangle} */
export function boxOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** The least rectangle that holds some hexes. @param {string[]} hexes @returns {Rectangle} */
export function hexBox(hexes) {
  const { x, y, width, height } = boxOf(hexes.map(grid.centre));
  return { x: x - RADIUS, y: y - WIDTH / 2, width: width + 2 * RADIUS, height: height + WIDTH };
}
