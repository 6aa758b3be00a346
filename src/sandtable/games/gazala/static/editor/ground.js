/** A Gazala map as its file holds it: a grid of symbols, with roads and abrupt sides. */

import { HexMap } from "/static/js/editor/hex-map.js";
import { put } from "/static/js/editor/paths.js";
import { SIDES, grid } from "../hexes.js";

/** @import { Data } from "/static/js/editor/types" */
/** @import { GazalaMap } from "../terrain.js" */

let parsed = { text: "", rows: /** @type {string[][]} */ ([]) };

/** The symbols of each row, which must not be changed. @param {Data} data */
function rowsOf(data) {
  /** @type {string} */
  const text = data.map.grid;
  if (text !== parsed.text)
    parsed = {
      text,
      rows: text.split("\n").flatMap((line) => (line.trim() ? [line.trim().split(/\s+/)] : [])),
    };
  return parsed.rows;
}

/** Even rows are indented, as they lie on the map. @param {Data} data @param {string[][]} rows */
function write(data, rows) {
  data.map.grid = rows.map((row, i) => `${i % 2 ? " " : ""}${row.join(" ")}\n`).join("");
}

export const map = new HexMap(
  grid,
  (data) => ({ columns: rowsOf(data)[0].length, rows: rowsOf(data).length }),
  /\b[A-Z]{1,2}\d{1,3}\b/gi,
);

/** @param {Data} data @returns {(hex: string) => string} */
export function reader(data) {
  const rows = rowsOf(data);
  const names = new Map(Object.entries(data.terrain).map(([name, { symbol }]) => [symbol, name]));
  return (hex) => {
    const [column, row] = grid.place(hex);
    return names.get(rows[row]?.[column]) ?? "unknown";
  };
}

/** Ground that stops being a ridge loses its cliffs. @param {Data} data @param {string[]} hexes @param {string} terrain */
export function paint(data, hexes, terrain) {
  const [rows, was] = [structuredClone(rowsOf(data)), reader(data)];
  for (const hex of hexes) {
    const [column, row] = grid.place(hex);
    rows[row][column] = data.terrain[terrain].symbol;
    if (was(hex) === "ridge" && terrain !== "ridge") put(data, ["map", "abrupt", hex]);
  }
  write(data, rows);
}

/** @param {Data} data @returns {string[][]} */
export const roadsOf = (data) =>
  (data.map.roads ?? []).map((/** @type {string[]} */ road) =>
    road.map((hex) => hex.toUpperCase()),
  );

/** A hexside is abrupt from one side only: the ridge's, if just one of its hexes is a ridge.
 * @param {Data} data @param {[string, string][]} sides @param {boolean} on */
export function setAbrupt(data, sides, on) {
  /** @param {[string, string]} hexside @param {boolean} steep */
  function set([hex, side], steep) {
    const had = data.map.abrupt?.[hex] ?? [];
    const now = SIDES.filter((each) => (each === side ? steep : had.includes(each)));
    if (had.includes(side) !== steep)
      put(data, ["map", "abrupt", hex], now.length ? now : undefined);
  }
  for (const [hex, side] of sides) {
    const [terrain, next] = [reader(data), grid.neighbour(map.size(data), hex, side)];
    /** @type {[string, string][]} */
    const pair = [[hex, side]];
    if (next) pair.push([next, SIDES[(SIDES.indexOf(side) + 3) % 6]]);
    const top = pair.find(([each]) => terrain(each) === "ridge") ?? pair[0];
    for (const each of pair) set(each, on && each === top);
    if (on && terrain(top[0]) === "open" && data.terrain.ridge) paint(data, [top[0]], "ridge");
  }
}

/** The map grows and shrinks at its east and south edges. @param {Data} data @param {number[]} size */
export function resize(data, [columns, rows]) {
  const [old, { symbol }] = [rowsOf(data), data.terrain.open ?? Object.values(data.terrain)[0]];
  const row = (/** @type {number} */ r) =>
    Array.from({ length: columns }, (_, c) => old[r]?.[c] ?? symbol);
  write(
    data,
    Array.from({ length: rows }, (_, r) => row(r)),
  );
  const { map: sheet, victory } = data;
  sheet.roads &&= map.cut(roadsOf(data), (hex) => !map.has(data, hex));
  sheet.labels &&= sheet.labels.filter((/** @type {any} */ { hex }) => map.has(data, hex));
  for (const hex of Object.keys(sheet.abrupt ?? {}))
    if (!map.has(data, hex)) delete sheet.abrupt[hex];
  for (const objective of victory.objectives ?? [])
    objective.hexes = map.within(data, objective.hexes);
}

/** What the painters take, less anything that is off the map. @param {Data} data @returns {GazalaMap} */
export function mapOf(data) {
  const [size, terrain] = [map.size(data), reader(data)];
  const hexes = Array.from({ length: size.columns * size.rows }, (_, i) =>
    grid.name(Math.floor(i / size.rows), i % size.rows),
  );
  const abrupt = Object.entries(data.map.abrupt ?? {}).filter(([hex]) => map.has(data, hex));
  /** @type {any[]} */
  const labels = data.map.labels ?? [];
  return {
    id: data.id,
    ...size,
    terrain: /** @type {GazalaMap["terrain"]} */ (
      Object.fromEntries(
        hexes.flatMap((hex) => (terrain(hex) === "open" ? [] : [[hex, terrain(hex)]])),
      )
    ),
    roads: map.cut(roadsOf(data), (hex) => !map.has(data, hex)),
    abrupt: Object.fromEntries(
      abrupt.map(([hex, sides]) => [
        hex.toUpperCase(),
        SIDES.filter((side) => sides.includes(side)),
      ]),
    ),
    boxes: hexes.filter((hex) => terrain(hex) === "box"),
    labels: labels
      .filter(({ hex }) => map.has(data, hex))
      .map(({ text, hex, kind = "place" }) => ({ text, hex: hex.toUpperCase(), kind })),
  };
}
