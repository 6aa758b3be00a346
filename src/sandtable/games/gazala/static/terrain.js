/** Draws a Gazala map from its data, in the manner of a printed sheet. */

import { svg } from "/static/js/dom.js";
import { drawBoxes, drawBoxNumbers } from "./boxes.js";
import { drawOases, drawRough, drawSand, drawUnknown } from "./ground.js";
import { drawNames } from "./names.js";
import { cliffLines, drawCliffs, drawRidges } from "./ridges.js";
import { drawRoads, roadLines } from "./roads.js";
import { drawFrame, drawGrid, drawPaper, sheetOf } from "./sheet.js";

/**
 * @typedef {object} GazalaMap
 * @property {string} id Seeds the drawing.
 * @property {number} columns
 * @property {number} rows
 * @property {Record<string, "sand" | "rough" | "ridge" | "oasis" | "box">} terrain By hex. Open hexes are left out.
 * @property {string[][]} roads The hexes of each road, in order.
 * @property {Record<string, string[]>} abrupt The abrupt sides of each hex that has any.
 * @property {string[]} boxes The hexes of box 1, 2 and 3, from west to east.
 * @property {{text: string, hex: string, kind: "road" | "ridge" | "place" | "water"}[]} labels
 */

/** @type {Map<string, (map: GazalaMap, hexes: string[]) => SVGElement[]>} From the lowest ground to the highest. */
const PAINTERS = new Map([
  ["sand", drawSand],
  ["rough", drawRough],
  ["oasis", drawOases],
  ["ridge", drawRidges],
  ["box", drawBoxes],
]);

/**
 * The map in two layers, so that a highlight can go between the ground and the lines printed on it.
 * @param {GazalaMap} map
 * @returns {{under: SVGGElement, over: SVGGElement, bounds: import("/static/js/board/sketch.js").Rectangle}}
 */
export function drawTerrain(map) {
  const sheet = sheetOf(map);
  const roads = roadLines(map, sheet.face);
  const cliffs = cliffLines(map);
  const layer = { class: "map-layer", "aria-hidden": "true" };
  const under = svg("g", layer, drawPaper(map, sheet), drawGround(map), drawCliffs(map, cliffs));
  const over = svg(
    "g",
    layer,
    drawGrid(map),
    drawRoads(roads),
    drawBoxNumbers(map),
    drawNames(map, sheet.face, roads, cliffs),
    drawFrame(map, sheet),
  );
  return { under, over, bounds: sheet.bounds };
}

/** @param {GazalaMap} map */
export function drawGround(map) {
  const hexes = Object.keys(map.terrain).sort();
  const unknown = hexes.filter((hex) => !PAINTERS.has(map.terrain[hex]));
  const known = [...PAINTERS].flatMap(([terrain, paint]) => {
    const own = hexes.filter((hex) => map.terrain[hex] === terrain);
    return own.length ? paint(map, own) : [];
  });
  return unknown.length ? [...drawUnknown(map, unknown), ...known] : known;
}
