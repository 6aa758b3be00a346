/** A Levant map as its file holds it: rows of letters, with ways, rivers and places. */

import { HexMap } from "/static/js/editor/hex-map.js";
import { put } from "/static/js/editor/paths.js";
import { grid } from "../hexes.js";

/** @import { Data } from "/static/js/editor/types" */
/** @import { LevantMap } from "../terrain.js" */

export const SEA = "~";
/** @type {Record<string, string>} */
export const TERRAIN = { ".": "clear", ":": "desert", n: "rough", "^": "mountain", [SEA]: "sea" };
export const WAYS = ["roads", "tracks", "railways"];
const LINE = 92; // Characters of a long list of hexes.

export const map = new HexMap(
  grid,
  ({ map: { terrain } }) => ({ columns: terrain[0].length, rows: terrain.length }),
  /\b\d{4}\b/g,
);

/** Hexes may be listed, or be one text. @param {string | string[]} hexes */
export const split = (hexes) => (Array.isArray(hexes) ? hexes : (hexes.match(/\S+/g) ?? []));

/** One text, in lines if it is long. @param {string[]} hexes */
export function joined(hexes) {
  const lines = hexes.join(" ").match(new RegExp(`\\S.{0,${LINE}}(?= |$)`, "g")) ?? [];
  return lines.length > 1 ? lines.map((line) => `  ${line}`).join("\n") : (lines[0] ?? "");
}

/** @param {"terrain" | "lands"} layer @returns {(data: Data) => (hex: string) => string} */
export const reader = (layer) => (data) => (hex) => {
  const [column, row] = grid.place(hex);
  return data.map[layer].at(-1 - row)?.[column] ?? SEA;
};

/** @param {string[]} rows @param {string} hex @param {string} letter */
function set(rows, hex, letter) {
  const [column, row] = grid.place(hex);
  const i = rows.length - 1 - row;
  rows[i] = rows[i].slice(0, column) + letter + rows[i].slice(column + 1);
}

/** New land joins the country beside it, and the coast follows the sea.
 * @param {Data} data @param {string[]} hexes @param {string} letter */
export function paintTerrain(data, hexes, letter) {
  const [sheet, size, land] = [data.map, map.size(data), reader("lands")(data)];
  const turned = hexes.filter((hex) => (land(hex) === SEA) !== (letter === SEA));
  for (const hex of hexes) set(sheet.terrain, hex, letter);
  for (const hex of turned) {
    const beside = map
      .around(size, hex)
      .map(land)
      .find((each) => each !== SEA);
    set(sheet.lands, hex, letter === SEA ? SEA : (beside ?? Object.keys(sheet.countries)[0]));
  }
  if (!turned.length) return;
  const coast = new Set(split(sheet.coastal));
  for (const hex of new Set(turned.flatMap((each) => [each, ...map.around(size, each)]))) {
    if (land(hex) !== SEA && map.around(size, hex).map(land).includes(SEA)) coast.add(hex);
    else coast.delete(hex);
  }
  sheet.coastal = joined([...coast].sort());
}

/** @param {Data} data @param {string[]} hexes @param {string} letter */
export function paintCountry(data, hexes, letter) {
  const land = reader("lands")(data);
  for (const hex of hexes) if (land(hex) !== SEA) set(data.map.lands, hex, letter);
}

/** @param {Data} data @param {string} kind @returns {string[][]} */
export const waysOf = (data, kind) => data.map[kind].map(split);

/** A chain that has not changed keeps its text. @param {Data} data @param {string} kind @param {string[][]} chains */
export function setWays(data, kind, chains) {
  const texts = new Map(waysOf(data, kind).map((chain, i) => [chain.join(), data.map[kind][i]]));
  data.map[kind] = chains.map((chain) => texts.get(chain.join()) ?? joined(chain));
}

/** @param {Data} data @param {(hexside: string) => boolean} goes */
function drain(data, goes) {
  for (const [name, listed] of Object.entries(data.map.rivers)) {
    const left = split(listed).filter((each) => !goes(each));
    if (left.length < split(listed).length)
      put(data, ["map", "rivers", name], left.length ? joined(left) : undefined);
  }
}

