/** The battle's timetable: what happens on each turn, and its days and nights. */

import { html } from "/static/js/dom.js";
import { append, put, unused } from "/static/js/editor/paths.js";
import { companyOf } from "./platoons.js";

/** @import { Form } from "/static/js/editor/form.js" */
/** @import { Choices, Data, Path } from "/static/js/editor/types" */

const TURN = { least: 1, most: 200 };

/** @param {number} day @param {number} hour It may run on into later days. */
const moment = (day, hour) =>
  `day ${day + Math.floor(hour / 24)}, ${String(hour % 24).padStart(2, "0")}00`;

/** The turns of the timetable. @param {Data} data @returns {Choices} */
function turnsOf({ timetable: { periods, hours } }) {
  return periods.flatMap((/** @type {any} */ { turns: [first, last], day, hour, night }) =>
    Array.from({ length: Math.min(last - first + 1, TURN.most) }, (_, i) => [
      first + i,
      `${first + i}: ${moment(day, hour + i * hours)}${night ? ", night" : ""}`,
    ]),
  );
}

/** @param {Data} data */
export const playedTurns = (data) =>
  turnsOf(data).filter(([turn]) => turn >= data.turns[0] && turn <= data.turns[1]);

/** Have a company arrive, whether or not it is in the battle yet.
 * @param {Data} data @param {string} company @param {number} turn */
export function arrive(data, company, turn) {
  const i = data.forces.findIndex((/** @type {any} */ each) => each.company === company);
  const { zone, released, dug_in, ...rest } = data.forces[i] ?? { company };
  data.forces[i < 0 ? data.forces.length : i] = { ...rest, turn };
}

/** An id that no company or flight has. @param {Data} data @param {string} letter */
export const freeId = (data, letter) =>
  unused(
    letter,
    [...data.companies, ...(data.flights ?? [])].map(({ id }) => id),
  );

/** @param {Data} data @param {number} turn */
export function addFlight(data, turn) {
  const { side = "allies", aircraft = Object.keys(data.aircraft)[0] } = data.flights?.at(-1) ?? {};
  return append(data, ["flights"], {
    id: freeId(data, "F"),
    name: "New flight",
    side,
    aircraft,
    turn,
  });
}

/** @param {Data} data @param {number} turn @returns {{path: Path, id: string, text: string}[]} */
function eventsOf(data, turn) {
  /** @type {[any[], any[]]} */
  const [forces, flights] = [data.forces, data.flights ?? []];
  return [
    ...forces.flatMap(({ company: id, zone, ...force }, i) => {
      const text = `${id} ${companyOf(data, id)?.name ?? ""} ${zone ? "may move" : "arrives"}`;
      return (zone ? force.released : force.turn) === turn ? { path: ["forces", i], id, text } : [];
    }),
    ...flights.flatMap(({ id, name, turn: from }, i) =>
      from === turn ? { path: ["flights", i], id, text: `${id} ${name} can fly` } : [],
    ),
  ];
}

/** @param {Form} form @param {Data} data @param {number} turn @param {string} title */
function turnCard(form, data, turn, title) {
  const [path, events] = [["timetable", "turn", turn], eventsOf(data, turn)];
  /** @type {number[]} */
  const wet = data.timetable.wet;
  /** @param {any[]} all @returns {Choices} */
  const others = (all) =>
    all.flatMap(({ id, name }) => (events.some((e) => e.id === id) ? [] : [[id, `${id} ${name}`]]));
  const body = () => [
    ...events.map(({ path, text }) => form.button(text, () => form.desk.reveal(path, true))),
    form.choice([...path, "company"], "Bring on a company", others(data.companies), {
      empty: "Choose…",
      write: (data, company) => arrive(data, company, turn),
    }),
    data.flights?.length > 0 &&
      form.choice([...path, "flight"], "Make a flight available", others(data.flights), {
        empty: "Choose…",
        write: (data, id) => (data.flights.find((/** @type {any} */ f) => f.id === id).turn = turn),
      }),
    form.button("Add a new flight", () =>
      form.desk.reveal(
        form.desk.edit("Add flight", (data) => addFlight(data, turn)),
        true,
      ),
    ),
    form.flag([...path, "wet"], "Wet weather: no flights", {
      value: wet.includes(turn),
      write(data, on) {
        const turns = on ? [...wet, turn].sort((a, b) => a - b) : wet.filter((n) => n !== turn);
        put(data, ["timetable", "wet"], turns);
      },
    }),
  ];
  const summary = [...events.map(({ id }) => id), ...(wet.includes(turn) ? ["wet"] : [])];
  return form.card(path, title, body, summary.join(", "));
}

/** @param {Form} form @param {Path} path */
const clock = (form, path) => [
  form.number([...path, "day"], "Day", { least: 1, most: 31 }),
  form.number([...path, "hour"], "Hour", { most: 23 }),
];

/** The period after the last, with the scoring put off until it is over. @param {Data} data */
function nextPeriod({ timetable: { periods, hours, scoring } }) {
  const { turns, day, hour, night } = periods.at(-1);
  const count = Math.max(1, Math.round(12 / hours));
  /** @param {number} more Turns after the last period. */
  const after = (more) => {
    const time = hour + (turns[1] - turns[0] + 1 + more) * hours;
    return { day: day + Math.floor(time / 24), hour: time % 24 };
  };
  if (scoring.turn <= turns[1] + count)
    Object.assign(scoring, { turn: turns[1] + count + 1, ...after(count) });
  return { turns: [turns[1] + 1, turns[1] + count], ...after(0), ...(!night && { night: true }) };
}

/** @param {Form} form @param {Data} data */
export const turnsTab = (form, data) => [
  form.section(
    "Timetable",
    "Open a turn to say who arrives on it.",
    form.choice(["turns", 0], "First turn", turnsOf(data)),
    form.choice(["turns", 1], "Last turn", turnsOf(data)),
    html(
      "div",
      { class: "cards" },
      playedTurns(data).map(([turn, title]) => turnCard(form, data, Number(turn), title)),
    ),
  ),
  form.section(
    "Days and nights",
    "The calendar that the battle's turns are taken from.",
    form.row(
      form.text(["timetable", "month"], "Month"),
      form.number(["timetable", "hours"], "Hours to a turn", { least: 1, most: 24 }),
    ),
    form.list(["timetable", "periods"], {
      noun: "day or night",
      title: ({ turns, night }) => `${night ? "Night" : "Day"}, turns ${turns.join(" to ")}`,
      detail: ({ day, hour }) => moment(day, hour),
      fresh: nextPeriod,
      remove: data.timetable.periods.length > 1 ? put : null,
      body: (path) => [
        form.row(
          form.number([...path, "turns", 0], "From turn", TURN),
          form.number([...path, "turns", 1], "To turn", TURN),
        ),
        form.row(...clock(form, path)),
        form.flag([...path, "night"], "Night"),
      ],
    }),
    form.words(["timetable", "wet"], "Wet turns", { numbers: true, empty: "None" }),
    form.row(
      form.number(["timetable", "scoring", "turn"], "Scoring turn", TURN),
      ...clock(form, ["timetable", "scoring"]),
    ),
  ),
];
