/** Naming the ground at a point of the table. */

import { distance } from "/static/js/board/sketch.js";
import { capital } from "/static/js/words.js";
import { termNamed } from "/static/js/play/glossary.js";
import { fromLine, isInside } from "./map/ink.js";

/** @import { Point } from "/static/js/types" */
/** @import { TableMap, Way } from "./types" */

const HAIR = 0.005; // Inches. An edge belongs to what it bounds.

/** Such as "Rocks, road". @param {TableMap} map @param {Point} at */
export function groundAt(map, at) {
  /** @param {Way} way */
  const isOn = ({ line, half_width }) => fromLine(at, line) < half_width + HAIR;
  const road = map.roads.some(isOn);
  if (isOn(map.river)) return road ? "Bridge" : "River";
  const area = map.areas.find(
    ({ polygon }) => isInside(at, polygon) || fromLine(at, [...polygon, polygon[0]]) < HAIR,
  );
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
