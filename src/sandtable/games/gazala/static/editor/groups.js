/** The forms for the combat groups. */

import { choicesOf, put, unused } from "/static/js/editor/paths.js";
import { NAMES, SIDES, sideMark } from "/static/js/words.js";

/** @import { Form } from "/static/js/editor/form.js" */
/** @import { Choices, Data, Path } from "/static/js/editor/types" */

export const COUNT = { least: 1, most: 30 };
/** @type {Choices} */
const COYS = [["MIF", "Motorised Coy"], ["FIF", "Foot Coy"], ["AIF", "Armoured Coy"]]; // prettier-ignore
const STANDS = {
  pattern: String.raw`[1-9] \w+(, [1-9] \w+)*`,
  like: "Such as 2 HUMBER, 1 DAIMLER",
  most: 120,
};

/** @type {Choices} */
const POOL_USES = [["attached", "Attached to Coys"], ["separate", "Units of their own"], ["either", "Either"]]; // prettier-ignore

/** "3 HUMBER" with the equipment's own name. @param {Form} form @param {string} stands */
const named = (form, stands) =>
  stands.replace(/(?<=\d )\w+/g, (key) => `× ${form.desk.data.equipment[key]?.name ?? key}`);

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
    title: (slot) => named(form, (slot.of ?? [slot]).join(" or ")),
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
      return `${count > 1 ? `${count} × ` : ""}${named(form, first ?? "Empty")}`;
    },
    detail: ({ reece, quality }) => (reece ? "Reece" : quality),
    fresh: () => ({ coy: "MIF" }),
    copies: true,
    body: (at, { coy, pool }) => [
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
      coy && form.flag([...at, "scout"], "May be made the Reece unit instead"),
      slots(form, [...at, "stands"], "stands"),
      coy && slots(form, [...at, "pool"], "pooled weapons"),
      pool?.length > 0 &&
        form.choice([...at, "pool_use"], "Pooled weapons are", POOL_USES, { usual: "attached" }),
      pool?.length > 0 && form.flag([...at, "shares_pool"], "Later Coys share them"),
    ],
  });
}

/** @param {Form} form @param {Data} data */
export const forcesTab = (form, data) => [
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
];
