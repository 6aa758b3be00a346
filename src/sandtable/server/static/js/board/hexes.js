/** Where hexes lie on the screen: point up, with even rows half a hex to the east. */

/** @typedef {[x: number, y: number]} Point */
/** @typedef {{columns: number, rows: number}} Size */

export const WIDTH = 64;
export const RADIUS = WIDTH / Math.sqrt(3);
const ROW_HEIGHT = RADIUS * 1.5;
export const SIDES = ["NE", "E", "SE", "SW", "W", "NW"];

/** @param {number} column Counted from 0: A to Z, then AA. @returns {string} */
export function columnName(column) {
  return (
    (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") +
    String.fromCharCode(65 + (column % 26))
  );
}

/** @param {number} column @param {number} row Both counted from 0. */
export function hexName(column, row) {
  return columnName(column) + (row + 1);
}

/** @param {string} hex @returns {[column: number, row: number]} */
export function place(hex) {
  const letters = hex.replace(/\d+$/, "");
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return [column - 1, Number(hex.slice(letters.length)) - 1];
}

/** @param {string} hex @returns {Point} */
export function centre(hex) {
  const [column, row] = place(hex);
  return [WIDTH * (column + 0.5 + (row % 2) / 2), RADIUS + row * ROW_HEIGHT];
}

/** The corners clockwise from the top, so that side i runs from corner i to corner i + 1.
 * @param {string} hex @returns {Point[]} */
export function corners(hex, radius = RADIUS) {
  const [x, y] = centre(hex);
  return SIDES.map((_, i) => [
    x + radius * Math.sin((i * Math.PI) / 3),
    y - radius * Math.cos((i * Math.PI) / 3),
  ]);
}

/** @param {string} hex @param {string} side @returns {[Point, Point]} */
export function edge(hex, side) {
  const all = corners(hex);
  const i = SIDES.indexOf(side);
  return [all[i], all[(i + 1) % 6]];
}

/** @param {Size} size @param {number} column @param {number} row */
function onMap(size, column, row) {
  return column >= 0 && column < size.columns && row >= 0 && row < size.rows
    ? hexName(column, row)
    : null;
}

/** @param {Size} size @param {string} hex @param {string} side */
export function neighbour(size, hex, side) {
  const [column, row] = place(hex);
  if (side.length === 1) return onMap(size, column + (side === "E" ? 1 : -1), row);
  return onMap(
    size,
    column + (row % 2) - (side[1] === "W" ? 1 : 0),
    row + (side[0] === "S" ? 1 : -1),
  );
}

/** The hex that holds a point, if any. @param {Size} size @param {Point} point */
export function hexAt(size, [x, y]) {
  const above = Math.floor((y - RADIUS) / ROW_HEIGHT);
  const [nearest] = [above, above + 1]
    .map((row) => {
      const shift = Math.abs(row % 2) / 2;
      const column = Math.floor(x / WIDTH - shift);
      return {
        column,
        row,
        away: Math.hypot(x - WIDTH * (column + 0.5 + shift), y - RADIUS - row * ROW_HEIGHT),
      };
    })
    .sort((a, b) => a.away - b.away);
  return onMap(size, nearest.column, nearest.row);
}

/** The width and height that the hexes cover, from the origin. @param {Size} size @returns {Point} */
export function extent(size) {
  return [WIDTH * (size.columns + 0.5), ROW_HEIGHT * (size.rows - 1) + 2 * RADIUS];
}

/** An SVG path through points. @param {Point[]} points */
export function pathOf(points, closed = false) {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}${closed ? "Z" : ""}`;
}

/** An SVG path that fills some hexes. @param {string[]} hexes */
export function areaOf(hexes) {
  return hexes.map((hex) => pathOf(corners(hex), true)).join("");
}

/** An SVG path along the outer sides of some hexes. @param {Size} size @param {string[]} hexes */
export function outlineOf(size, hexes) {
  const inside = new Set(hexes);
  return hexes
    .flatMap((hex) =>
      SIDES.filter((side) => !inside.has(neighbour(size, hex, side) ?? "")).map((side) =>
        pathOf(edge(hex, side)),
      ),
    )
    .join("");
}
