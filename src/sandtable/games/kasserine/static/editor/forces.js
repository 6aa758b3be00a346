/** The forms for a battle's companies and flights. */

import { html } from "/static/js/dom.js";
import { append, choicesOf, put, spoken } from "/static/js/editor/paths.js";
import { NAMES, sideMark } from "/static/js/words.js";
import { companyOf, deployed, sideOf } from "./platoons.js";
import { addFlight, arrive, freeId, playedTurns } from "./timetable.js";

/** @import { Form } from "/static/js/editor/form.js" */
/** @import { Choices, Data, Path } from "/static/js/editor/types" */

const TEAMS = {
  pattern: String.raw`[1-9] \w+(, [1-9] \w+)*`,
  like: "Such as 6 Rifle, 1 Bazooka",
  most: 120,
};

/** The companies that take no part yet. @param {Data} data @returns {Choices} */
export function spareCompanies(data, but = "") {
  /** @type {any[]} */
  const spare = data.companies.filter(
    (/** @type {any} */ { id }) =>
      id === but || !data.forces.some((/** @type {any} */ each) => each.company === id),
  );
  return spare.map(({ id, name }) => [id, `${id} ${name}`]);
}

/** A platoon's teams by their names, in place of their codes. @param {Data} data @param {string} teams */
const named = (data, teams) =>
  teams.replace(/[A-Za-z]\w*/g, (code) => `× ${data.teams[code]?.name ?? code}`);

/** @param {Form} form @param {Path} path @param {any} force */
function force(form, path, force) {
  const { data } = form.desk;
  const zones = choicesOf(Object.keys(data.map.zones));
  const company = data.companies.indexOf(companyOf(data, force.company));
  const teams = Object.entries(companyOf(data, force.company)?.platoons ?? {});
  return [
    form.choice([...path, "company"], "Company", spareCompanies(data, force.company), {
      write: (data, id) => put(data, path, { ...force, company: id, platoons: undefined }),
    }),
    form.choice([...path, "zone"], "Deploys in", zones, {
      empty: "No zone: it arrives later",
      write: (data, zone) =>
        zone
          ? put(data, path, { ...force, zone, turn: undefined })
          : arrive(data, force.company, data.turns[0]),
    }),
    force.zone
      ? form.choice([...path, "released"], "Stays there until", playedTurns(data), {
          empty: "Free from the start",
        })
      : form.choice([...path, "turn"], "Arrives on turn", playedTurns(data)),
    !force.zone &&
      company >= 0 &&
      form.choice(
        ["companies", company, "entry"],
        "Arrives by",
        choicesOf(Object.keys(data.map.entries)),
      ),
    force.zone && form.flag([...path, "dug_in"], "Dug in"),
    form.flags(
      [...path, "platoons"],
      "Platoons",
      teams.map(([letter, each]) => [letter, `${letter}: ${named(data, each)}`]),
      { usual: teams.map(([letter]) => letter) },
    ),
    form.row(
      form.choice([...path, "barred"], "May never enter", zones, { empty: "No limit" }),
      form.number([...path, "used"], "Periods without rest", { most: 30, usual: 0 }),
    ),
    ...deployed(data)
      .filter((each) => each.force === force)
      .map(({ id }) => form.spot(["setup", id], `${id} stands at (x y, in inches)`)),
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
      title: (teams, letter) => `${letter}: ${named(data, teams)}`,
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
  return [
    form.section(
      "In the battle",
      "A company deploys in a zone or arrives on a turn.",
      form.list(["forces"], {
        noun: "company",
        title: ({ company }) => `${company} ${companyOf(data, company)?.name ?? ""}`,
        picture: ({ company }) => sideMark(sideOf(data, company)),
        detail: ({ zone, turn }) => (zone ? spoken(zone) : `turn ${turn}`),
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
        add: (data) => addFlight(data, data.turns[0]),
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
          id: freeId(data, "N"),
          name: "New company",
        }),
        body: (path) => company(form, path),
      }),
    ),
  ];
}
