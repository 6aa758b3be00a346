/** The forms for a Gazala table. */

import { html } from "/static/js/dom.js";
import { append, choicesOf, put, spoken, unused } from "/static/js/editor/paths.js";
import { NAMES, SIDES, sideMark } from "/static/js/words.js";
import { grid } from "../hexes.js";
import { map } from "./ground.js";

/** @import { Form } from "/static/js/editor/form.js" */
/** @import { Choices, Data, Editable, Path } from "/static/js/editor/types" */

/** @type {Record<string, string>} */
const UNITS = {
  any: "Any unit",
  coy: "Coys",
  not_coy: "All but Coys",
  infantry: "Infantry",
  gun: "Guns",
  anti_tank: "Anti-tank guns",
  coy_or_gun: "Coys and guns",
  armoured: "Armour",
  soft: "Soft units",
  tank: "Tanks",
  reece: "Reece",
};
const SELECTORS = Object.entries(UNITS);
export const LABELS = choicesOf(["place", "ridge", "road", "water"]);
/** @type {Choices} */
const COYS = [["MIF", "Motorised Coy"], ["FIF", "Foot Coy"], ["AIF", "Armoured Coy"]]; // prettier-ignore
const STANDS = {
  pattern: String.raw`[1-9] \w+(, [1-9] \w+)*`,
  like: "Such as 2 HUMBER, 1 DAIMLER",
  most: 120,
};
const COUNT = { least: 1, most: 30 };

/** @param {Data} data @param {string} hex */
export function newObjective(data, hex) {
  const taken = (data.victory.objectives ?? []).map((/** @type {any} */ each) => each.name);
  return { name: unused("Objective ", taken), hexes: [hex], units: "any", points: 3 };
}

/** @param {Form} form @param {string} end */
function plan(form, end) {
  const [arrivals, commit] = [
    [end, "arrivals"],
    [end, "commit"],
  ];
  return form.section(
    spoken(end),
    "Rows are counted from its own baseline.",
    html("h4", {}, "Starts on the table"),
    form.list([end, "deploy"], {
      noun: "deployment",
      title: ({ units, count = 1 }) => `${count} × ${UNITS[units]}`,
      detail: ({ rows }) => `row ${rows.join(", ")}`,
      fresh: () => ({ units: "any", count: 2, rows: [1] }),
      ordered: true,
      body: (path) => [
        form.choice([...path, "units"], "Units", SELECTORS),
        form.row(
          form.number([...path, "count"], "How many", { ...COUNT, usual: 1 }),
          form.words([...path, "rows"], "In rows", { numbers: true }),
        ),
        form.flag([...path, "optional"], "The player may decline"),
      ],
    }),
    html("h4", {}, "Arrives later"),
    form.row(
      form.number([...arrivals, "attempts"], "Attempts each turn"),
      form.number([...arrivals, "from_turn"], "From turn", { ...COUNT, usual: 1 }),
    ),
    html(
      "div",
      {},
      form.flag([...arrivals, "roll"], "Each attempt needs a roll", { usual: true }),
      form.flag([...arrivals, "flanks"], "May come on from the flanks"),
    ),
    html("h4", {}, form.desk.data[end].commit ? "Commits only" : "Commits its whole group"),
    form.list(commit, {
      noun: "limit",
      title: ({ units }) => UNITS[units],
      detail: ({ up_to, ambush }) =>
        `${up_to ? `up to ${up_to}` : "all"}${ambush ? ", in ambush" : ""}`,
      fresh: () => ({ units: "any" }),
      remove: (data, path) => put(data, data[end].commit.length > 1 ? path : commit),
      ordered: true,
      body: (path, { ambush }) => [
        form.row(
          form.choice([...path, "units"], "Units", SELECTORS),
          form.number([...path, "up_to"], "At most", { ...COUNT, empty: "All" }),
        ),
        form.flag([...path, "ambush"], "They wait in ambush"),
        ambush && form.number([end, "ambush_rows"], "Furthest row for any ambush", { usual: 7 }),
      ],
    }),
    html(
      "div",
      {},
      form.flag([end, "holds_boxes"], "Fortifies and garrisons the boxes"),
      form.flag([end, "attach_all"], "Attaches every pooled weapon"),
    ),
  );
}

/** Stands that are fixed, or a choice between some. @param {Form} form @param {Path} path @param {string} noun */
function slots(form, path, noun) {
  /** @type {Choices} */
  const equipment = Object.entries(form.desk.data.equipment).map(([key, { name }]) => [key, name]);
  /** @param {Path} at @param {string} stands */
  const fields = (at, stands) => {
    const [, count, key] = stands.match(/^(\d) (\w+)$/) ?? [];
    if (!key) return form.text(at, "Stands", STANDS);
    return form.row(
      form.number(at, "Stands", {
        least: 1,
        most: 9,
        value: count,
        write: (data, n) => put(data, at, `${n} ${key}`),
      }),
      form.choice(at, "Of", equipment, {
        value: key,
        write: (data, to) => put(data, at, `${count} ${to}`),
      }),
    );
  };
  return form.list(path, {
    noun,
    title: (slot) => (slot.of ?? [slot]).join(" or "),
    fresh: () => `1 ${equipment[1][0]}`,
    body: (at, slot) =>
      slot.of
        ? slot.of.map((/** @type {string} */ each, /** @type {number} */ i) =>
            fields([...at, "of", i], each),
          )
        : [fields(at, slot)],
  });
}

