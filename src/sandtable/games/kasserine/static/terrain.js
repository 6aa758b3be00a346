/** Draws the table from the map's data. */

import { grow } from "/static/js/board/sketch.js";
import { svg } from "/static/js/dom.js";
import { INCH, boxOf, clamp, drawn, holds } from "./inches.js";
import { drawCover, drawPlain } from "./map/cover.js";
import { drawHeights } from "./map/heights.js";
import { write } from "./map/ink.js";
import { drawNames, drawRiver, drawRoads } from "./map/lines.js";

/** @import { Bounds, Point, Terrain } from "/static/js/types" */
/** @import { Area, TableMap } from "./types" */

const HIGH = ["hill", "mountain"];

/** @param {TableMap} map */
export const faceOf = (map) => boxOf([drawn([0, 0]), drawn([map.length, map.width])]);

/** The ground that a scenario is fought over. @param {TableMap} map */
const focusOf = (map) => grow(boxOf(map.focus.map(drawn)), 4 * INCH);

/** @param {TableMap} map @param {Area} area */
export const drawArea = (map, area) =>
  (HIGH.includes(area.kind) ? drawHeights : drawCover)(map, area);

/** @param {TableMap} map @param {Bounds} box @param {SVGElement[]} names */
function drawFace(map, box, names) {
  const near = grow(box, 12 * INCH);
  const areas = map.areas.filter(({ polygon }) => polygon.some((at) => holds(near, drawn(at))));
  return svg(
    "svg",
    { class: "kass-map", ...box, viewBox: [box.x, box.y, box.width, box.height].join(" ") },
    drawPlain(box),
    drawRiver(map.river),
    areas.flatMap((area) => drawArea(map, area)),
    drawRoads(map),
    names,
  );
}

/** The border, chequered in feet, and where each army comes on. @param {TableMap} map */
function drawEdge(map) {
  const face = faceOf(map);
  const entries = Object.entries(map.entries).map(([name, { stretch, open }]) => {
    const [from, to] = [drawn(stretch.slice(0, 2)), drawn(stretch.slice(2))];
    const upright = from[0] === to[0];
    /** @type {Point} */
    const out = upright ? [from[0] ? 1 : -1, 0] : [0, from[1] ? -1 : 1];
    const [x, y] = [0, 1].map((n) => (from[n] + to[n]) / 2 + out[n] * 2 * INCH);
    return svg(
      "g",
      { class: open ? "kass-entry axis" : "kass-entry" },
      svg("path", { d: `M${from}L${to}`, transform: `translate(${out.map((n) => n * 12)})` }),
      write("entry-name", `${name} ${open ? "edge" : "arrow"}`, [x, y], (out[0] * Math.PI) / 2),
    );
  });
  return svg(
    "g",
    { class: "kass-map" },
    svg("rect", { class: "kass-border", ...grow(face, 3) }),
    svg("rect", { class: "kass-feet", ...grow(face, 3), "stroke-dasharray": 12 * INCH }),
    entries,
  );
}

/** @param {TableMap} map @returns {Terrain} */
export function drawTerrain(map) {
  const face = faceOf(map);
  // Arrivals and off-table guns wait in the margin.
  const bounds = grow(face, 6 * INCH);
  const focus = focusOf(map);
  const home = focus.width > face.width * 0.8 ? bounds : focus;
  return { under: drawFace(map, face, drawNames(map)), over: drawEdge(map), bounds, home };
}

/** @param {TableMap} map @returns {{layers: SVGElement[], box: Bounds}} */
export function drawThumbnail(map) {
  const [face, focus] = [faceOf(map), focusOf(map)];
  const width = Math.min(focus.width * 1.1, face.width);
  const height = (width * face.height) / face.width;
  const x = clamp(focus.x + (focus.width - width) / 2, face.x, face.x + face.width - width);
  const y = clamp(focus.y + (focus.height - height) / 2, face.y, face.y + face.height - height);
  const box = { x, y, width, height };
  const names = Object.entries(map.objectives).map(([name, at]) => {
    const label = write("goal-name", name, drawn(at));
    label.setAttribute("font-size", String(width / 22));
    return label;
  });
  return { layers: [drawFace(map, box, names)], box };
}
