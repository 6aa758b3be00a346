/** Levant's counters: where each starts, and the forms for them. */

import { asIcon } from "/static/js/board/counter.js";
import { html, svg } from "/static/js/dom.js";
import { choicesOf, put, unused } from "/static/js/editor/paths.js";
import { SIDES } from "/static/js/words.js";
import { drawCounter } from "../counter.js";
import { grid } from "../hexes.js";
import { map } from "./ground.js";

/** @import { Form } from "/static/js/editor/form.js" */
/** @import { Choices, Data, Path, Thing } from "/static/js/editor/types" */
/** @import { Side } from "/static/js/types" */
/** @typedef {{side: Side, arm: string, path: Path, unit: any}} Listed */

const ARMS = ["ground", "air", "naval"];
const STACKED = 7; // From one counter of a stack to the next.
const ON_MAP = "map";

/** @param {Data} data */
export const setupOf = (data) => data.setups[data.setup] ?? { pieces: {} };

/** @param {Data} data @returns {Listed[]} */
export const unitsOf = (data) =>
  SIDES.flatMap((side) =>
    ARMS.flatMap((arm) =>
      data.forces[side][arm].map((/** @type {any} */ unit, /** @type {number} */ i) => ({
        side,
        arm,
        unit,
        path: ["forces", side, arm, i],
      })),
    ),
  );

/** @param {Data} data @param {Omit<Listed, "path">} listed */
function counter(data, { side, arm, unit }) {
  const { garrison, reduced, spent } = setupOf(data).pieces[unit.id] ?? {};
  const card = {
    ...unit,
    label: unit.label ?? unit.name,
    kind: unit.kind ?? (arm === "naval" ? arm : "line"),
    allowance: data.figures.allowance[unit.mobility],
    strength: unit.strength && [0, ...unit.strength.toReversed()],
  };
  const states = [garrison && "garrison", spent && "spent"].filter(Boolean);
  const steps = reduced ? 1 : unit.strength?.length;
  return drawCounter(card, /** @type {any} */ ({ side, steps, states }));
}

/** @param {Data} data @param {string} id @param {string} [at] */
export function start(data, id, at) {
  const path = ["setups", data.setup, "pieces", id];
  const { turn, ...rest } = setupOf(data).pieces[id] ?? {};
  const inBox = data.boxes.some((/** @type {any} */ box) => box.id === at);
  put(data, path, at && { ...rest, at, turn: inBox ? turn : undefined });
}

/** @param {Data} data @returns {Thing[]} */
export function counters(data) {
  const { pieces } = setupOf(data);
  const placed = unitsOf(data).filter(({ unit }) => map.has(data, pieces[unit.id]?.at ?? ""));
  return placed.map((listed) => {
    const { id, name } = listed.unit;
    const stack = placed.filter(({ unit }) => pieces[unit.id].at === pieces[id].at);
    const shift = (stack.indexOf(listed) - (stack.length - 1) / 2) * STACKED;
    const [x, y] = grid.centre(pieces[id].at);
    return {
      path: listed.path,
      name,
      at: [x, y],
      reach: 28,
      move: (data, _, to) => start(data, id, map.spot(data, to) ?? pieces[id].at),
      remove: (data) => start(data, id),
      draw: () =>
        svg(
          "g",
          { transform: `translate(${x + shift} ${y - shift}) scale(0.9)` },
          counter(data, listed),
        ),
    };
  });
}

