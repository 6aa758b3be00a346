/** What can be picked, moved and reshaped on the table. */

import { pathOf } from "/static/js/board/hexes.js";
import { between, distance } from "/static/js/board/sketch.js";
import { svg, symbol } from "/static/js/dom.js";
import { get, put, spoken } from "/static/js/editor/paths.js";
import { ring } from "/static/js/editor/select.js";
import { INCH, drawn, middleOf } from "../inches.js";
import { disc, fromLine, isInside } from "../map/ink.js";
import { drawMines } from "../markers.js";
import { deployed, platoons, sideOf } from "./platoons.js";
import { carried, cornersOf, onEdge, rectOf, spot } from "./table.js";

/** @import { Data, Handle, Path, Thing } from "/static/js/editor/types" */
/** @import { Point } from "/static/js/types" */

/** @param {Point} at @param {string} text @param {string} className */
const caption = ([x, y], text, className = "", anchor = "middle") =>
  svg(
    "text",
    { class: `caption ${className}`, x, y, "font-size": 1.7 * INCH, "text-anchor": anchor },
    text,
  );

/** An area, or with no `polygon` a road or the river. @param {Path} path @param {any} entry @returns {Thing} */
function shape(path, { name, polygon, line, half_width }) {
  /** @type {Point[]} */
  const points = polygon ?? line;
  const [listed, corners] = [[...path, polygon ? "polygon" : "line"], points.map(drawn)];
  const spare = points.length > (polygon ? 3 : 2);
  /** @type {Handle[]} */
  const handles = corners.flatMap((at, i) => {
    const next = corners[polygon ? (i + 1) % corners.length : i + 1];
    /** @type {Handle} */
    const corner = {
      at,
      move: (data, to) => put(data, [...listed, i], spot(data, to)),
      remove: spare ? (data) => put(data, [...listed, i]) : undefined,
    };
    if (!next || distance(at, next) < 3 * INCH) return [corner];
    return [
      corner,
      {
        at: between(at, next, 0.5),
        adds: true,
        move: (data, to) => void get(data, listed).splice(i + 1, 0, spot(data, to)),
      },
    ];
  });
  return {
    path,
    name,
    at: polygon ? drawn(middleOf(points)) : corners[corners.length >> 1],
    handles,
    holds: (at) =>
      polygon ? isInside(at, corners) : fromLine(at, corners) <= (half_width + 0.5) * INCH,
    move: (data, from, to) => put(data, listed, carried(data, points, from, to)),
    remove: path.length > 2 ? (data) => put(data, path) : undefined,
    draw: (chosen) =>
      chosen && svg("path", { class: "outline chosen", d: pathOf(corners, Boolean(polygon)) }),
  };
}

/** Take a zone's new name, or none, into everything that names it. @param {Data} data @param {string} name @param {string} [to] */
export function followZone(data, name, to) {
  for (const force of data.forces) {
    if (force.barred === name) force.barred = to;
    if (force.zone === name)
      Object.assign(force, { zone: to }, !to && { turn: data.turns[0], released: undefined });
  }
  if (data.minefield?.zone === name) data.minefield = to && { ...data.minefield, zone: to };
}

/** @param {Data} data @param {Path} path */
export function removeZone(data, path) {
  put(data, path);
  followZone(data, String(path[2]));
}

/** @param {Data} data @param {Path} path */
export function removeObjective(data, path) {
  put(data, path);
  data.objectives = data.objectives.filter((/** @type {string} */ each) => each !== path[2]);
}

/** A zone is picked by its edge, so that the ground inside it can be. One that the battle does not
 * use shows only when chosen. @param {Data} data @param {string} name @returns {Thing[]} */
function zone(data, name) {
  const [path, { rect, centre, radius = 1 }] = [["map", "zones", name], data.map.zones[name]];
  if (!rect && !centre) return [];
  const points = rect ? cornersOf(rect) : [centre];
  const corners = points.map(drawn);
  const inside = deployed(data).filter(({ force }) => force.zone === name);
  const used =
    inside.length > 0 ||
    data.minefield?.zone === name ||
    data.forces.some((/** @type {any} */ each) => each.barred === name);
  const look = inside.length ? sideOf(data, inside[0].force.company) : "idle";
  const d = rect ? pathOf(corners, true) : disc(corners[0], radius * INCH);
  const [x, y] = rect ? corners[3] : [corners[0][0], corners[0][1] - radius * INCH];
  // Zones often share a corner, so their names take different lines.
  const line = 1 + (Object.keys(data.map.zones).indexOf(name) % 3);
  /** @type {Handle[]} */
  const handles = rect
    ? corners.map((at, i) => ({
        at,
        move: (data, to) =>
          put(data, [...path, "rect"], rectOf(points[(i + 2) % 4], spot(data, to))),
      }))
    : [
        {
          at: [x, y],
          move: (data, to) =>
            put(
              data,
              [...path, "radius"],
              Math.max(1, Math.round(distance(corners[0], to) / INCH)),
            ),
        },
      ];
  /** @type {Thing} */
  const thing = {
    path,
    name: `zone ${spoken(name)}`,
    at: drawn(middleOf(points)),
    handles,
    holds: (at) =>
      used &&
      (rect
        ? fromLine(at, [...corners, corners[0]])
        : Math.abs(distance(at, corners[0]) - radius * INCH)) < INCH,
    grips: (at) => (rect ? isInside(at, corners) : distance(at, corners[0]) < radius * INCH),
    move(data, from, to) {
      const moved = carried(data, points, from, to);
      put(data, [...path, rect ? "rect" : "centre"], rect ? rectOf(moved[0], moved[2]) : moved[0]);
      for (const { id } of inside)
        data.setup[id] = data.setup[id]?.map(
          (/** @type {number} */ n, /** @type {number} */ i) => n + moved[0][i] - points[0][i],
        );
    },
    remove: (data) => removeZone(data, path),
    draw: (chosen) => [
      (used || chosen) && svg("path", { class: `zone ${look}`, d }),
      chosen && svg("path", { class: "outline chosen", d }),
      (used || chosen) &&
        caption([x + INCH / 2, y + line * 2 * INCH], spoken(name), look, rect ? "start" : "middle"),
    ],
  };
  return [thing];
}

