/** The companies of a battle: their platoons on the table, and the forms for them. */

import { blank, printedName } from "/static/js/board/counter.js";
import { html, svg, symbol } from "/static/js/dom.js";
import { append, choicesOf, put, unused } from "/static/js/editor/paths.js";
import { NAMES, sideMark } from "/static/js/words.js";
import { INCH, clamp, drawn, onTable } from "../inches.js";
import { shortName, silhouetteOf } from "../pieces.js";
import { carried } from "./table.js";

/** @import { Form } from "/static/js/editor/form.js" */
/** @import { Choices, Data, Path, Thing } from "/static/js/editor/types" */
/** @import { Point, Side } from "/static/js/types" */

const SPACING = 5; // Inches between platoons that the editor puts down.
const TEAMS = {
  pattern: String.raw`[1-9] \w+(, [1-9] \w+)*`,
  like: "Such as 6 Rifle, 1 Bazooka",
  most: 120,
};

/** @param {Data} data @param {string} id */
export const companyOf = (data, id) =>
  data.companies.find((/** @type {any} */ each) => each.id === id);

/** @param {Data} data @param {string} id @returns {Side} */
export const sideOf = (data, id) => data.nations[companyOf(data, id)?.nation]?.side ?? "allies";

/** Each platoon, HQ and observer that starts on the table. @param {Data} data */
export function deployed(data) {
  /** @type {any[]} */
  const forces = data.forces;
  return forces.flatMap((force, index) => {
    const company = force.zone && companyOf(data, force.company);
    if (!company) return [];
    const letters = Object.keys(company.platoons).filter(
      (each) => force.platoons?.includes(each) ?? true,
    );
    const parts = letters.flatMap((letter) => {
      /** @type {string[]} */
      const kinds = company.platoons[letter]
        .split(", ")
        .map((/** @type {string} */ each) => each.slice(2));
      const guns = kinds.some((each) => data.teams[each]?.bombardment);
      return [[letter, kinds[0]], ...(guns ? [[`${letter}-obs`, "Observer"]] : [])];
    });
    return [["HQ", company.hq.split(", ")[0].slice(2)], ...parts].map(([ending, kind]) => ({
      id: company.id + ending,
      kind,
      force,
      index,
    }));
  });
}

/** @param {any} zone @param {Point} point */
export function inZone({ rect, centre, radius = 1 }, [x, y]) {
  if (rect) return x >= rect[0] && y >= rect[1] && x <= rect[2] && y <= rect[3];
  return Boolean(centre) && Math.hypot(x - centre[0], y - centre[1]) <= radius;
}

/** Give each platoon that deploys a point inside its zone, and drop the points of the others. @param {Data} data */
export function tidy(data) {
  const platoons = deployed(data);
  for (const id of Object.keys(data.setup ?? {}))
    if (!platoons.some((each) => each.id === id)) delete data.setup[id];
  for (const { id, force } of platoons) {
    const zone = data.map.zones[force.zone];
    if (!zone || (data.setup?.[id] && inZone(zone, data.setup[id]))) continue;
    put(data, ["setup", id], freePoint(data, zone, data.setup?.[id]));
  }
}

/** The nearest point of a zone that is clear of other platoons, if any is.
 * @param {Data} data @param {any} zone @param {Point} [near] */
function freePoint(data, zone, near) {
  const { centre = [0, 0], radius = 1 } = zone;
  const [x0, y0, x1, y1] =
    zone.rect ?? [-1, -1, 1, 1].map((way, i) => centre[i % 2] + way * radius);
  const [cx, cy] = near ?? [(x0 + x1) / 2, (y0 + y1) / 2];
  const others = Object.values(data.setup ?? {}).filter((each) => each !== near);
  let best = { point: onTable(data.map, [clamp(cx, x0, x1), clamp(cy, y0, y1)]), cost: Infinity };
  for (let x = Math.max(x0, 0); x <= Math.min(x1, data.map.length); x++) {
    for (let y = Math.max(y0, 0); y <= Math.min(y1, data.map.width); y++) {
      const away = Math.hypot(x - cx, y - cy);
      if (away >= best.cost || !inZone(zone, [x, y])) continue;
      const crowd = others.filter(
        ([a, b]) => Math.max(Math.abs(a - x), Math.abs(b - y)) < SPACING,
      ).length;
      if (away + 1000 * crowd < best.cost) best = { point: [x, y], cost: away + 1000 * crowd };
    }
  }
  return best.point;
}

