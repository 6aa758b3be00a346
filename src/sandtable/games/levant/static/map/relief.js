/** Rough ground as low hills on a tan wash, and mountains as hachured ridges on a brown one. */

import { Field } from "/static/js/board/field.js";
import { WIDTH } from "/static/js/board/hexes.js";
import { hachureRow, shadeOf } from "/static/js/board/relief.js";
import * as sketch from "/static/js/board/sketch.js";
import { svg } from "/static/js/dom.js";
import { COLUMN_WIDTH, grid } from "../hexes.js";
import { ink, inkLines, inkMarks, patchOf, rimOf, uniqueId } from "./ink.js";
import { around, clamp, hexBox } from "./sheet.js";

/** @import { Cell, Point } from "/static/js/board/hexes.js" */
/** @import { Line } from "/static/js/board/sketch.js" */
/** A crest and the height at each end. Slopes fall one in one, so a height is also a reach.
 * @typedef {{from: Point, to: Point, heights: [number, number]}} Crest */
/**
 * @typedef {object} Style
 * @property {string} name
 * @property {(seed: string, hexes: string[]) => Crest[]} crests
 * @property {number} spurs How far gullies bite into a slope.
 * @property {number[]} levels A row of hachures hangs from each.
 * @property {number} depth Of a row.
 * @property {number} pitch From one hachure to the next.
 * @property {number} weight Of a hachure.
 */

/** @type {Style} */
const ROUGH = {
  name: "rough",
  crests: hills,
  spurs: 3.4,
  levels: [6.5, 12],
  depth: 5,
  pitch: 2.9,
  weight: 0.85,
};
/** @type {Style} */
const MOUNTAIN = {
  name: "mountain",
  crests: ridges,
  spurs: 7.5,
  levels: [10, 17.5, 25, 32],
  depth: 8,
  pitch: 2.3,
  weight: 1.05,
};
const SAMPLE_SPACING = 3.5;
const MOST_DRAWN = 600; // Hexes of relief. More would keep the page waiting, so a pattern fills them.
const [TILE_COLUMNS, TILE_ROWS] = [4, 3];
/** @type {WeakMap<Element, () => SVGElement[]>} The hills of each area that a pattern fills. */
const STAMPS = new WeakMap();

/** @param {string} seed @param {string[]} rough @param {string[]} mountain */
export function drawRelief(seed, rough, mountain) {
  if (rough.length + mountain.length > MOST_DRAWN)
    return [...fillSlopes(seed, rough, ROUGH), ...fillSlopes(seed, mountain, MOUNTAIN)];
  const uplands = massifs([...rough, ...mountain]).map((hexes) => patchOf(seed, hexes));
  const ranges = massifs(mountain);
  return [
    inkLines("rough-bleed", uplands.flat()),
    ...uplands.map((loops) => ink("rough", sketch.trace(loops))),
    ...ranges.map((hexes) => ink("mountain", sketch.trace(patchOf(seed, hexes)))),
    ...massifs(rough).flatMap((hexes) => drawSlopes(seed, hexes, ROUGH)),
    ...ranges.flatMap((hexes) => drawSlopes(seed, hexes, MOUNTAIN)),
  ];
}

/** @param {number} first @param {number} columns @param {number} rows @returns {Cell[]} */
const cells = (first, columns, rows) =>
  Array.from({ length: columns * rows }, (_, i) => [
    first + (i % columns),
    first + Math.floor(i / columns),
  ]);

/** A wash, and a few hills that repeat in step with the grid.
 * @param {string} seed @param {string[]} hexes @param {Style} style */
function fillSlopes(seed, hexes, style) {
  const id = uniqueId();
  /** @param {Cell} cell */
  const hillOf = ([column, row]) =>
    `${id}-${(column + TILE_COLUMNS) % TILE_COLUMNS}-${(row + TILE_ROWS) % TILE_ROWS}`;
  const hills = cells(0, TILE_COLUMNS, TILE_ROWS).map((cell) => {
    const [x, y] = grid.middle(...cell);
    const place = { id: hillOf(cell), transform: `translate(${-x} ${-y})` };
    return svg("g", place, drawSlopes(seed, [grid.name(...cell)], style));
  });
  /** @param {Cell} cell */
  const stamp = (cell) => {
    const [x, y] = grid.middle(...cell);
    return svg("use", { href: `#${hillOf(cell)}`, x, y });
  };
  const [width, height] = [TILE_COLUMNS * COLUMN_WIDTH, TILE_ROWS * WIDTH];
  const viewBox = `0 ${-height} ${width} ${height}`;
  const pattern = svg(
    "pattern",
    { id, width, height, viewBox, patternUnits: "userSpaceOnUse" },
    cells(-1, TILE_COLUMNS + 1, TILE_ROWS + 1).map(stamp),
  );
  const area = sketch.trace(rimOf(hexes).map((loop) => sketch.cutCorners(loop, 1, 0.15)));
  const filled = svg("path", { d: area, fill: `url(#${id})` });
  STAMPS.set(filled, () => hexes.map(grid.place).map(stamp));
  return [svg("defs", {}, hills, pattern), ink(style.name, area), filled];
}

/** A browser prints a pattern as a coarse picture, so tiles get its hills one by one.
 * @param {SVGElement} layer */
