/** Kasserine on paper: the table with a grid in inches, a base for every team, and rulers. */

import { grow } from "/static/js/board/sketch.js";
import { svg } from "/static/js/dom.js";
import { NAMES, SIDES } from "/static/js/words.js";
import { INCH, boxOf, clamp, drawn } from "./inches.js";
import { drawBase } from "./pieces.js";
import { drawTerrain, faceOf } from "./terrain.js";

/** @import { Point, Side } from "/static/js/types" */
/** @import { Batch, PaperMap } from "/static/js/print/types" */
/** @import { Kind, Scenery, TableMap } from "./types" */
/** @typedef {{rect?: number[], centre?: Point, radius: number}} Zone */
/**
 * @typedef {object} Drawings
 * @property {TableMap & {zones: Record<string, Zone>}} map
 * @property {Scenery["forces"]} forces
 * @property {Record<string, Kind>} kinds
 * @property {Record<string, string[]>} zones The companies that deploy in each.
 * @property {{id: string, side: Side, at: Point}[]} setup
 * @property {number} template How far it reaches, in inches.
 */

/** A base is an inch and a half across, as on screen. */
export const COUNTER = 1.5 * INCH;
const SQUARE = 6; // Inches.
const LONGEST_RULER = 72;
const KEY = ["rocks", "orchard", "town", "hill", "mountain"];

/** @param {number} last @param {number} step */
const upTo = (last, step) =>
  Array.from({ length: Math.floor(last / step) + 1 }, (_, i) => i * step);

/** @param {string} name @param {string | number} text @param {number[]} inches */
function label(name, text, inches) {
  const [x, y] = drawn(inches);
  return svg("text", { class: `plan-label ${name}`, x, y }, text);
}

/** @param {TableMap} map @param {number} step @param {string} name */
function drawGrid({ length, width }, step, name) {
  const lines = [
    ...upTo(length, step).map((x) => `M${drawn([x, 0])}V${-width * INCH}`),
    ...upTo(width, step).map((y) => `M${drawn([0, y])}H${length * INCH}`),
  ];
  return svg("path", { class: `plan-grid ${name}`, d: lines.join("") });
}

/** @param {Drawings} drawings */
function drawZones({ map, zones }) {
  return Object.keys(zones).map((name) => {
    const { rect, centre = [0, 0], radius } = map.zones[name];
    const [cx, cy] = drawn(centre);
    return rect
      ? svg("rect", { class: "plan-zone", ...boxOf([drawn(rect), drawn(rect.slice(2))]) })
      : svg("circle", { class: "plan-zone", cx, cy, r: radius * INCH });
  });
}

/** @param {Drawings} drawings @param {string} size The class of the lettering. */
function drawNames({ map, zones }, size) {
  const companies = Object.entries(zones).map(([name, ids]) => {
    const { rect, centre = [0, 0], radius } = map.zones[name];
    const top = rect ? [(rect[0] + rect[2]) / 2, rect[3]] : [centre[0], centre[1] + radius];
    return label(size, ids.join(" "), [top[0], top[1] - 1.5]);
  });
  const goals = Object.entries(map.objectives).flatMap(([name, [x, y]]) => {
    const [cx, cy] = drawn([x, y]);
    return [
      svg("circle", { class: "plan-goal", cx, cy, r: map.objective_distance * INCH }),
      svg("path", { class: "plan-goal", d: `M${cx - 10} ${cy}h20m-10 -10v20` }),
      label(size, name, [x, y + map.objective_distance + 1.2]),
    ];
  });
  return [...companies, ...goals];
}

