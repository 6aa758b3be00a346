/** Draws a Levant map from its data, in the manner of a printed sheet. */

import { WIDTH } from "/static/js/board/hexes.js";
import { grow } from "/static/js/board/sketch.js";
import { svg } from "/static/js/dom.js";
import { grid } from "./hexes.js";
import { drawCartouche, placeCartouche } from "./map/cartouche.js";
import { drawFrame, drawGrid, drawLandGrid, drawVeil, marginOf } from "./map/frame.js";
import { drawGround } from "./map/ground.js";
import { uniqueId } from "./map/ink.js";
import { drawChiefNames, drawNames } from "./map/names.js";
import { drawEntry, drawPlaces, sitesOf } from "./map/places.js";
import { drawRelief } from "./map/relief.js";
import { borderLines, drawBorders, drawRoutes, routeLines } from "./map/routes.js";
import { boxOf, clamp, hexBox, Sheet } from "./map/sheet.js";
import { drawRivers, drawSea, riverLines } from "./map/water.js";

/** @import { Rectangle } from "/static/js/board/sketch.js" */
/** @typedef {{name: string, hex: string, kind: "city" | "town", port?: boolean, airfield?: boolean, fort?: boolean}} Place */
/** @typedef {{text: string, hex: string, kind: "sea" | "country" | "range" | "region"}} Label */
/**
 * @typedef {object} LevantMap
 * @property {string} id Seeds the drawing.
 * @property {number} columns
 * @property {number} rows
 * @property {number} north In degrees clockwise from up.
 * @property {number} miles To a hex.
 * @property {Record<string, [terrain: string, country: string]>} hexes Sea is left out.
 * @property {string[]} neutral The countries that are always out of play.
 * @property {Place[]} places
 * @property {string[][]} roads The hexes of each, in order.
 * @property {string[][]} tracks
 * @property {string[][]} railways
 * @property {Record<string, [string, string][]>} rivers The hexsides of each, by name.
 * @property {Record<string, string>} entries The holding box that each entry hex leads to.
 * @property {Label[]} labels
 * @property {string[]} credits
 * @property {string[]} focus The hexes that the view opens on.
 * @property {string[]} [in_play] Absent when the whole map is in play.
 */

const CARD_SHAPE = 260 / 150;
const CARD_WIDTHS = [9 * WIDTH, 15 * WIDTH]; // The least and the most ground that a card shows.

/**
 * @param {LevantMap} map
 * @returns {{under: SVGGElement, over: SVGGElement, bounds: Rectangle, home: Rectangle, cartouche: Rectangle}}
 */
export function drawTerrain(map) {
  const sheet = new Sheet(map, faceOf(map));
  const features = featuresOf(sheet);
  const cartouche = placeCartouche(sheet);
  const margin = marginOf(sheet);
  const bounds = boxOf([margin, grow(cartouche, 8)].flatMap(cornersOf));
  const [under, over] = drawFace(sheet, features, drawNames(sheet, features, cartouche));
  under.prepend(svg("rect", { class: "levant-margin", ...bounds }));
  over.append(...drawFrame(sheet), drawCartouche(sheet, cartouche));
  return { under, over, bounds, cartouche, home: map.focus.length ? hexBox(map.focus) : bounds };
}

/** The ground about the map's focus, for a card. @param {LevantMap} map
 * @returns {{layers: SVGElement[], box: Rectangle}} */
export function drawThumbnail(map) {
  const all = whole(map);
  const focus = map.focus.length ? hexBox(map.focus) : all;
  const wanted = clamp(focus.width, CARD_WIDTHS[0], CARD_WIDTHS[1]);
  const width = Math.min(wanted, all.width, all.height * CARD_SHAPE);
  const height = width / CARD_SHAPE;
  const x = clamp(focus.x + (focus.width - width) / 2, all.x, all.x + all.width - width);
  const y = clamp(focus.y + (focus.height - height) / 2, all.y, all.y + all.height - height);
  const box = { x, y, width, height };
  const sheet = new Sheet(map, box);
  const features = featuresOf(sheet);
  return { layers: drawFace(sheet, features, drawChiefNames(sheet, features, width / 21)), box };
}

/** @param {LevantMap} map */
function whole({ columns, rows }) {
  const ends = [grid.name(0, rows - 1), grid.name(1, 0), grid.name(columns - 1, 0)];
  return grow(hexBox(ends), 2);
}

/** The hexes in play and a little more. @param {LevantMap} map */
function faceOf(map) {
  const all = whole(map);
  if (!map.in_play) return all;
  return boxOf(
    cornersOf(grow(hexBox(map.in_play), WIDTH * 0.6)).map(([x, y]) => [
      clamp(x, all.x, all.x + all.width),
      clamp(y, all.y, all.y + all.height),
    ]),
  );
}

/** @param {Rectangle} area @returns {import("/static/js/board/hexes.js").Point[]} */
function cornersOf({ x, y, width, height }) {
  return [
    [x, y],
    [x + width, y + height],
  ];
}

/** What is both drawn and avoided by names. @param {Sheet} sheet */
function featuresOf(sheet) {
  return {
    rivers: riverLines(sheet),
    borders: borderLines(sheet),
    routes: routeLines(sheet),
    sites: sitesOf(sheet),
  };
}

/** @typedef {ReturnType<typeof featuresOf>} Features */

/** The ground, and what is printed on it. @param {Sheet} sheet @param {Features} features @param {SVGElement[]} names */
function drawFace(sheet, { rivers, borders, routes, sites }, names) {
  const id = uniqueId();
  const layers = [
    [
      svg("clipPath", { id }, svg("rect", sheet.face)),
      ...drawGround(sheet.map.id, sheet.face, sheet.ofTerrain("desert")),
      ...drawRelief(sheet.map.id, sheet.ofTerrain("rough"), sheet.ofTerrain("mountain")),
    ],
    [
      ...drawLandGrid(sheet),
      ...drawBorders(borders),
      ...drawRivers(rivers),
      ...drawRoutes(routes),
      ...drawPlaces(sites.filter(({ place }) => !sheet.inPlay(place.hex))),
      drawVeil(sheet),
      ...drawSea(sheet),
      drawGrid("sea-grid", sheet.sea),
      ...sheet.entries().flatMap((hex) => drawEntry(grid.centre(hex))),
      ...drawPlaces(sites.filter(({ place }) => sheet.inPlay(place.hex))),
      ...names,
    ],
  ];
  return layers.map((layer) =>
    svg(
      "g",
      { class: "map-layer levant-map", "aria-hidden": "true" },
      svg("g", { "clip-path": `url(#${id})` }, layer),
    ),
  );
}