/** @param {Data} data @param {[string, string][]} sides @param {string | null} river Null for none. */
export function setRiver(data, sides, river) {
  const pairs = sides.flatMap(([hex, side]) => {
    const next = grid.neighbour(map.size(data), hex, side);
    return next ? [[hex, next].sort().join("-")] : [];
  });
  const had = river === null ? [] : split(data.map.rivers[river] ?? "");
  const fresh = pairs.filter((each) => !had.includes(each));
  drain(data, (each) => fresh.includes(each.split("-").sort().join("-")));
  if (river !== null && fresh.length) data.map.rivers[river] = joined([...had, ...fresh].sort());
}

/** The map grows and shrinks at its top and its right, so that no hex changes its name.
 * @param {Data} data @param {number[]} size */
export function resizeGround(data, [columns, rows]) {
  const sheet = data.map;
  for (const layer of ["terrain", "lands"]) {
    /** @type {string[]} */
    const old = sheet[layer];
    sheet[layer] = Array.from({ length: rows }, (_, i) => {
      const row = old[Math.max(0, i + old.length - rows)];
      return row.slice(0, columns).padEnd(columns, row.at(-1));
    });
  }
  /** @param {string} hex */
  const off = (hex) => !map.has(data, hex);
  for (const kind of WAYS) setWays(data, kind, map.cut(waysOf(data, kind), off));
  drain(data, (each) => each.split("-").some(off));
  if (split(sheet.coastal).some(off))
    sheet.coastal = joined(map.within(data, split(sheet.coastal)));
  sheet.labels = sheet.labels.filter((/** @type {any} */ { hex }) => !off(hex));
}

/** @param {Data} data */
export function hexesOf(data) {
  const { columns, rows } = map.size(data);
  return Array.from({ length: columns * rows }, (_, i) =>
    grid.name(Math.floor(i / rows), i % rows),
  );
}

/** What the painters take, less anything that is off the map. The editor shows all of it, in play or not.
 * @param {Data} data @returns {LevantMap} */
export function mapOf(data) {
  const sheet = data.map;
  const [terrain, land] = [reader("terrain")(data), reader("lands")(data)];
  /** @type {(list: any[]) => any[]} */
  const shown = (list) => list.filter(({ hex }) => map.has(data, hex));
  const ports = shown(data.sources).flatMap(({ hex, side }) => (side ? [] : [hex]));
  const [roads, tracks, railways] = WAYS.map((kind) =>
    map.cut(waysOf(data, kind), (hex) => !map.has(data, hex)),
  );
  /** @param {string} hexside @returns {[string, string][]} */
  const pair = (hexside) => {
    const [a, b] = hexside.split("-");
    return map.has(data, a) && map.around(map.size(data), a).includes(b) ? [[a, b]] : [];
  };
  const dry = hexesOf(data).filter((hex) => terrain(hex) !== SEA);
  const rivers = Object.entries(sheet.rivers).map(([name, sides]) => [
    name,
    split(sides).flatMap(pair),
  ]);
  return {
    id: data.game,
    ...map.size(data),
    north: sheet.north,
    miles: sheet.miles,
    focus: map.within(data, data.focus),
    hexes: Object.fromEntries(
      dry.map((hex) => [hex, [TERRAIN[terrain(hex)] ?? "clear", land(hex)]]),
    ),
    neutral: Object.keys(sheet.countries).filter((letter) => !sheet.countries[letter].side),
    places: shown(sheet.places).map(({ city, ...place }) => ({
      ...place,
      kind: city ? "city" : "town",
      port: ports.includes(place.hex),
    })),
    roads,
    tracks,
    railways,
    rivers: Object.fromEntries(rivers.filter(([, sides]) => sides.length)),
    entries: Object.fromEntries(
      data.boxes.flatMap((/** @type {any} */ box) =>
        map.within(data, box.entries ?? []).map((hex) => [hex, box.name]),
      ),
    ),
    labels: shown(sheet.labels),
    credits: sheet.credits,
  };
}
