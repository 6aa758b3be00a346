/** What the painters of the table share. */

import { inBlocks } from "/static/js/board/relief.js";
import * as sketch from "/static/js/board/sketch.js";
import { svg } from "/static/js/dom.js";
import { INCH, boxOf, clamp, drawn } from "../inches.js";

/** @import { Point } from "/static/js/types" */

/** @param {string} name Its class in game.css, less the prefix. @param {string} path */
export const ink = (name, path) => svg("path", { class: `kass-${name}`, d: path });

/** @param {string} name @param {[at: Point, path: string][]} marks */
export const inkMarks = (name, marks) => svg("g", { class: `kass-${name}` }, inBlocks(marks));

/** @param {string} name @param {string} text @param {Point} at @param {number} angle */
export function write(name, text, [x, y], angle = 0) {
  const transform = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
  return svg("text", { class: `kass-name kass-${name}`, transform }, text);
}

/** @param {Point} at @param {number} radius */
export function disc([x, y], radius) {
  const r = radius.toFixed(1);
  return `M${(x - radius).toFixed(1)} ${y.toFixed(1)}a${r} ${r} 0 1 0 0 -.1z`;
}

/** An area's edge. It is only a little rounded, because players must see which points it holds.
 * @param {Point[]} polygon In inches. @param {number} waver */
export function edgeOf(polygon, waver = 2.6) {
  const line = sketch.resample({ points: polygon.map(drawn), closed: true }, INCH * 1.2);
  const turn = line.points.reduce((sum, [x, y], i, all) => {
    const [u, v] = all[(i + 1) % all.length];
    return sum + x * v - u * y;
  }, 0);
  const grown = sketch.offset(line, Math.sign(turn) * INCH * 0.35);
  return sketch.roughen(sketch.cutCorners(grown, 2), sketch.valueNoise("edges", 22), waver);
}

/** @param {Point} point @param {Point} a @param {Point} b */
export function fromSegment(point, a, b) {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const [x, y] = [point[0] - a[0], point[1] - a[1]];
  const along = clamp((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1);
  return Math.sqrt((x - along * dx) ** 2 + (y - along * dy) ** 2);
}

/** @param {Point} point @param {Point[]} line */
export function fromLine(point, line) {
  return Math.min(...line.slice(1).map((end, i) => fromSegment(point, line[i], end)));
}

/** @param {Point} point @param {Point[]} corners */
export function isInside([x, y], corners) {
  return corners.reduce((inside, [ax, ay], i) => {
    const [bx, by] = corners[(i + 1) % corners.length];
    return inside !== (ay > y !== by > y && x < ax + ((bx - ax) * (y - ay)) / (by - ay));
  }, false);
}

/** Points in rows over an area, each shifted by up to `jitter` of their spacing.
 * @param {Point[]} corners @param {number} spacing @param {number} jitter @param {sketch.Random} random */
export function strew(corners, spacing, jitter, random) {
  const { x, y, width, height } = boxOf(corners);
  /** @type {Point[]} */
  const points = [];
  for (let j = y + spacing / 2; j < y + height; j += spacing)
    for (let i = x + spacing / 2; i < x + width; i += spacing)
      points.push([i + random(-jitter, jitter) * spacing, j + random(-jitter, jitter) * spacing]);
  return points.filter((point) => isInside(point, corners));
}
