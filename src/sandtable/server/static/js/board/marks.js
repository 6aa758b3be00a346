/** Shapes that the page draws on the map to show what can be done and what was done. */

import { svg, symbol } from "../dom.js";
import { pathOf } from "./hexes.js";
import { distance } from "./sketch.js";

/** @import { Point } from "../types" */

/** A rounded label. @param {Point} at @param {string} text @param {string} className */
export function pill([x, y], text, className) {
  const width = text.length * 7 + 13;
  return svg(
    "g",
    { class: `pill ${className}`, transform: `translate(${x} ${y})` },
    svg("rect", { x: -width / 2, y: -9, width, height: 18, rx: 9 }),
    svg("text", { y: 4.2 }, text),
  );
}

/** An arrow through some points, stopping `short` of the last.
 * @param {Point[]} points @param {string} className */
export function arrow(points, className, short = 0, start = 0) {
  const last = points.length - 1;
  const tip = towards(points[last], points[last - 1], short);
  const neck = towards(points[last], points[last - 1], short + 11);
  const shaft = pathOf([towards(points[0], points[1], start), ...points.slice(1, last), neck]);
  const angle = (Math.atan2(tip[1] - neck[1], tip[0] - neck[0]) * 180) / Math.PI;
  return svg(
    "g",
    { class: `arrow ${className}` },
    svg("path", { class: "casing", d: shaft }),
    svg("path", { class: "shaft", d: shaft }),
    svg("path", {
      class: "head",
      d: "M0 0L-13 -7.5V7.5Z",
      transform: `translate(${tip.join(" ")}) rotate(${angle})`,
    }),
  );
}

/** @param {Point} from @param {Point} to @param {number} length @returns {Point} */
export function towards(from, to, length) {
  const share = length / (distance(from, to) || 1);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** @param {{at: Point, scale: number}} counter */
export function brackets({ at, scale }) {
  return symbol("marker-target", ...at, 62 * scale);
}
