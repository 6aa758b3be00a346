/** Gazala in the scenario editor. */

import { RADIUS } from "/static/js/board/hexes.js";
import { svg, symbol } from "/static/js/dom.js";
import { brush } from "/static/js/editor/brush.js";
import { chains, hexsides } from "/static/js/editor/hex-tools.js";
import { ICONS } from "/static/js/editor/icons.js";
import { append, put, spoken } from "/static/js/editor/paths.js";
import { placer } from "/static/js/editor/select.js";
import { areaOf, centre, extent, grid } from "../hexes.js";
import { drawGround, drawTerrain } from "../terrain.js";
import { LABELS, TABS, newObjective } from "./forms.js";
import { map, mapOf, paint, reader, resize, roadsOf, setAbrupt } from "./ground.js";

/** @import { Desk } from "/static/js/editor/desk.js" */
/** @import { Data, Editable, Thing } from "/static/js/editor/types" */

/** @type {Record<string, string>} */
const WET = {
  open: "var(--map-paper)",
  sand: "#e2b95f",
  ridge: "#c08f4c",
  oasis: "var(--map-green-wash)",
  box: "var(--map-track)",
};
/** @type {Map<string, SVGElement>} */
const swatches = new Map();

/** @param {string} terrain */
function swatch(terrain) {
  if (!swatches.has(terrain)) {
    const sample = {
      id: "swatch",
      columns: 1,
      rows: 1,
      roads: [],
      abrupt: {},
      boxes: [],
      labels: [],
    };
    const ground =
      terrain === "open"
        ? []
        : drawGround({ ...sample, terrain: { A1: /** @type {any} */ (terrain) } });
    const paper = svg("path", { class: "map-paper", d: areaOf(["A1"]) });
    swatches.set(terrain, map.swatch([paper, ...ground], "A1", "map-layer"));
  }
  return swatches.get(terrain)?.cloneNode(true);
}

/** @param {Data} data @returns {Thing[]} */
function objectives(data) {
  /** @type {{name: string, hexes: string[], points: number}[]} */
  const all = data.victory.objectives ?? [];
  return all.flatMap(({ name, hexes: listed, points }, i) => {
    const [path, hexes] = [["victory", "objectives", i], map.within(data, listed)];
    if (!hexes.length) return [];
    /** @param {string} hex */
    const marker = (hex) => {
      // Objectives that share a hex stand side by side.
      const sharing = all.filter((each) => each.hexes.includes(hex));
      const aside = (sharing.indexOf(all[i]) - (sharing.length - 1) / 2) * 22;
      const [x, y] = centre(hex);
      const place =
        sharing.length > 1 ? `translate(${x + aside} ${y}) scale(0.8)` : `translate(${x} ${y})`;
      return svg(
        "g",
        { class: "objective", transform: place },
        symbol("marker-objective", 0, 0, 32),
        svg("text", { y: 5 }, points),
      );
    };
    return hexes.slice(0, 1).map((first) => ({
      path,
      name,
      at: centre(first),
      small: true,
      holds: (at) => hexes.includes(map.spot(data, at) ?? ""),
      move(data, from, to) {
        const [old, hex] = [from, to].map((at) => map.spot(data, at));
        if (hex && !hexes.includes(hex))
          put(
            data,
            [...path, "hexes"],
            hexes.map((each) => (each === old ? hex : each)),
          );
      },
      remove: (data) => put(data, path),
      draw: (chosen) => [
        map.outline(data, hexes, chosen ? "chosen" : "goal"),
        ...hexes.map(marker),
      ],
    }));
  });
}

