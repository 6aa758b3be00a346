/** The forms for a Levant scenario. */

import { html } from "/static/js/dom.js";
import { choicesOf, get, put } from "/static/js/editor/paths.js";
import { NAMES, sideMark } from "/static/js/words.js";
import { forcesTab, setupOf } from "./forces.js";
import { map, split } from "./ground.js";
import { movePlace } from "./places.js";
import { supply } from "./supply.js";

/** @import { Form } from "/static/js/editor/form.js" */
/** @import { Choices, Data, Editable, Path } from "/static/js/editor/types" */

export const LABELS = choicesOf(["region", "range", "country", "sea"]);
const SIDES = Object.entries(NAMES);
const OMISSIONS = choicesOf([
  "events",
  "reinforcements",
  "bombardment",
  "naval transport",
  "replacements",
  "demolition",
]);

/** @param {Data} data @returns {Choices} */
const placesOf = (data) =>
  data.map.places
    .map((/** @type {any} */ { hex, name }) => [hex, name])
    .sort((/** @type {string[]} */ a, /** @type {string[]} */ b) => a[1].localeCompare(b[1]));

/** @param {Data} data @returns {Choices} */
export const countriesOf = (data) =>
  Object.entries(data.map.countries).map(([letter, { name }]) => [letter, name]);

/** A figure that most places go without. @param {Form} form @param {Path} path @param {string} label */
const amount = (form, path, label) => form.number(path, label, { empty: "None" });

/** @param {Form} form @param {Path} path @param {string} hex */
function place(form, path, hex) {
  const { data } = form.desk;
  const setup = ["setups", data.setup];
  /** @type {string[]} */
  const captured = setupOf(data).captured ?? [];
  const port = data.sources.findIndex((/** @type {any} */ each) => each.hex === hex && !each.side);
  return [
    form.text([...path, "name"], "Name"),
    form.spot([...path, "hex"], "Hex", {
      write: (data, to) => movePlace(data, Number(path[2]), to),
    }),
    html(
      "div",
      { class: "ticks" },
      choicesOf(["city", "airfield", "fort"]).map(([key, label]) =>
        form.flag([...path, key], label),
      ),
      form.flag(path, "Port", {
        value: port >= 0,
        write: (data, on) =>
          on
            ? data.sources.push({ name: get(data, path).name, hex, capacity: [0, 2, 4] })
            : data.sources.splice(port, 1),
      }),
      form.flag([...setup, "captured"], "Has changed hands", {
        value: captured.includes(hex),
        write: (data, on) =>
          put(
            data,
            [...setup, "captured"],
            on ? [...captured, hex] : captured.filter((each) => each !== hex),
          ),
      }),
    ),
    form.row(
      amount(form, ["victory", "points", hex], "Victory points"),
      amount(form, [...setup, "dumps", hex], "SPs in dumps"),
      amount(form, [...setup, "msus", hex], "MSUs"),
    ),
    port >= 0 &&
      form.number([...setup, "levels", hex], "Port's level at the start", {
        empty: "Its top level",
      }),
  ];
}

/** @param {Form} form @param {Data} data */
function scenario(form, data) {
  /** @type {Choices} */
  const turns = data.turns.map((/** @type {string} */ name, /** @type {number} */ i) => [
    i + 1,
    `${i + 1}: ${name}`,
  ]);
  const everywhere = {
    countries: Object.keys(data.map.countries),
    last_column: map.size(data).columns,
  };
  return [
    form.section(
      "Scenario",
      "",
      form.heading(),
      form.row(
        form.choice(["first_turn"], "First turn", turns, { usual: 1 }),
        form.choice(["last_turn"], "Last turn", turns),
      ),
      form.choice(["finish_turn"], "Last turn, if played to the finish", turns, {
        empty: "Not offered",
      }),
      form.choice(["setup"], "Set-up", choicesOf(Object.keys(data.setups))),
      form.flags(["without"], "Play without", OMISSIONS),
      form.spot(["focus"], "Hexes that the view opens on", { many: true }),
      form.flag(["in_play"], "Use only part of the map", {
        write: (data, on) => put(data, ["in_play"], on ? everywhere : undefined),
      }),
      data.in_play && [
        form.flags(["in_play", "countries"], "Countries in play", countriesOf(data)),
        form.number(["in_play", "last_column"], "Last column", { least: 1 }),
      ],
    ),
    form.size(["map", "terrain"], "The map grows and shrinks at its top and its right."),
  ];
}

