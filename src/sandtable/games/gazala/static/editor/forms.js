/** The forms for a Gazala table. */

import { html } from "/static/js/dom.js";
import { append, choicesOf, put, spoken, unused } from "/static/js/editor/paths.js";
import { grid } from "../hexes.js";
import { map } from "./ground.js";
import { COUNT, forcesTab } from "./groups.js";

/** @import { Form } from "/static/js/editor/form.js" */
/** @import { Data, Editable } from "/static/js/editor/types" */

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
    "Row 1 is its own baseline, and row 2 the next.",
    end === "south" &&
      form.button("Make it the same as North", () =>
        form.desk.edit("Copy North", (data) => (data.south = structuredClone(data.north))),
      ),
    html("h4", {}, "Which units take part"),
    html(
      "small",
      {},
      form.desk.data[end].commit ? "Only these:" : "The whole group, unless you add a limit.",
    ),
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
    html("h4", {}, "Which start on the table"),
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
        form.flag([...path, "optional"], "Up to this many: the player may decline"),
      ],
    }),
    html("h4", {}, "How the rest arrive"),
    form.row(
      form.number([...arrivals, "attempts"], "Units each turn"),
      form.number([...arrivals, "from_turn"], "From turn", { ...COUNT, usual: 1 }),
    ),
    html(
      "div",
      {},
      form.flag([...arrivals, "roll"], "Each needs a die roll", { usual: true }),
      form.flag([...arrivals, "flanks"], "Also by the flanks, and the Reece with no roll"),
    ),
  );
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
  Forces: forcesTab,
  Deployment: (form) => [plan(form, "north"), plan(form, "south")],
  Victory: (form) => [
    form.section(
      "Objectives",
      "To score the same hexes in two ways, duplicate an objective.",
      form.list(["victory", "objectives"], {
        noun: "objective",
        title: ({ name }) => name,
        copies: true,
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
            form.number([...path, "limit"], "Most points", { empty: "No limit" }),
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
    form.section(
      "The end",
      "",
      form.number(["figures", "total_points"], "Points of both sides that end the game", {
        least: 1,
        most: 999,
      }),
    ),
  ],
};
