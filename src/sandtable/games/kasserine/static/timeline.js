/** The clock, the score, and what arrives when. */

import { byId, html, renew } from "/static/js/dom.js";
import { explained } from "/static/js/play/glossary.js";
import { drawClock } from "/static/js/play/panels.js";
import { NAMES, SIDES, ruleLink, sideMark } from "/static/js/words.js";

/** @import { Roster } from "./roster.js" */
/** @import { Board, Turn } from "./types" */

/** @param {{night: boolean, wet: boolean}} turn */
export const lightOf = ({ night, wet }) => (night ? "night" : wet ? "wet" : "day");

/** @param {Roster} roster @param {Turn} turn */
function comings({ companies, flights, scenery }, { arrivals, released, flights: planes }) {
  /** @param {string[]} ids @param {(entry: string) => string} deed */
  const marching = (ids, deed) =>
    ids.flatMap((id) => {
      const company = companies.get(id);
      return company ? { side: company.side, text: `${company.title} ${deed(company.entry)}` } : [];
    });
  return [
    ...marching(
      arrivals,
      (entry) => `arrives at the ${entry} ${scenery.map.entries[entry].open ? "edge" : "arrow"}`,
    ),
    ...marching(released, () => "is free to move"),
    ...planes.flatMap((id) => {
      const flight = flights.get(id);
      return flight ? { side: flight.side, text: `${flight.title} can fly` } : [];
    }),
  ];
}

/** @param {Roster} roster @param {Board} board */
export function drawBar(roster, board) {
  const { timetable, phases, month } = roster.scenery;
  drawClock(timetable, board.turn, phases, board.phase);
  const light = html("span", { class: `light ${lightOf(board)}` }, lightOf(board));
  renew(
    byId("date"),
    explained(light),
    html("span", {}, `${board.time}, ${board.day} ${month.slice(0, 3)}`),
  );
  renew(
    byId("score"),
    SIDES.flatMap((side) => [
      sideMark(side),
      html("span", {}, NAMES[side]),
      html("b", {}, board.scores[side]),
    ]),
  );
  const lead = Object.keys(board.objectives).length > 1 ? "" : "held by the ";
  renew(
    byId("status"),
    Object.entries(board.objectives).map(([name, holder]) =>
      html(
        "span",
        { "data-tip": "An objective, and the side that holds it." },
        holder !== "contested" && sideMark(holder),
        html("b", {}, name),
        holder === "contested" ? explained(holder) : lead + NAMES[holder],
      ),
    ),
  );
  if (byId("timeline").dataset.turn === String(board.turn)) return;
  byId("timeline").dataset.turn = String(board.turn);
  renew(
    byId("timeline"),
    timetable.map((turn) => {
      const events = comings(roster, turn);
      const tip = [
        `Turn ${turn.turn}: ${turn.time}, ${lightOf(turn)}.`,
        ...events.map(({ text }) => `${text}.`),
      ].join(" ");
      const roomy = timetable.length < 16;
      return html(
        "li",
        {
          class: `${lightOf(turn)}${turn.turn < board.turn ? " past" : ""}`,
          "aria-current": turn.turn === board.turn && "step",
          "data-tip": tip,
        },
        html(
          "span",
          { class: "turn-number" },
          timetable.length < 10 && html("small", {}, "Turn"),
          turn.turn,
          roomy && html("small", {}, turn.time),
        ),
        html(
          "span",
          { class: "comings" },
          SIDES.filter((side) => events.some((each) => each.side === side)).map(sideMark),
        ),
      );
    }),
  );
}

/** @param {Roster} roster @param {Board} board */
export function timetableTab(roster, board) {
  const { timetable, month } = roster.scenery;
  const rows = timetable.flatMap((turn, i) => {
    const before = timetable[i - 1];
    const opens = !before || lightOf(before) !== lightOf(turn);
    const last = timetable.find(
      (_, n) => n >= i && (!timetable[n + 1] || lightOf(timetable[n + 1]) !== lightOf(turn)),
    );
    const when = `Turns ${turn.turn} to ${last?.turn}, ${turn.day} ${month.slice(0, 3)}: ${lightOf(turn)}`;
    return [
      opens && html("h3", {}, when),
      ...comings(roster, turn).map(({ side, text }) =>
        html(
          "p",
          { class: turn.turn < board.turn ? "entry soft" : "entry" },
          sideMark(side),
          html("b", {}, `Turn ${turn.turn}. `),
          text,
        ),
      ),
    ];
  });
  const rule = html(
    "p",
    { class: "soft" },
    "No aircraft fly at night or in the wet. ",
    ruleLink("12.5"),
  );
  return [...rows, rule];
}