/** @param {Form} form */
const geography = (form) => [
  form.section(
    "Countries",
    "Paint them with the Country tool.",
    form.list(["map", "countries"], {
      noun: "country",
      title: ({ name }) => name,
      picture: ({ side }) => side && sideMark(side),
      add(data) {
        const letter =
          [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((each) => !data.map.countries[each]) ?? "Z";
        data.map.countries[letter] ??= { name: "New country", side: "axis" };
        return ["map", "countries", letter];
      },
      remove(data, path) {
        if (data.map.lands.join("").includes(path[2])) form.desk.say("Paint over its hexes first.");
        else put(data, path);
      },
      body: (path) => [
        form.text([...path, "name"], "Name"),
        form.choice([...path, "side"], "Held at the start by", SIDES, {
          empty: "Nobody: it is out of play",
        }),
        form.flag([...path, "closed"], "Closed to the other side"),
      ],
    }),
    form.row(
      form.number(["map", "miles"], "Miles to a hex", { least: 1 }),
      form.number(["map", "north"], "North, in degrees", { most: 359 }),
    ),
  ),
  form.section(
    "Rivers",
    "Draw them with the River tool.",
    form.list(["map", "rivers"], {
      noun: "river",
      title: (_, name) => name,
      detail: (sides) => `${split(sides).length} hexsides`,
      body: (path) => [form.key(path, { pattern: ".*\\S.*", like: "A name" })],
    }),
  ),
  form.section(
    "Places",
    "Add them with the Place tool.",
    form.list(["map", "places"], {
      noun: "place",
      title: ({ name }) => name,
      detail: ({ hex }) => hex,
      remove: (data, path) => movePlace(data, Number(path[2])),
      body: (path, { hex }) => place(form, path, hex),
    }),
  ),
  map.labelForm(form, LABELS),
];

/** @param {Form} form @param {Data} data */
function victory(form, data) {
  const places = placesOf(data);
  const { surrender = true, hold, points } = data.victory;
  const scored = places.filter(([hex]) => hex in points);
  /** @param {string} key */
  const at = (key) => ["victory", key];
  return [
    form.section(
      "How the Allies win",
      "If they do not, the Axis wins.",
      form.choice(at("hold"), "By holding this place at the end", places, { empty: "None" }),
      hold &&
        form.spot(at("breakthrough"), "Decisively, with a unit in one of", {
          many: true,
          empty: "None",
        }),
      form.number(at("allied_score"), "With this score at the end", { empty: "Never" }),
      form.flag(at("surrender"), "By Vichy's surrender", { usual: true }),
      form.spot(at("capitals"), "Vichy's capitals", { many: true }),
      surrender &&
        form.row(
          form.number(at("surrender_number"), "Surrender number"),
          form.number(at("decisive_by"), "Decisive by turn", { usual: 0 }),
        ),
    ),
    form.section(
      "How the Axis wins",
      "",
      form.choice(at("sudden"), "At once, by holding", places),
      form.number(at("axis_decisive_score"), "Decisively, at this score or less", {
        empty: "Never",
      }),
    ),
    form.section(
      "The score",
      "",
      html(
        "div",
        { class: "figures" },
        scored.map(([hex, name]) =>
          form.number([...at("points"), hex], name, { empty: "None", late: true }),
        ),
      ),
      form.choice(
        at("points"),
        "Give points to",
        places.filter(([hex]) => !(hex in points)),
        {
          empty: "Another place…",
          value: "",
          write: (data, hex) => put(data, [...at("points"), hex], 1),
        },
      ),
      form.number(at("units_per_point"), "Units lost for each point", { least: 1 }),
    ),
  ];
}

/** @type {Editable["tabs"]} */
export const TABS = {
  Scenario: scenario,
  Map: geography,
  Forces: forcesTab,
  Supply: supply,
  Victory: victory,
};
