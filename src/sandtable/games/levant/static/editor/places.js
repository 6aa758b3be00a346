/** Places, and everything that names one by its hex. */

import { get, put, rename } from "/static/js/editor/paths.js";
import { grid } from "../hexes.js";
import { hexesOf, map, resizeGround } from "./ground.js";

/** @import { Data } from "/static/js/editor/types" */

/** @param {Data} data @param {string} hex @returns {number} */
export const placeAt = (data, hex) =>
  data.map.places.findIndex((/** @type {any} */ each) => each.hex === hex);

/** Move a place, or with no hex remove it, with its points, stores and port.
 * @param {Data} data @param {number} index @param {string} [to] */
export function movePlace(data, index, to) {
  const { hex } = data.map.places[index];
  if (to && placeAt(data, to) >= 0) return;
  put(data, to ? ["map", "places", index, "hex"] : ["map", "places", index], to);
  const setups = Object.keys(data.setups).map((name) => ["setups", name]);
  const tables = setups.flatMap((path) => ["dumps", "msus", "levels"].map((key) => [...path, key]));
  for (const path of [["victory", "points"], ...tables].map((each) => [...each, hex]))
    if (get(data, path) !== undefined) to ? rename(data, path, to) : put(data, path);
  const fleets = Object.keys(data.forces).flatMap((side) =>
    [...data.forces[side].naval.keys()].map((i) => ["forces", side, "naval", i, "ports"]),
  );
  for (const path of [
    ["victory", "capitals"],
    ...setups.map((each) => [...each, "captured"]),
    ...fleets,
  ]) {
    /** @type {string[] | undefined} */
    const hexes = get(data, path);
    if (hexes?.includes(hex))
      put(
        data,
        path,
        hexes.flatMap((each) => (each === hex ? (to ?? []) : each)),
      );
  }
  if (data.victory.hold === hex) data.victory.hold = to;
  if (to && data.victory.sudden === hex) data.victory.sudden = to;
  data.sources = data.sources.flatMap((/** @type {any} */ each) =>
    each.hex !== hex ? [each] : to ? [{ ...each, hex: to }] : [],
  );
}

/** Whatever is left off the map goes, and what a scenario must have moves onto it.
 * @param {Data} data @param {number[]} size */
export function resize(data, size) {
  resizeGround(data, size);
  /** @param {string} hex */
  const off = (hex) => /^\d{4}$/.test(hex) && !map.has(data, hex);
  /** @param {string} hex */
  const nearest = (hex) => {
    const [column, row] = grid.place(hex).map((n, i) => Math.min(n, size[i] - 1));
    return grid.name(column, row);
  };
  for (let i = data.map.places.length; i--;) if (off(data.map.places[i].hex)) movePlace(data, i);
  data.sources = data.sources.filter((/** @type {any} */ { hex }) => !off(hex));
  data.focus = data.focus.map(nearest);
  data.victory.breakthrough &&= map.within(data, data.victory.breakthrough);
  for (const box of data.boxes) {
    box.anchor = nearest(box.anchor);
    box.entries &&= map.within(data, box.entries);
  }
  const { pieces } = data.setups[data.setup];
  for (const id of Object.keys(pieces)) if (off(pieces[id].at)) delete pieces[id];
}

/** Two countries, each with a city, a source of supply and a battalion. @param {Data} data @param {number[]} size */
export function blank(data, [columns, rows]) {
  const [west, east] = [1, columns - 2].map((column) => grid.name(column, rows >> 1));
  const { P, S } = data.map.countries;
  Object.assign(data.map, {
    north: 0,
    credits: [],
    terrain: Array(rows).fill(".".repeat(columns)),
    lands: Array(rows).fill("P".repeat(Math.ceil(columns / 3)).padEnd(columns, "S")),
    countries: { P, S },
    coastal: "",
    roads: [],
    tracks: [],
    railways: [],
    rivers: {},
    places: [
      { name: "Allied base", hex: west, city: true, airfield: true },
      { name: "Vichy base", hex: east, city: true, airfield: true },
    ],
    labels: [],
  });
  for (const box of data.boxes) box.anchor = box.side === "axis" ? east : west;
  const entered = data.boxes.filter((/** @type {any} */ box) => box.entries);
  for (const [i, box] of entered.entries()) box.entries = [grid.name(0, i ? 0 : rows >> 1)];
  for (const unit of data.forces.axis.naval) delete unit.ports;
  const land = hexesOf(data);
  Object.assign(data, {
    setup: "start",
    last_turn: 4,
    focus: [land[0], land.at(-1)],
    sources: [
      { name: "Allied base", hex: west, capacity: [12], side: "allies" },
      { name: "Vichy base", hex: east, capacity: [12], side: "axis" },
    ],
    victory: {
      ...data.victory,
      sudden: west,
      capitals: [east],
      points: { [east]: 5 },
      surrender: false,
      hold: east,
    },
    setups: {
      start: { dumps: { [west]: 2, [east]: 2 }, pieces: { A01: { at: west }, V01: { at: east } } },
    },
  });
}
