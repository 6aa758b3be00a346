/** The forms for a Kasserine battle. */

import { html } from "/static/js/dom.js";
import { choicesOf, put, spoken, unused } from "/static/js/editor/paths.js";
import { forcesTab } from "./forces.js";
import { deployed, sideOf } from "./platoons.js";
import { followZone, removeObjective, removeZone } from "./things.js";
import { turnsTab } from "./timetable.js";
import { addObjective } from "./tools.js";

/** @import { Form } from "/static/js/editor/form.js" */
/** @import { Choices, Data, Editable, Path } from "/static/js/editor/types" */

const KEY = {
  pattern: "\\w[\\w ]{0,29}",
  like: "Up to 30 plain letters, digits and spaces",
  joined: true,
};

/** @param {Data} data @returns {[number, number]} */
const middle = ({ map }) => [map.length >> 1, map.width >> 1];

/** @param {Form} form @param {Path} path */
function rect(form, path) {
  const { length, width } = form.desk.data.map;
  const boxes = ["From x", "From y", "To x", "To y"].map((label, i) =>
    form.number([...path, i], label, { most: i % 2 ? width : length }),
  );
  return html("div", { class: "figures" }, boxes);
}

/** @param {Form} form @param {Path} path */
const way = (form, path) => [
  form.text([...path, "name"], "Name"),
  form.number([...path, "half_width"], "Inches to each side of its line", { least: 1, most: 6 }),
];

/** @param {Form} form @param {Data} data */
function works(form, data) {
  /** @type {Choices} */
  const sappers = deployed(data)
    .filter(({ id, force }) => /\d[a-z]$/.test(id) && sideOf(data, force.company) === "allies")
    .map(({ id, kind }) => [id, `${id} ${kind}`]);
  const zones = Object.keys(data.map.zones);
  /** @param {string} key @param {string} label @param {(data: Data) => object} fresh */
  const having = (key, label, fresh) =>
    form.flag([key], label, {
      write: (data, on) => put(data, [key], on ? fresh(data) : undefined),
    });
  return form.section(
    "Allied works",
    "",
    having("minefield", "A minefield", (data) => {
      data.map.zones.minefield ??= { rect: [0, 0, data.map.length, data.map.width] };
      return { zone: "minefield", corner: [middle(data)[0], 4], along: "y" };
    }),
    data.minefield && [
      form.row(
        form.choice(["minefield", "zone"], "Within the zone", choicesOf(zones)),
        form.choice(["minefield", "along"], "Lies", [["x", "Lengthwise"], ["y", "Across"]]), // prettier-ignore
      ),
      form.spot(["minefield", "corner"], "Starts at"),
    ],
    having("demolition", "A demolition team at the bridge", (data) => ({
      platoon: sappers[0]?.[0] ?? "none",
      at: middle(data),
    })),
    data.demolition &&
      form.row(
        form.choice(["demolition", "platoon"], "From", sappers),
        form.spot(["demolition", "at"], "Stands at"),
      ),
  );
}

/** @param {Form} form @param {Data} data */
const geography = (form, data) => [
  form.section(
    "Zones",
    "Draw them with the Zone tool. One that the battle does not use shows only when chosen.",
    form.list(["map", "zones"], {
      noun: "zone",
      title: (_, name) => spoken(name),
      remove: removeZone,
      body: (path, zone, name) => [
        form.key(path, { ...KEY, follow: (data, to) => followZone(data, name, to) }),
        zone.rect
          ? rect(form, [...path, "rect"])
          : form.row(
              form.spot([...path, "centre"], "Centre"),
              form.number([...path, "radius"], "Radius", { least: 1, most: 200, usual: 1 }),
            ),
      ],
    }),
  ),
  form.section(
    "Entries",
    "Where arrivals come on. Drag one along the table's edge.",
    form.list(["map", "entries"], {
      noun: "entry",
      title: (_, name) => spoken(name),
      add(data) {
        const [path, [x]] = [
          ["map", "entries", unused("Entry_", Object.keys(data.map.entries))],
          middle(data),
        ];
        put(data, path, { stretch: [x - 6, 0, x + 6, 0], arrow: [x, 0] });
        return path;
      },
      body: (path, _, name) => [
        form.key(path, {
          ...KEY,
          follow(data, to) {
            for (const company of data.companies) if (company.entry === name) company.entry = to;
          },
        }),
        rect(form, [...path, "stretch"]),
        form.spot([...path, "arrow"], "Arrow"),
        form.flag([...path, "open"], "Guns may fire from all of it"),
      ],
    }),
  ),
  form.section(
    "River and roads",
    "Where a road crosses the river is the bridge.",
    form.card(["map", "river"], data.map.river.name, () => way(form, ["map", "river"]), "river"),
    form.list(["map", "roads"], {
      noun: "road",
      title: ({ name }) => name,
      body: (path) => way(form, path),
    }),
  ),
  form.section(
    "Terrain",
    "A name that ends in a number is not printed.",
    form.list(["map", "areas"], {
      noun: "area",
      title: ({ name }) => name,
      detail: ({ kind }) => spoken(kind),
      body: (path) => [
        form.text([...path, "name"], "Name"),
        form.choice([...path, "kind"], "Kind", choicesOf(Object.keys(data.terrain))),
      ],
    }),
  ),
];

/** @param {Form} form @param {Data} data */
const victory = (form, data) => [
  form.section(
    "Objectives",
    "",
    form.list(["map", "objectives"], {
      noun: "objective",
      title: (_, name) => spoken(name),
      detail: (_, name) => (data.objectives.includes(name) ? "scores" : "does not score"),
      add: (data) => addObjective(data, middle(data)),
      remove: removeObjective,
      body: (path, _, name) => [
        form.key(path, {
          ...KEY,
          follow: (data, to) =>
            (data.objectives = data.objectives.map((/** @type {string} */ each) =>
              each === name ? to : each,
            )),
        }),
        form.spot(path, "At"),
      ],
    }),
    form.flags(["objectives"], "Those that score", choicesOf(Object.keys(data.map.objectives))),
  ),
  form.section(
    "Scoring",
    "",
    form.row(
      form.number(["figures", "held_points"], "Points if held", { least: 1, most: 30 }),
      form.number(["figures", "contested_points"], "If contested", { most: 30 }),
    ),
    form.number(["figures", "objective_distance"], "Inches within which a team counts", {
      least: 1,
      most: 30,
    }),
  ),
];

/** @type {Editable["tabs"]} */
export const TABS = {
  Scenario: (form, data) => [
    form.section("Scenario", "", form.heading()),
    form.size(["map", "length"], "Everything on the table is stretched with it."),
    works(form, data),
  ],
  Map: geography,
  Forces: forcesTab,
  Turns: turnsTab,
  Victory: victory,
};