/** Where and when one unit starts. @param {Form} form @param {Side} side @param {string} id */
function starting(form, side, id) {
  const { data } = form.desk;
  const [path, { at = "" } = {}] = [["setups", data.setup, "pieces", id], setupOf(data).pieces[id]];
  /** @type {Choices} */
  const boxes = data.boxes.flatMap((/** @type {any} */ box) =>
    box.side === side ? [[box.id, `In the ${box.name} box`]] : [],
  );
  const onMap = /^\d{4}$/.test(at);
  const home = data.map.places.find((/** @type {any} */ { hex }) =>
    unitsOf(data).some(
      (each) => each.side === side && setupOf(data).pieces[each.unit.id]?.at === hex,
    ),
  );
  /** @type {Choices} */
  const wheres = [
    [ON_MAP, "On the map"],
    ...boxes,
    ["sea", "At sea"],
    ["cadre", "As a cadre"],
    ["out", "Destroyed"],
  ];
  return [
    form.choice(path, "Starts", wheres, {
      empty: "Not in this scenario",
      value: onMap ? ON_MAP : at,
      write: (data, to) => start(data, id, to === ON_MAP ? (home?.hex ?? "0101") : to),
    }),
    onMap && form.spot([...path, "at"], "Hex"),
    boxes.some(([box]) => box === at) &&
      form.number([...path, "turn"], "Arrives on turn", { least: 1, empty: "There at the start" }),
    at &&
      html(
        "div",
        { class: "ticks" },
        choicesOf(["garrison", "reduced", "spent"]).map(([key, label]) =>
          form.flag([...path, key], label),
        ),
      ),
  ];
}

/** @param {Form} form @param {string} arm @param {Path} path */
function figures(form, arm, path) {
  const support = form.number([...path, "support"], "Support", { usual: 0 });
  if (arm === "naval")
    return [
      support,
      form.spot([...path, "ports"], "Needs one of these ports", { many: true, empty: "None" }),
    ];
  if (arm === "air")
    return [
      form.choice([...path, "kind"], "Kind", choicesOf(["fighter", "bomber"])),
      form.row(
        support,
        form.number([...path, "bomb"], "Bomb", { usual: 0 }),
        form.number([...path, "range"], "Range", { least: 1 }),
      ),
    ];
  return [
    form.row(
      form.choice(
        [...path, "kind"],
        "Kind",
        [...choicesOf(["line", "artillery"]), ["aa", "Anti-aircraft"]],
        { usual: "line" },
      ),
      form.choice([...path, "mobility"], "Moves by", choicesOf(["foot", "horse", "motor"])),
    ),
    form.row(form.words([...path, "strength"], "Strength by step", { numbers: true }), support),
    html(
      "div",
      { class: "ticks" },
      choicesOf(["light", "tank", "commando"]).map(([key, label]) =>
        form.flag([...path, key], label),
      ),
    ),
  ];
}

/** @type {Record<string, object>} */
const FRESH = {
  ground: { mobility: "foot", strength: [2, 1] },
  air: { kind: "fighter", support: 1, range: 12 },
  naval: { support: 1 },
};

/** @param {Form} form @param {Data} data */
export const forcesTab = (form, data) =>
  SIDES.map((side) =>
    form.section(
      data.forces[side].name,
      "",
      ARMS.map((arm) =>
        form.list(["forces", side, arm], {
          noun: `${arm} unit`,
          title: ({ name }) => name,
          picture: (unit) => asIcon(counter(data, { side, arm, unit })),
          detail({ id }) {
            const { at = "–", turn } = setupOf(data).pieces[id] ?? {};
            return turn ? `${at}, turn ${turn}` : at;
          },
          fresh: (data) => ({
            id: unused(
              "N",
              unitsOf(data).map(({ unit }) => unit.id),
            ),
            name: "New unit",
            ...FRESH[arm],
          }),
          remove(data, path) {
            const { id } = data.forces[side][arm][path[3]];
            for (const name of Object.keys(data.setups)) put(data, ["setups", name, "pieces", id]);
            for (const marker of data.cups[side])
              marker.units &&= marker.units.filter((/** @type {string} */ each) => each !== id);
            put(data, path);
          },
          body: (path, { id }) => [
            ...starting(form, side, id),
            form.row(
              form.text([...path, "name"], "Name"),
              form.text([...path, "label"], "On the counter", { empty: "Its name" }),
            ),
            ...figures(form, arm, path),
          ],
        }),
      ),
    ),
  );
