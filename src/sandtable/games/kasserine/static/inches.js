/** The table's inches, whose y grows upwards, and the drawing's units, whose y grows down. */

/** @import { Bounds, Point } from "/static/js/types" */

export const INCH = 16;
export const COMPASS = "east northeast north northwest west southwest south southeast".split(" ");

/** @param {number[]} inches @returns {Point} */
export const drawn = ([x, y]) => [x * INCH, -y * INCH];

/** @param {Point} point @returns {Point} */
export const inInches = ([x, y]) => [x / INCH, -y / INCH];

/** The nearest direction, as its place in COMPASS. @param {number[]} from @param {number[]} to In inches. */
export const headingOf = (from, to) =>
  (Math.round(Math.atan2(to[1] - from[1], to[0] - from[0]) / (Math.PI / 4)) + 8) % 8;

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** The nearest point of the table. @param {{length: number, width: number}} map @param {number[]} inches @returns {Point} */
export function onTable({ length, width }, [x, y]) {
  return [clamp(Math.round(x), 0, length), clamp(Math.round(y), 0, width)];
}

/** @param {Point[]} points @returns {Bounds} */
export function boxOf(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** @param {Point[]} points @returns {Point} */
export function middleOf(points) {
  const [x, y] = points.reduce(([a, b], [c, d]) => [a + c, b + d], [0, 0]);
  return [x / points.length, y / points.length];
}

/** @param {Bounds} box @param {Point} point */
export function holds({ x, y, width, height }, point) {
  return point[0] >= x && point[0] <= x + width && point[1] >= y && point[1] <= y + height;
}

/** @param {number} inches */
export const measured = (inches) => `${Number(inches.toFixed(1))}″`;
