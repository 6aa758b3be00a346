/** Levant in the scenario editor. */

import { pill } from "/static/js/board/marks.js";
import { svg, symbol } from "/static/js/dom.js";
import { spoken } from "/static/js/editor/paths.js";
import { grid } from "../hexes.js";
import { drawTerrain } from "../terrain.js";
import { counters, setupOf, unitsOf } from "./forces.js";
import { TABS } from "./forms.js";
import * as ground from "./ground.js";
import { blank, movePlace, placeAt, resize } from "./places.js";
import { tools } from "./tools.js";

/** @import { Data, Editable, Thing } from "/static/js/editor/types" */

const { SEA, TERRAIN, map } = ground;

/** @param {Data} data @returns {Thing[]} */
function places(data) {
  /** @type {any[]} */
  const all = data.map.places;
  return all.flatMap(({ name, hex }, i) =>
    map.sited(data, ["map", "places", i], name, hex).map((thing) => ({
      ...thing,
      move: (data, _, to) => movePlace(data, i, map.spot(data, to) ?? hex),
      remove: (data) => movePlace(data, i),
    })),
  );
}

/** What is out of play, and each place's points and stores. @param {Data} data */
function notes(data) {
  const [{ in_play, victory }, land] = [data, ground.reader("lands")(data)];
  const out = ground
    .hexesOf(data)
    .filter(
      (hex) =>
        in_play &&
        land(hex) !== SEA &&
        (!in_play.countries.includes(land(hex)) || grid.place(hex)[0] >= in_play.last_column),
    );
  const { dumps = {}, msus = {} } = setupOf(data);
  return [
    svg("path", { d: grid.areaOf(out), fill: "var(--map-margin)", "fill-opacity": 0.6 }),
    map.outline(data, [victory.hold ?? [], victory.breakthrough ?? []].flat(), "goal"),
    ...map.within(data, Object.keys(victory.points)).map((hex) => {
      const [x, y] = grid.centre(hex);
      const transform = `translate(${x - 27} ${y - 25})`;
      return svg(
        "g",
        { class: "pill", transform },
        symbol("marker-objective", 0, 0, 24),
        svg("text", { y: 4 }, victory.points[hex]),
      );
    }),
    ...map.within(data, Object.keys({ ...dumps, ...msus })).map((hex) => {
      const [x, y] = grid.centre(hex);
      return pill([x + 22, y - 30], `${(dumps[hex] ?? 0) + (msus[hex] ?? 0)} SP`, "");
    }),
  ];
}

/** @type {Editable} */
export const GAME = {
  sizes: [
    { label: "Columns", least: 6, most: 99, usual: 16 },
    { label: "Rows", least: 4, most: 99, usual: 12 },
  ],
  ...map.editable,
  resize,
  blank,
  mapOf: ground.mapOf,
  drawTerrain,
  describe(data, at) {
    const hex = map.spot(data, at) ?? "";
    const country = data.map.countries[ground.reader("lands")(data)(hex)];
    const terrain = spoken(TERRAIN[ground.reader("terrain")(data)(hex)] ?? "unknown");
    return [hex, data.map.places[placeAt(data, hex)]?.name, terrain, country?.name]
      .filter(Boolean)
      .join(" · ");
  },
  notes,
  things: (data) => [...map.labels(data), ...places(data), ...counters(data)],
  tools,
  tabs: TABS,
  figures: ["figures", "terrain", "ways", "tables", "cups", "turns"],
  // A unit's start is edited on its own card, and a place's stores on the place's.
  homeOf(data, [key, , part, name]) {
    if (key !== "setups") return null;
    if (part === "pieces") return unitsOf(data).find(({ unit }) => unit.id === name)?.path ?? null;
    const place = placeAt(data, String(name));
    return place < 0 ? null : ["map", "places", place];
  },
  reword(data, message) {
    const names = new Map(unitsOf(data).map(({ unit }) => [unit.id, unit.name]));
    return message.replace(
      /[\w-]+/g,
      (word) => names.get(word) ?? word.replace(/^SP\d+$/, "An SP"),
    );
  },
  // An overstacked hex is blamed on the last unit in it.
  blame(data, path, message) {
    if (path.length !== 3 || path[2] !== "pieces") return null;
    const id = message
      .split(/[\s,.]+/)
      .findLast((word) => Object.hasOwn(setupOf(data).pieces, word));
    return id ? [...path, id, "at"] : null;
  },
};
