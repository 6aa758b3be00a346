/** Naming the ground at a point of the table. */

import { distance } from "/static/js/board/sketch.js";
import { capital } from "/static/js/words.js";
import { termNamed } from "/static/js/play/glossary.js";

/** @import { Point } from "/static/js/types" */
/** @import { TableMap, Way } from "./types" */

/** @type {CanvasRenderingContext2D | undefined} It only tests points. */
let pen;

/** @param {Point[]} points */
const pathThrough = (points) => new Path2D(`M${points.join("L")}`);

/** Such as "Rocks, road". @param {TableMap} map @param {Point} at */
export function groundAt(map, at) {
  pen ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  const context = Object.assign(pen, { lineJoin: "round", lineCap: "round" });
  /** @param {Way} way */
  const isOn = ({ line, half_width }) => {
    context.lineWidth = 2 * half_width + 0.01; // Its edge belongs to it.
    return context.isPointInStroke(pathThrough(line), ...at);
  };
  const road = map.roads.some(isOn);
  if (isOn(map.river)) return road ? "Bridge" : "River";
  const area = map.areas.find(({ polygon }) => context.isPointInPath(pathThrough(polygon), ...at));
  return capital(area?.kind ?? "open ground") + (road ? ", road" : "");
}

/** @param {TableMap} map @param {Point} at */
export function describePoint(map, at) {
  const ground = groundAt(map, at);
  const goals = Object.entries(map.objectives)
    .filter(([, point]) => distance(point, at) <= map.objective_distance)
    .map(([name]) => `Inside the ring of the ${name} objective.`);
  return [`${ground} at ${at}.`, termNamed(ground.split(",")[0])?.text, ...goals].join(" ");
}