/** Where an army comes on: a stretch of the edge, and its arrow. @param {Data} data @param {string} name @returns {Thing} */
function entry(data, name) {
  const [path, { stretch, arrow }] = [["map", "entries", name], data.map.entries[name]];
  /** @type {Point[]} */
  const ends = [stretch.slice(0, 2), stretch.slice(2)];
  const along = ends[0][0] === ends[1][0] ? 1 : 0;
  const half = (ends[1][along] - ends[0][along]) / 2;
  return {
    path,
    name: `${spoken(name)} entry`,
    at: drawn(arrow),
    reach: 2 * INCH,
    handles: ends.map((end, i) => ({
      at: drawn(end),
      move: (data, to) =>
        put(
          data,
          [...path, "stretch"],
          rectOf(ends[1 - i], end.with(along, spot(data, to)[along])),
        ),
    })),
    move(data, _, to) {
      const foot = onEdge(data, spot(data, to));
      const axis = foot[0] === 0 || foot[0] === data.map.length ? 1 : 0;
      const [low, high] = [-half, half].map((by) =>
        spot(data, drawn(foot.with(axis, foot[axis] + by))),
      );
      Object.assign(get(data, path), { arrow: foot, stretch: rectOf(low, high) });
    },
    draw: (chosen) => [
      svg("path", { class: "pin", d: disc(drawn(arrow), 0.8 * INCH) }),
      chosen && svg("path", { class: "outline chosen", d: pathOf(ends.map(drawn)) }),
    ],
  };
}

/** Something at one point. @param {Data} data @param {Path} path @param {Path} place @param {string} name @param {(at: Point) => import("/static/js/dom.js").Child[]} draw @returns {Thing} */
function marker(data, path, place, name, draw) {
  const point = get(data, place);
  return {
    path,
    name,
    at: drawn(point),
    reach: 2 * INCH,
    move: (data, from, to) => put(data, place, carried(data, [point], from, to)[0]),
    remove: (data) => put(data, path),
    draw: (chosen) => [...draw(drawn(point)), ring(drawn(point), chosen, 2.2 * INCH)],
  };
}

/** @param {Data} data @param {string} name @returns {Thing} */
function objective(data, name) {
  const [path, scores] = [["map", "objectives", name], data.objectives.includes(name)];
  const thing = marker(data, path, path, spoken(name), ([x, y]) => [
    scores &&
      svg("path", {
        class: "outline goal",
        d: disc([x, y], data.figures.objective_distance * INCH),
      }),
    symbol("marker-objective", x, y, 2.4 * INCH, 2.4 * INCH, { opacity: scores ? 1 : 0.4 }),
    caption([x, y - 2.6 * INCH], scores ? spoken(name) : `(${spoken(name)})`),
  ]);
  return { ...thing, remove: (data) => removeObjective(data, path) };
}

/** @param {Data} data */
function mines({ figures, minefield: { corner, along } }) {
  const sections = Array.from({ length: figures.mine_sections }, (_, i) => {
    const axis = along === "x" ? 0 : 1;
    return corner.with(axis, corner[axis] + i * figures.mine_section_size);
  });
  return drawMines(/** @type {any} */ ({ figures }), sections).map((each) =>
    svg("g", { fill: "var(--map-dust)" }, each),
  );
}

/** @param {Data} data @returns {Thing[]} */
export function things(data) {
  const { river, areas, roads, zones, entries, objectives } = data.map;
  return [
    ...areas.map((/** @type {any} */ area, /** @type {number} */ i) =>
      shape(["map", "areas", i], area),
    ),
    shape(["map", "river"], river),
    ...roads.map((/** @type {any} */ road, /** @type {number} */ i) =>
      shape(["map", "roads", i], road),
    ),
    ...Object.keys(zones).flatMap((name) => zone(data, name)),
    ...Object.keys(entries).map((name) => entry(data, name)),
    ...(data.minefield
      ? [marker(data, ["minefield"], ["minefield", "corner"], "the minefield", () => mines(data))]
      : []),
    ...(data.demolition
      ? [
          marker(data, ["demolition"], ["demolition", "at"], "the demolition team", (at) => [
            symbol("marker-bridge", ...at, 2.5 * INCH),
          ]),
        ]
      : []),
    ...platoons(data),
    ...Object.keys(objectives).map((name) => objective(data, name)),
  ];
}