/** @param {Drawings} drawings @returns {PaperMap} */
export function drawMap(drawings) {
  const { map, setup } = drawings;
  const { under, over } = drawTerrain(map);
  const [xs, ys] = [upTo(map.length, SQUARE), upTo(map.width, SQUARE)];
  const axes = [
    ...xs.map((x) => label("large", x, [x, -3.8])),
    ...ys.map((y) => label("large", y, [-4.4, y])),
  ];
  const platoons = setup.flatMap(({ id, side, at }) => {
    const [cx, cy] = drawn(at);
    const dot = svg("circle", { class: `plan-dot ${side}`, cx, cy, r: 6 });
    return [dot, label("medium", id, [at[0], at[1] + 1.1])];
  });
  const points = xs.flatMap((x) => ys.map((y) => label("tiny", `${x},${y}`, [x + 0.15, y + 0.3])));
  // The tiles have no margin, so the entries are marked on the table's edge.
  const entries = Object.entries(map.entries).flatMap(([name, { stretch, arrow }]) => [
    svg("path", { class: "plan-entry", d: `M${drawn(stretch)}L${drawn(stretch.slice(2))}` }),
    label("small", `${name} entry`, [
      clamp(arrow[0], 3, map.length - 3),
      clamp(arrow[1], 1, map.width - 1),
    ]),
  ]);
  const key = KEY.filter((kind) => map.areas.some((area) => area.kind === kind)).map((kind) => {
    /** @type {Point[]} */
    const polygon = [
      [12, 12],
      [18, 12],
      [18, 18],
      [12, 18],
    ];
    const river = {
      ...map.river,
      line: /** @type {Point[]} */ ([
        [0, 0],
        [1, 0],
      ]),
    };
    const areas = [{ name: "", kind, polygon }];
    const small = { ...map, length: 24, width: 24, river, roads: [], areas };
    const box = grow(boxOf(polygon.map(drawn)), INCH);
    return {
      label: kind[0].toUpperCase() + kind.slice(1),
      layers: [drawTerrain(small).under],
      box,
    };
  });
  return {
    layers: [under, over, drawGrid(map, SQUARE, "squares"), ...drawZones(drawings)],
    box: grow(faceOf(map), 6 * INCH),
    played: grow(faceOf(map), INCH / 2),
    overview: [...axes, ...drawNames(drawings, "large"), ...platoons],
    playing: [drawGrid(map, 1, "inches"), ...points, ...entries, ...drawNames(drawings, "small")],
    key,
  };
}

/** Each base faces right. @param {Drawings} drawings @returns {Batch[]} */
export function drawCounters({ forces, kinds }) {
  return SIDES.map((side) => ({
    title: `${NAMES[side]}: each team faces right`,
    counters: forces[side].companies
      .flatMap((company) => company.platoons)
      .flatMap((platoon) => Object.entries(platoon.teams))
      .map(([id, key]) => {
        const base = drawBase(kinds[key], side, { at: [0, 0], facing: 0 });
        /** @param {string} text @param {number} y */
        const line = (text, y) =>
          svg(
            "text",
            { y, textLength: text.length > 9 && 46, lengthAdjust: "spacingAndGlyphs" },
            text,
          );
        const model = svg("g", { transform: "scale(1.55)" }, base);
        return [
          svg(
            "g",
            { class: `counter team ${side}` },
            model,
            line(id, -16),
            line(kinds[key].name, 22.5),
          ),
        ];
      }),
  }));
}

/** Strips that join into one ruler, and the template. @param {Drawings} drawings @param {number} scale @param {[number, number]} room */
export function drawTools({ template }, scale, [width, height]) {
  const inch = scale * INCH;
  const length = Math.floor((height - 14) / inch);
  // The first strip comes twice, so that there is a short ruler as well.
  const strips = [0, ...upTo((LONGEST_RULER - 1) / length, 1)].map((nth, i) => {
    const marks = upTo(length, 1);
    const ticks = marks.map((n) => `M0 ${n * inch}h4`).join("");
    return svg(
      "g",
      { transform: `translate(${1 + 16 * i} 2)` },
      svg("rect", { class: "cut", width: 14, height: length * inch + 10 }),
      svg("path", { class: "cross", d: ticks }),
      svg("path", { class: "fold", d: `M4 ${length * inch}H14` }),
      marks
        .slice(1, -1)
        .map((n) =>
          svg("text", { class: "caption", x: 6, y: n * inch + 1 }, `${nth * length + n}″`),
        ),
      svg("text", { class: "caption centred", x: 7, y: length * inch + 6 }, "Glue"),
    );
  });
  const reach = template * inch;
  const square = svg(
    "g",
    { transform: `translate(${width - 1 - reach} ${2 + reach})` },
    svg("rect", { class: "cut", x: -reach, y: -reach, width: 2 * reach, height: 2 * reach }),
    svg("path", { class: "cross", d: "M-4 0h8M0 -4v8" }),
    svg("text", { class: "caption centred", y: reach - 3 }, `Template, ${2 * template}″ square`),
  );
  return 2 * reach + 16 * strips.length < width ? [...strips, square] : strips;
}
