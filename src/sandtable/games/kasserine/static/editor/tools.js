/** The tools that draw on the table. */

import { distance } from "/static/js/board/sketch.js";
import { svg } from "/static/js/dom.js";
import { ICONS } from "/static/js/editor/icons.js";
import { append, choicesOf, put, spoken, unused } from "/static/js/editor/paths.js";
import { placer } from "/static/js/editor/select.js";
import { INCH, drawn } from "../inches.js";
import { drawArea } from "../terrain.js";
import { spareCompanies } from "./forces.js";
import { pen } from "./pen.js";
import { inZone, sideOf } from "./platoons.js";
import { cornersOf, rectOf, spot } from "./table.js";

/** @import { Desk } from "/static/js/editor/desk.js" */
/** @import { Data, Tool } from "/static/js/editor/types" */
/** @import { Point } from "/static/js/types" */

/** @type {Map<string, SVGElement>} */
const swatches = new Map();

/** A patch of an area, as the table would show it. @param {string} kind */
function swatch(kind) {
  if (!swatches.has(kind)) {
    const area = { name: kind, kind, polygon: cornersOf([1, 1, 7, 7]) };
    const table = /** @type {any} */ ({ length: 8, width: 8, roads: [] });
    const box = { viewBox: `${INCH} ${-5 * INCH} ${4 * INCH} ${4 * INCH}`, "aria-hidden": "true" };
    const paper = svg("rect", {
      class: "kass-plain",
      y: -8 * INCH,
      width: 8 * INCH,
      height: 8 * INCH,
    });
    swatches.set(
      kind,
      svg("svg", { class: "swatch square kass-map", ...box }, paper, drawArea(table, area)),
    );
  }
  return swatches.get(kind)?.cloneNode(true);
}

/** @param {Data} data @param {string} key @param {string} stem */
const nextName = (data, key, stem) =>
  unused(
    `${spoken(stem)} `,
    data.map[key].map((/** @type {any} */ each) => each.name),
  );

/** @param {Data} data @param {object} zone */
function addZone(data, zone) {
  const path = ["map", "zones", unused("zone_", Object.keys(data.map.zones))];
  put(data, path, zone);
  return path;
}

/** @param {Data} data @param {Point} point */
export function addObjective(data, point) {
  const name = unused("Objective_", Object.keys(data.map.objectives));
  data.map.objectives[name] = point;
  data.objectives.push(name);
  return ["map", "objectives", name];
}

/** @param {Desk} desk @returns {Tool} */
function zoneTool(desk) {
  let form = "box";
  /** @param {Point} from */
  const grab = (from) =>
    desk.drag("Draw a zone", (data, to) => {
      const [a, b] = [spot(data, from), spot(data, to)];
      desk.chosen = addZone(
        data,
        form === "box"
          ? { rect: rectOf(a, b) }
          : { centre: a, radius: Math.max(1, Math.round(distance(a, b))) },
      );
    });
  return {
    name: "Zone",
    icon: ICONS.zone,
    hint: () => "Drag out a zone for deployment or mines, or to bar a company from.",
    options: (controls) => [
      controls.segments(
        "Shape",
        choicesOf(["box", "circle"]),
        form,
        desk.setting((to) => (form = to)),
      ),
    ],
    tap: () => desk.say("Drag to give it a size."),
    grab(from) {
      const { move, end } = grab(from);
      return { move, end: (to) => (end(to), to && desk.chosen && desk.reveal(desk.chosen)) };
    },
  };
}

/** A company goes into a zone that its side uses there, or else into a new one. @param {Desk} desk */
function companyTool(desk) {
  let company = "";
  return placer(desk, {
    name: "Company",
    icon: ICONS.counter,
    hint: () =>
      company
        ? "Click where it deploys. Its form can make it arrive later instead."
        : "Every company is in the battle.",
    options(controls) {
      const choices = spareCompanies(desk.data);
      if (!choices.some(([id]) => id === company)) company = String(choices[0]?.[0] ?? "");
      return [
        company &&
          controls.select(
            "Company to place",
            choices,
            company,
            desk.setting((to) => (company = to)),
          ),
      ];
    },
    place(data, [x, y]) {
      if (!company) return;
      const friend = data.forces.find(
        (/** @type {any} */ each) =>
          sideOf(data, each.company) === sideOf(data, company) &&
          inZone(data.map.zones[each.zone] ?? {}, [x, y]),
      );
      const [low, high] = [-8, 8].map((by) => spot(data, drawn([x + by, y + by])));
      const zone = friend?.zone ?? addZone(data, { rect: rectOf(low, high) })[2];
      put(data, ["setup", `${company}HQ`], [x, y]);
      return append(data, ["forces"], { company, zone });
    },
  });
}

/** @param {Desk} desk */
export const tools = (desk) => [
  pen(desk, {
    name: "Terrain",
    icon: ICONS.area,
    closed: true,
    kinds: (data) => Object.keys(data.terrain).map((kind) => [kind, spoken(kind), swatch(kind)]),
    make: (data, kind, polygon) =>
      append(data, ["map", "areas"], { name: nextName(data, "areas", kind), kind, polygon }),
  }),
  pen(desk, {
    name: "Road",
    icon: ICONS.road,
    closed: false,
    kinds: () => [["road", "A road"], ["river", "The river's new course"]], // prettier-ignore
    make(data, kind, line) {
      if (kind === "road")
        return append(data, ["map", "roads"], {
          name: nextName(data, "roads", kind),
          half_width: 1,
          line,
        });
      data.map.river.line = line;
      return ["map", "river"];
    },
  }),
  zoneTool(desk),
  placer(desk, {
    name: "Objective",
    icon: ICONS.flag,
    hint: () => "Click where it lies.",
    place: addObjective,
  }),
  companyTool(desk),
];
