/** Levant in the scenario editor. */

import { pill } from "/static/js/board/marks.js";
import { svg, symbol } from "/static/js/dom.js";
import { brush, chains, hexsides } from "/static/js/editor/hex-tools.js";
import { ICONS } from "/static/js/editor/icons.js";
import { append, spoken, unused } from "/static/js/editor/paths.js";
import { placer } from "/static/js/editor/select.js";
import { NAMES } from "/static/js/words.js";
import { grid } from "../hexes.js";
import { drawDesert } from "../map/ground.js";
import { ink } from "../map/ink.js";
import { drawRelief } from "../map/relief.js";
import { drawTerrain } from "../terrain.js";
import { counters, setupOf, start, unitsOf } from "./forces.js";
import { LABELS, TABS, countriesOf } from "./forms.js";
import * as ground from "./ground.js";
import { blank, movePlace, placeAt, resize } from "./places.js";

/** @import { Desk } from "/static/js/editor/desk.js" */
/** @import { Choices, Data, Editable, Thing } from "/static/js/editor/types" */

const { SEA, TERRAIN, map } = ground;
const SAMPLE = "0101";
/** @type {Record<string, string>} */
const WET = {
  ".": "#dfdcab",
  ":": "#ecd59c",
  n: "#cdb27a",
  "^": "#a98457",
  [SEA]: "var(--map-water)",
};
const TINTS = ["#1b4572", "#b04816", "#4a6a36", "#7b3f8c", "#0b5f5a", "#9c1f35", "#8a6410"];

/** @type {Choices | undefined} */
let samples;

/** @returns {Choices} */
function swatches() {
  samples ??= Object.entries(TERRAIN).map(([letter, name]) => {
    const [rough, mountain] = ["rough", "mountain"].map((kind) => (name === kind ? [SAMPLE] : []));
    const drawing =
      name === "desert" ? drawDesert(name, [SAMPLE]) : drawRelief(name, rough, mountain);
    const under = ink(letter === SEA ? "sea" : "clear", grid.areaOf([SAMPLE]));
    return [letter, spoken(name), map.swatch([under, ...drawing], SAMPLE, "levant-map")];
  });
  return samples.map(([letter, name, picture]) => [
    letter,
    name,
    /** @type {Node} */ (picture).cloneNode(true),
  ]);
}

/** @param {Data} data @param {string} letter */
const tint = (data, letter) =>
  TINTS[Object.keys(data.map.countries).indexOf(letter) % TINTS.length];

/** @param {Data} data */
function countries(data) {
  const [hexes, land] = [ground.hexesOf(data), ground.reader("lands")(data)];
  return Object.keys(data.map.countries).map((letter) => {
    const d = grid.areaOf(hexes.filter((hex) => land(hex) === letter));
    return svg("path", { d, fill: tint(data, letter), "fill-opacity": 0.22 });
  });
}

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
      return pill([x + 14, y + 34], `${(dumps[hex] ?? 0) + (msus[hex] ?? 0)} SP`, "");
    }),
  ];
}

/** @param {Desk} desk */
function riverTool(desk) {
  let river = "";
  return hexsides(desk, map, {
    name: "River",
    icon: ICONS.river,
    hint: "Click or drag along hexsides.",
    colour: "var(--map-water-ink)",
    options(controls) {
      const names = Object.keys(desk.data.map.rivers);
      const fresh = unused("River ", names);
      if (!names.includes(river)) river = fresh;
      /** @type {Choices} */
      const choices = [
        [fresh, "A new river"],
        ...names.map((name) => /** @type {[string, string]} */ ([name, name])),
      ];
      return [
        controls.select(
          "River to draw",
          choices,
          river,
          desk.setting((to) => (river = to)),
        ),
      ];
    },
    write: (data, sides, on) => ground.setRiver(data, sides, on ? river : null),
  });
}

/** It offers each unit that is not yet in the scenario, in turn. @param {Desk} desk */
function unitTool(desk) {
  let id = "";
  /** @param {Data} data */
  const spare = (data) => {
    const grouped = Object.values(data.cups)
      .flat()
      .flatMap((marker) => marker.units ?? []);
    return unitsOf(data).filter(
      ({ unit }) => !setupOf(data).pieces[unit.id] && !grouped.includes(unit.id),
    );
  };
  return placer(desk, {
    name: "Unit",
    icon: ICONS.counter,
    hint: () => (id ? "Click its hex." : "Every unit is placed. Add another under Forces."),
    options(controls) {
      /** @type {Choices} */
      const choices = spare(desk.data).map(({ side, unit }) => [
        unit.id,
        `${NAMES[side]}: ${unit.name}`,
      ]);
      if (!choices.some(([each]) => each === id)) id = String(choices[0]?.[0] ?? "");
      return [
        id &&
          controls.select(
            "Unit to place",
            choices,
            id,
            desk.setting((to) => (id = to)),
          ),
      ];
    },
    place(data, hex) {
      const units = spare(data);
      const i = units.findIndex(({ unit }) => unit.id === id);
      if (i < 0) return;
      start(data, id, hex);
      id = units[i + 1]?.unit.id ?? "";
      return units[i].path;
    },
  });
}

/** @param {Desk} desk */
function tools(desk) {
  return [
    brush(desk, map, {
      name: "Terrain",
      icon: ICONS.brush,
      first: "n",
      swatches,
      colour: (letter) => WET[letter],
      reader: ground.reader("terrain"),
      paint: ground.paintTerrain,
    }),
    brush(desk, map, {
      name: "Country",
      icon: ICONS.border,
      first: Object.keys(desk.data.map.countries)[0],
      swatches: (data) =>
        countriesOf(data).map(([letter, name]) => {
          const hex = svg("path", {
            d: grid.areaOf([SAMPLE]),
            fill: tint(data, `${letter}`),
            "fill-opacity": 0.6,
          });
          return [letter, name, map.swatch([hex], SAMPLE, "small")];
        }),
      colour: () => "none",
      reader: ground.reader("lands"),
      paint: ground.paintCountry,
      marks: countries,
    }),
    chains(desk, map, {
      kinds: ground.WAYS.map((kind) => [kind, spoken(kind.slice(0, -1))]),
      read: ground.waysOf,
      write: ground.setWays,
    }),
    riverTool(desk),
    placer(desk, {
      name: "Place",
      icon: ICONS.town,
      hint: () => "Click a hex. Its form makes it a city, a port or an objective.",
      place(data, hex) {
        const name = unused(
          "Town ",
          data.map.places.map((/** @type {any} */ each) => each.name),
        );
        if (placeAt(data, hex) < 0) append(data, ["map", "places"], { name, hex });
        return ["map", "places", placeAt(data, hex)];
      },
    }),
    unitTool(desk),
    map.labelTool(desk, LABELS),
  ];
}

/** @type {Editable} */
export const GAME = {
  sizes: [
    { label: "Columns", least: 6, most: 99, usual: 16 },
    { label: "Rows", least: 4, most: 99, usual: 12 },
  ],
  sizeOf: (data) => Object.values(map.size(data)),
  resize,
  blank,
  mapOf: ground.mapOf,
  drawTerrain,
  snap: map.snap,
  spot: map.spot,
  locate: map.locate,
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
  // A unit's place in the set-up is edited on its own card.
  homeOf(data, path) {
    const unit = path[0] === "setups" && unitsOf(data).find(({ unit }) => unit.id === path[3]);
    return unit ? unit.path : null;
  },
};