/** @param {Data} data @returns {Thing[]} */
export function platoons(data) {
  return deployed(data).flatMap(({ id, kind, force, index }) => {
    const [point, side] = [data.setup?.[id], sideOf(data, force.company)];
    if (!point) return [];
    const type = data.teams[kind] && { traits: [], ...data.teams[kind] };
    const draw = () =>
      svg(
        "g",
        {
          class: `counter ${side}`,
          transform: `translate(${drawn(point)}) scale(${(3.6 * INCH) / 48})`,
        },
        force.dug_in && symbol("counter-sandbags", 0, 0, 64),
        blank(side),
        symbol(`unit-${silhouetteOf(type)}`, 0, -9, 38, 19, {
          class: "ink",
          transform: side === "allies" && "scale(-1 1)",
        }),
        svg("g", { transform: "translate(0 16) scale(1.4)" }, printedName(shortName(id), 0, 4, 29)),
      );
    /** @type {Thing} */
    const thing = {
      path: ["forces", index, id],
      name: `${id} ${type?.name ?? ""}`,
      at: drawn(point),
      reach: 2 * INCH,
      move: (data, from, to) => ([data.setup[id]] = carried(data, [point], from, to)),
      draw,
    };
    return [thing];
  });
}

/** The turns of the timetable. @param {Data} data @returns {Choices} */
export function turnsOf({ timetable: { periods, hours } }) {
  return periods.flatMap((/** @type {any} */ { turns: [first, last], day, hour, night }) =>
    Array.from({ length: Math.min(last - first + 1, 200) }, (_, i) => {
      const time = hour + i * hours;
      const clock = `${String(time % 24).padStart(2, "0")}00`;
      return [
        first + i,
        `${first + i}: day ${day + Math.floor(time / 24)}, ${clock}${night ? ", night" : ""}`,
      ];
    }),
  );
}

/** @param {Data} data */
const playedTurns = (data) =>
  turnsOf(data).filter(([turn]) => turn >= data.turns[0] && turn <= data.turns[1]);

/** The companies that take no part yet. @param {Data} data @returns {Choices} */
export function spareCompanies(data, but = "") {
  /** @type {any[]} */
  const spare = data.companies.filter(
    (/** @type {any} */ { id }) =>
      id === but || !data.forces.some((/** @type {any} */ each) => each.company === id),
  );
  return spare.map(({ id, name }) => [id, `${id} ${name}`]);
}

/** @param {Form} form @param {Path} path @param {any} force */
function force(form, path, force) {
  const { data } = form.desk;
  const zones = choicesOf(Object.keys(data.map.zones));
  const teams = Object.entries(companyOf(data, force.company)?.platoons ?? {});
  return [
    form.choice([...path, "company"], "Company", spareCompanies(data, force.company), {
      write: (data, company) => put(data, path, { ...force, company, platoons: undefined }),
    }),
    form.choice([...path, "zone"], "Deploys in", zones, {
      empty: "No zone: it arrives later",
      write: (data, zone) =>
        put(data, path, {
          ...force,
          zone,
          ...(zone
            ? { turn: undefined }
            : { turn: data.turns[0], released: undefined, dug_in: undefined }),
        }),
    }),
    force.zone
      ? form.choice([...path, "released"], "Stays there until", playedTurns(data), {
          empty: "Free from the start",
        })
      : form.choice([...path, "turn"], "Arrives on turn", playedTurns(data)),
    force.zone && form.flag([...path, "dug_in"], "Dug in"),
    form.flags(
      [...path, "platoons"],
      "Platoons",
      teams.map(([letter, each]) => [letter, `${letter}: ${each}`]),
      { usual: teams.map(([letter]) => letter) },
    ),
    form.row(
      form.choice([...path, "barred"], "May never enter", zones, { empty: "No limit" }),
      form.number([...path, "used"], "Periods without rest", { most: 30, usual: 0 }),
    ),
    ...deployed(data)
      .filter((each) => each.force === force)
      .map(({ id }) => form.spot(["setup", id], `${id} stands at`)),
  ];
}

