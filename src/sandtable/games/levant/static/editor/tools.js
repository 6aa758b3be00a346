/** The tools that draw a Levant map and put units on it. */

import { svg } from "/static/js/dom.js";
import { brush } from "/static/js/editor/brush.js";
import { chains, hexsides } from "/static/js/editor/hex-tools.js";
import { ICONS } from "/static/js/editor/icons.js";
import { append, spoken, unused } from "/static/js/editor/paths.js";
import { placer } from "/static/js/editor/select.js";
import { NAMES } from "/static/js/words.js";
import { grid } from "../hexes.js";
import { drawDesert } from "../map/ground.js";
import { ink } from "../map/ink.js";
import { drawRelief } from "../map/relief.js";
import { setupOf, start, unitsOf } from "./forces.js";
import { LABELS, countriesOf } from "./forms.js";
import * as ground from "./ground.js";
import { placeAt } from "./places.js";

/** @import { Desk } from "/static/js/editor/desk.js" */
/** @import { Choices, Data } from "/static/js/editor/types" */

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
    return [letter, spoken(name), map.swatch([under, ...drawing], SAMPLE, "map-layer levant-map")];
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
export function tools(desk) {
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