/** The rows in which each end deploys, and how far forward it may lie in ambush. @param {Data} data */
function notes(data) {
  const size = map.size(data);
  const [width] = extent(size);
  return ["north", "south"].flatMap((end) => {
    const { deploy = [], commit = [], ambush_rows = 7 } = data[end];
    /** @param {number} counted From its own baseline. */
    const rowOf = (counted) => (end === "north" ? counted - 1 : size.rows - counted);
    /** @param {number} counted */
    const level = (counted) => grid.middle(0, rowOf(counted))[1];
    /** @type {number[]} */
    const rows = [...new Set(deploy.flatMap((/** @type {any} */ each) => each.rows))].filter(
      (n) => n >= 1 && n <= size.rows,
    );
    const hexes = rows.flatMap((n) =>
      Array.from({ length: size.columns }, (_, c) => grid.name(c, rowOf(n))),
    );
    /** @param {number} y @param {string} text */
    const caption = (y, text) =>
      svg("text", { class: "caption", x: 38, y: y + 4, "font-size": 12 }, `${spoken(end)} ${text}`);
    const limit =
      level(Math.min(ambush_rows, size.rows)) + (end === "north" ? 0.75 : -0.75) * RADIUS;
    return [
      svg("path", { class: "zone", d: areaOf(hexes), "stroke-opacity": 0 }),
      svg("path", { class: "zone", d: grid.outlineOf(size, hexes), "fill-opacity": 0 }),
      caption(level(1), rows.length ? "deploys" : "arrives"),
      ...(commit.some((/** @type {any} */ each) => each.ambush)
        ? [
            svg("path", { class: "zone", d: `M0 ${limit}H${width}` }),
            caption(limit, "ambushes up to here"),
          ]
        : []),
    ];
  });
}

/** @param {Desk} desk */
function tools(desk) {
  return [
    brush(desk, map, {
      name: "Terrain",
      icon: ICONS.brush,
      first: "ridge" in desk.data.terrain ? "ridge" : Object.keys(desk.data.terrain)[0],
      swatches: (data) =>
        Object.keys(data.terrain).map((name) => [name, spoken(name), swatch(name)]),
      colour: (terrain) => WET[terrain] ?? "#b3a27c",
      reader,
      paint,
    }),
    chains(desk, map, {
      kinds: [["roads", "Road"]],
      read: roadsOf,
      write: (data, _, roads) => put(data, ["map", "roads"], roads.length ? roads : undefined),
    }),
    hexsides(desk, map, {
      name: "Cliff",
      icon: ICONS.cliff,
      hint: "Click or drag along a ridge's abrupt sides.",
      colour: "var(--map-relief)",
      write: setAbrupt,
    }),
    placer(desk, {
      name: "Objective",
      icon: ICONS.flag,
      hint: () => "Click a hex. Its form sets what it scores, and adds more hexes.",
      place(data, hex) {
        /** @type {{hexes: string[]}[]} */
        const all = data.victory.objectives ?? [];
        const there = all.findIndex(({ hexes }) => hexes.includes(hex));
        const path = ["victory", "objectives"];
        return there < 0 ? append(data, path, newObjective(data, hex)) : [...path, there];
      },
    }),
    map.labelTool(desk, LABELS),
  ];
}

/** @type {Editable} */
export const GAME = {
  sizes: [
    { label: "Columns", least: 4, most: 60, usual: 11 },
    { label: "Rows", least: 4, most: 60, usual: 11 },
  ],
  ...map.editable,
  resize,
  blank(data, size) {
    const end = () => ({
      deploy: [{ units: "any", count: 4, rows: [1] }],
      arrivals: { attempts: 2 },
    });
    const victory = { kills: [{ units: "any", points: 1 }] };
    Object.assign(data, { turns: 8, north: end(), south: end(), victory, map: { grid: "" } });
    resize(data, size);
  },
  mapOf,
  drawTerrain,
  describe(data, at) {
    const hex = map.spot(data, at) ?? "";
    const [road, steep] = [roadsOf(data).flat().includes(hex), data.map.abrupt?.[hex]];
    return [hex, spoken(reader(data)(hex)), road && "road", steep && `abrupt ${steep.join(" ")}`]
      .filter(Boolean)
      .join(" · ");
  },
  notes,
  things: (data) => [...map.labels(data), ...objectives(data)],
  tools,
  tabs: TABS,
  figures: ["figures", "terrain", "equipment"],
  kinds: ["equipment"],
  // A person would leave out a list with nothing in it.
  tidy(data) {
    for (const table of [data.north, data.south, data.victory, data.map])
      for (const key of ["deploy", "kills", "objectives", "roads", "labels", "abrupt"])
        if (table[key] && !Object.keys(table[key]).length) delete table[key];
  },
};