/** @param {Form} form @param {Path} path */
function company(form, path) {
  const { data } = form.desk;
  /** @param {string} key @param {string} label @param {object} table */
  const among = (key, label, table) =>
    form.choice([...path, key], label, choicesOf(Object.keys(table)));
  return [
    form.text([...path, "name"], "Name"),
    form.row(
      form.choice(
        [...path, "nation"],
        "Nation",
        Object.entries(data.nations).map(([key, { name }]) => [key, name]),
      ),
      among("entry", "Arrives by", data.map.entries),
    ),
    form.row(
      among("motivation", "Motivation", data.motivation),
      among("training", "Training", data.training),
    ),
    html(
      "div",
      { class: "ticks" },
      choicesOf(["green", "bunch_up", "automatic_rifles"]).map(([key, label]) =>
        form.flag([...path, key], label),
      ),
    ),
    form.text([...path, "hq"], "HQ", TEAMS),
    form.list([...path, "platoons"], {
      noun: "platoon",
      title: (teams, letter) => `${letter}: ${teams}`,
      add(data) {
        const { platoons } = data.companies[path[1]];
        const letter = [..."abcdefghijklmnopqrstuvwxyz"].find((each) => !platoons[each]) ?? "z";
        platoons[letter] ??= "6 Rifle";
        return [...path, "platoons", letter];
      },
      body: (at) => [
        form.text(at, "Teams", TEAMS),
        html("small", {}, `Of ${Object.keys(data.teams).join(", ")}.`),
      ],
    }),
  ];
}

/** @param {Form} form @param {Data} data */
export function forcesTab(form, data) {
  /** @param {Data} data */
  const ids = (data) => [...data.companies, ...(data.flights ?? [])].map(({ id }) => id);
  return [
    form.section(
      "In the battle",
      "A company deploys in a zone or arrives on a turn.",
      form.list(["forces"], {
        noun: "company",
        title: ({ company }) => `${company} ${companyOf(data, company)?.name ?? ""}`,
        picture: ({ company }) => sideMark(sideOf(data, company)),
        detail: ({ zone, turn }) => zone || `turn ${turn}`,
        add: spareCompanies(data).length
          ? (data) =>
              append(data, ["forces"], { company: spareCompanies(data)[0][0], turn: data.turns[0] })
          : undefined,
        body: (path, each) => force(form, path, each),
      }),
    ),
    form.section(
      "Flights",
      "",
      form.list(["flights"], {
        noun: "flight",
        title: ({ name }) => name,
        picture: ({ side }) => sideMark(side),
        detail: ({ turn }) => `turn ${turn}`,
        fresh: (data) => ({
          id: unused("F", ids(data)),
          name: "New",
          side: "axis",
          aircraft: Object.keys(data.aircraft)[0],
          turn: data.turns[0],
        }),
        body: (path) => [
          form.row(
            form.text([...path, "name"], "Name"),
            form.choice([...path, "side"], "Side", Object.entries(NAMES)),
          ),
          form.choice(
            [...path, "aircraft"],
            "Aircraft",
            Object.entries(data.aircraft).map(([key, { name }]) => [key, name]),
          ),
          form.choice([...path, "turn"], "Available from", playedTurns(data)),
        ],
      }),
    ),
    form.section(
      "What each company has",
      "",
      form.list(["companies"], {
        noun: "new company",
        title: ({ id, name }) => `${id} ${name}`,
        picture: ({ id }) => sideMark(sideOf(data, id)),
        fresh: (data) => ({
          ...data.companies[0],
          id: unused("N", ids(data)),
          name: "New company",
        }),
        body: (path) => company(form, path),
      }),
    ),
  ];
}