export function stampRelief(layer) {
  for (const filled of layer.querySelectorAll("path[fill]")) {
    const stamps = STAMPS.get(filled);
    if (!stamps) continue;
    filled.setAttribute("data-only", "overview");
    filled.after(svg("g", { "data-only": "playing" }, stamps()));
  }
}

/** Hexes in groups that touch. @param {string[]} hexes */
function massifs(hexes) {
  const left = new Set(hexes);
  const groups = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const hex of group) group.push(...around(hex).filter((next) => left.delete(next)));
    groups.push(group);
  }
  return groups;
}

/** Three tops in each hex, each joined to one nearby, so that the hills wander and branch.
 * @param {string} seed @param {string[]} hexes @returns {Crest[]} */
function hills(seed, hexes) {
  /** @type {Map<string, {at: Point, height: number}[]>} */
  const tops = new Map();
  /** @type {Crest[]} */
  const crests = [];
  for (const hex of hexes) {
    const random = sketch.seededRandom(`${seed} hills ${hex}`);
    const turn = random(0, 2 * Math.PI);
    const own = [0, 1, 2].map((i) => ({
      at: sketch.step(grid.centre(hex), turn + i * 2.1 + random(-0.3, 0.3), random(13, 19)),
      height: i ? random(10, 15) : random(16, 19),
    }));
    const others = around(hex).flatMap((next) => tops.get(next) ?? []);
    own.forEach(({ at, height }, i) => {
      const near = others.find((other) => sketch.distance(at, other.at) < 44);
      const other = near ?? own[i ? 0 : 1];
      const saddle = sketch.step(sketch.between(at, other.at, 0.5), random(0, 2 * Math.PI), 5);
      const low = random(7, 12);
      crests.push(
        { from: at, to: saddle, heights: [height, low] },
        { from: other.at, to: saddle, heights: [other.height, low] },
      );
    });
    tops.set(hex, own);
  }
  return crests;
}

/** A summit in each hex, joined by saddles to those of its neighbours, with spurs running out from it.
 * @param {string} seed @param {string[]} hexes Each touches an earlier one. @returns {Crest[]} */
function ridges(seed, hexes) {
  /** @type {Map<string, {at: Point, height: number}>} */
  const summits = new Map();
  /** @type {Crest[]} */
  const crests = [];
  for (const hex of hexes) {
    const random = sketch.seededRandom(`${seed} ridges ${hex}`);
    const at = sketch.step(grid.centre(hex), random(0, 2 * Math.PI), random(1, 6));
    const height = random(31, 36);
    for (const corner of grid.corners(hex, 24)) {
      const to = sketch.step(corner, random(0, 2 * Math.PI), 5);
      crests.push({ from: at, to, heights: [height, random(8, 15)] });
    }
    const joined = around(hex).flatMap((next) => summits.get(next) ?? []);
    joined.forEach((other, i) => {
      const saddle = sketch.step(sketch.between(at, other.at, 0.5), random(0, 2 * Math.PI), 5);
      const low = i ? random(19, 24) : random(27, 31);
      crests.push(
        { from: at, to: saddle, heights: [height, low] },
        { from: other.at, to: saddle, heights: [other.height, low] },
      );
    });
    summits.set(hex, { at, height });
  }
  return crests;
}

/** @param {string} seed @param {string[]} hexes @param {Style} style */
function heightsOf(seed, hexes, style) {
  const field = new Field(sketch.grow(hexBox(hexes), 24), SAMPLE_SPACING);
  const { values } = field;
  for (const { from, to, heights } of style.crests(seed, hexes)) {
    const [ux, uy] = [(to[0] - from[0]) / 2, (to[1] - from[1]) / 2];
    const square = ux * ux + uy * uy;
    const [mean, rise] = [(heights[0] + heights[1]) / 2, (heights[1] - heights[0]) / 2];
    const reach = Math.sqrt(square) + Math.max(...heights);
    field.around(sketch.between(from, to, 0.5), reach, (index, dx, dy) => {
      const along = clamp((dx * ux + dy * uy) / square, -1, 1);
      const away = Math.sqrt((dx - along * ux) ** 2 + (dy - along * uy) ** 2);
      values[index] = Math.max(values[index], mean + rise * along - away);
    });
  }
  const noise = sketch.valueNoise(`${seed} spurs`, 12);
  for (let i = 0; i < values.length; i++) {
    if (!values[i]) continue;
    const point = field.point(i);
    values[i] += style.spurs * noise(point[0], point[1]) * Math.min(0.6, values[i] / 14);
  }
  return field;
}

/** @param {string} seed @param {string[]} hexes @param {Style} style */
function drawSlopes(seed, hexes, style) {
  const random = sketch.seededRandom(`${seed} hachures ${hexes[0]}`);
  const heights = heightsOf(seed, hexes, style);
  const shade = shadeOf(heights);
  const bands = style.levels.map((level) => heights.contours(level));
  /** @param {string} name @param {Line[]} lines */
  const coat = (name, lines) =>
    ink(`${style.name}-${name}`, sketch.trace(lines.filter((line) => line.points.length > 5)));
  const hachures = bands.flat().flatMap((line) => hachureRow(line, heights, style, random));
  return [
    ...bands.map((lines) => coat("band", lines)),
    coat("shadow", shade.contours(0.3)),
    coat("shadow", shade.contours(0.65)),
    coat("light", shade.contours(-0.4)),
    inkMarks(`${style.name}-hachure`, hachures),
  ];
}
