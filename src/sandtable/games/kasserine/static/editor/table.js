/** The table as its file holds it, in whole inches. */

import { drawn, inInches, onTable } from "../inches.js";

/** @import { Data } from "/static/js/editor/types" */
/** @import { Point } from "/static/js/types" */
/** @import { TableMap } from "../types" */

/** @param {Data} data @param {Point} at */
export const spot = (data, at) => onTable(data.map, inInches(at));

/** Just off the table counts as on its edge. @param {Data} data @param {Point} at */
export function snap(data, at) {
  const [inches, nearest] = [inInches(at), spot(data, at)];
  return inches.every((n, i) => Math.abs(n - nearest[i]) < 6) ? drawn(nearest) : null;
}

/** @param {Data} data @param {string} text */
export function locate(data, text) {
  const points = [...text.matchAll(/(\d+), ?(\d+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
  return points.map((each) => drawn(onTable(data.map, each)));
}

/** @param {number[]} rect @returns {Point[]} */
export const cornersOf = ([x0, y0, x1, y1]) => [[x0, y0], [x1, y0], [x1, y1], [x0, y1]]; // prettier-ignore

/** @param {number[]} a @param {number[]} b */
export const rectOf = ([ax, ay], [bx, by]) => [
  Math.min(ax, bx),
  Math.min(ay, by),
  Math.max(ax, bx),
  Math.max(ay, by),
];

/** Some points after a drag, stopped at the table's edge so that they keep their shape.
 * @param {Data} data @param {Point[]} points @param {Point} from @param {Point} to @returns {Point[]} */
export function carried(data, points, from, to) {
  const [dx, dy] = [data.map.length, data.map.width].map((far, i) => {
    const along = points.map((point) => point[i]);
    const wanted = Math.round(inInches(to)[i] - inInches(from)[i]);
    return Math.max(-Math.min(...along), Math.min(wanted, far - Math.max(...along)));
  });
  return points.map(([x, y]) => [x + dx, y + dy]);
}

/** The nearest point of the table's edge. @param {Data} data @param {Point} point @returns {Point} */
export function onEdge({ map }, [x, y]) {
  /** @type {Point[]} */
  const feet = [[0, y], [map.length, y], [x, 0], [x, map.width]]; // prettier-ignore
  return feet.sort((a, b) => Math.hypot(a[0] - x, a[1] - y) - Math.hypot(b[0] - x, b[1] - y))[0];
}

/** Everything on the table is stretched with it. @param {Data} data @param {number[]} size */
export function resize(data, size) {
  const table = data.map;
  const old = [table.length, table.width];
  const stretched = [
    ...[table.river, ...table.roads].flatMap((way) => way.line),
    ...table.areas.flatMap((/** @type {any} */ area) => area.polygon),
    ...Object.values({ ...table.objectives }),
    ...Object.values(table.entries).flatMap(({ stretch, arrow }) => [stretch, arrow]),
    ...Object.values(table.zones).flatMap(({ rect, centre }) => [rect, centre]),
    ...Object.values(data.setup ?? {}),
    data.minefield?.corner,
    data.demolition?.at,
  ];
  for (const figures of stretched)
    for (const i of figures?.keys() ?? [])
      figures[i] = Math.round((figures[i] * size[i % 2]) / old[i % 2]);
  [table.length, table.width] = size;
}

/** A stream along one edge, since every table has a river, and a company at each end.
 * @param {Data} data @param {number[]} size */
export function blank(data, [length, width]) {
  resize(data, [length, width]);
  const depth = Math.max(8, Math.round(length / 6));
  Object.assign(data.map, {
    river: {
      name: "Wadi",
      half_width: 1,
      line: [
        [0, width - 2],
        [length >> 1, width - 1],
        [length, width - 2],
      ],
    },
    roads: [],
    areas: [],
    objectives: { Centre: [length >> 1, width >> 1] },
    zones: {
      axis: { rect: [0, 0, depth, width - 5] },
      allies: { rect: [length - depth, 0, length, width - 5] },
    },
  });
  Object.assign(data, {
    turns: [23, 28],
    objectives: ["Centre"],
    forces: [
      { company: "X4", zone: "axis", platoons: ["a", "b"] },
      { company: "A7", zone: "allies", platoons: ["a", "b"] },
    ],
  });
}

/** What the painters take, less any shape that is too slight to draw. @param {Data} data @returns {TableMap} */
export function mapOf(data) {
  const { length, width, river, roads, areas, entries } = data.map;
  /** @param {Point[]} points */
  const distinct = (points) =>
    points
      .map((each) => onTable(data.map, each))
      .filter((each, i, all) => `${each}` !== `${all[i - 1]}`);
  /** @param {any} way */
  const course = (way) => {
    const line = distinct(way.line);
    return { ...way, line: line.length > 1 ? line : [line[0], [line[0][0] + 1, line[0][1]]] };
  };
  return {
    length,
    width,
    river: course(river),
    roads: roads.map(course),
    areas: areas
      .map((/** @type {any} */ area) => ({ ...area, polygon: distinct(area.polygon) }))
      .filter((/** @type {any} */ area) => area.polygon.length > 2),
    entries,
    // The editor marks these itself, so that moving one does not draw the ground again.
    objectives: {},
    objective_distance: 0,
    focus: [
      [0, 0],
      [length, width],
    ],
  };
}
