/** Gazala's hexes: point up and named like F6, with even rows half a hex to the east. */

import { RADIUS, WIDTH, hexGrid } from "/static/js/board/hexes.js";

const ROW_HEIGHT = RADIUS * 1.5;

/** @param {number} column Counted from 0: A to Z, then AA. @returns {string} */
export function columnName(column) {
  return (
    (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") +
    String.fromCharCode(65 + (column % 26))
  );
}

export const grid = hexGrid({
  sides: ["NE", "E", "SE", "SW", "W", "NW"],
  firstCorner: 0,
  down: 1,
  place(hex) {
    const letters = hex.replace(/\d+$/, "");
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    return [column - 1, Number(hex.slice(letters.length)) - 1];
  },
  name: (column, row) => columnName(column) + (row + 1),
  middle: (column, row) => [WIDTH * (column + 0.5 + (row & 1) / 2), RADIUS + row * ROW_HEIGHT],
  near: ([x, y]) => [Math.floor(x / WIDTH), Math.floor(y / ROW_HEIGHT)],
});

export const { sides: SIDES, name: hexName, place, centre, corners, edge } = grid;
export const { neighbour, hexAt, areaOf, outlineOf } = grid;

/** The width and height that the hexes cover, from the origin.
 * @param {import("/static/js/board/hexes.js").Size} size @returns {import("/static/js/board/hexes.js").Point} */
export function extent(size) {
  return [WIDTH * (size.columns + 0.5), ROW_HEIGHT * (size.rows - 1) + 2 * RADIUS];
}

/** @param {string} from @param {string} to */
export function hexesBetween(from, to) {
  const [[x, y], [toX, toY]] = [centre(from), centre(to)];
  const [across, rows] = [Math.abs(toX - x) / WIDTH, Math.abs(toY - y) / ROW_HEIGHT];
  return Math.round(Math.max(rows, across + rows / 2));
}