/** @param {Form} form @param {Path} path */
function units(form, path) {
  return form.list(path, {
    noun: "unit",
    title({ count = 1, coy, stands = [] }) {
      const first = COYS.find(([key]) => key === coy)?.[1] ?? stands[0]?.of?.[0] ?? stands[0];
      return `${count > 1 ? `${count} × ` : ""}${first ?? "Empty"}`;
    },
    detail: ({ reece, quality }) => (reece ? "Reece" : quality),
    fresh: () => ({ coy: "MIF" }),
    body: (at, { coy }) => [
      form.choice([...at, "coy"], "Kind", COYS, { empty: "Guns or vehicles" }),
      form.row(
        form.number([...at, "count"], "How many", { ...COUNT, usual: 1 }),
        form.choice(
          [...at, "quality"],
          "Quality",
          choicesOf(["green", "average", "elite", "crack"]),
          { usual: "average" },
        ),
      ),
      form.flag([...at, "reece"], "The group's Reece unit"),
      slots(form, [...at, "stands"], "stands"),
      coy && slots(form, [...at, "pool"], "pooled weapons"),
    ],
  });
}

/** @type {Editable["tabs"]} */
export const TABS = {
  Scenario: (form) => [
    form.section(
      "Scenario",
      "",
      form.heading(),
      form.number(["turns"], "Turns", COUNT),
      form.flag(["more_coys_take_north"], "The side with more Coys takes North"),
    ),
    form.size(["map", "grid"], "The map grows and shrinks at its east and south edges."),
    map.labelForm(form, LABELS),
  ],
  Deployment: (form) => [plan(form, "north"), plan(form, "south")],
  Victory: (form) => [
    form.section(
      "Objectives",
      "",
      form.list(["victory", "objectives"], {
        noun: "objective",
        title: ({ name }) => name,
        detail: ({ points, hexes }) => `${points} for ${hexes.join(" ")}`,
        add(data) {
          const { columns, rows } = map.size(data);
          const middle = grid.name(columns >> 1, rows >> 1);
          return append(data, ["victory", "objectives"], newObjective(data, middle));
        },
        body: (path) => [
          form.text([...path, "name"], "Name"),
          form.spot([...path, "hexes"], "Hexes", { many: true }),
          form.row(
            form.number([...path, "points"], "Points"),
            form.choice([...path, "per"], "For each", choicesOf(["hex", "unit"]), { usual: "hex" }),
            form.number([...path, "limit"], "At most", { empty: "Any" }),
          ),
          form.row(
            form.choice([...path, "side"], "Scored by", choicesOf(["north", "south"]), {
              empty: "Either",
            }),
            form.choice([...path, "units"], "Held with", SELECTORS),
          ),
          form.number([...path, "from_turn"], "From turn", { ...COUNT, usual: 1 }),
          html(
            "div",
            {},
            form.flag([...path, "count_hqs"], "HQs count too"),
            form.flag([...path, "ends_game"], "Taking it ends the game"),
          ),
        ],
      }),
    ),
    form.section(
      "Losses",
      "The first line that fits a destroyed unit counts.",
      form.list(["victory", "kills"], {
        noun: "kind of kill",
        title: ({ units }) => UNITS[units],
        detail: ({ points }) => `${points} each`,
        fresh: () => ({ units: "tank", points: 1 }),
        ordered: true,
        body: (path) => [
          form.row(
            form.choice([...path, "units"], "Units", SELECTORS),
            form.number([...path, "points"], "Points"),
          ),
        ],
      }),
      form.number(["victory", "captured_hq"], "Points for a captured HQ", { usual: 0 }),
    ),
  ],
  Forces: (form, data) => [
    form.section(
      "Combat groups",
      "Each player picks one when a game begins.",
      form.row(
        ...SIDES.map((side) => {
          /** @type {any[]} */
          const groups = data.groups.filter((/** @type {any} */ each) => each.side === side);
          return form.choice(
            ["default_groups", side],
            `${NAMES[side]} by default`,
            groups.map(({ id, name }) => [id, name]),
          );
        }),
      ),
      form.list(["groups"], {
        noun: "group",
        title: ({ name }) => name,
        detail: ({ nation }) => nation,
        picture: ({ side }) => sideMark(side),
        fresh: ({ groups }) => ({
          id: unused(
            "group-",
            groups.map((/** @type {any} */ each) => each.id),
          ),
          name: "New group",
          side: "allies",
          nation: "British",
          units: [
            { count: 3, coy: "MIF" },
            { reece: true, stands: ["3 HUMBER"] },
          ],
        }),
        body: (path) => [
          form.text([...path, "name"], "Name"),
          form.row(
            form.choice([...path, "side"], "Side", Object.entries(NAMES)),
            form.text([...path, "nation"], "Nation"),
          ),
          form.flag([...path, "foo"], "Has a forward observer"),
          units(form, [...path, "units"]),
        ],
      }),
    ),
  ],
};
