/** The score: how it stands, and how it ended. */

import { html } from "/static/js/dom.js";
import { tally } from "/static/js/play/panels.js";
import { finals } from "/static/js/play/result.js";
import { NAMES, SIDES, ruleLink, sideMark } from "/static/js/words.js";

/** @import { Step } from "/static/js/types" */
/** @import { Roster } from "./roster.js" */
/** @import { Board, View } from "./types" */

/** @param {Roster} roster @param {Board} board */
export function victoryTab({ scenery }, board) {
  const { figures, timetable } = scenery;
  const goal =
    `After turn ${timetable.at(-1)?.turn}, an objective scores ${figures.held_points} if held and ` +
    `${figures.contested_points} if contested. To take one, get a fighting team within ` +
    `${figures.objective_distance}″ of it and clear the enemy out. A side that is ` +
    `outnumbered there by ${figures.outnumbering} to 1 does not count. The last turn is too late ` +
    `to begin a contest: a holder with a team there keeps the objective, whatever the odds. `;
  return [
    html("p", { class: "soft" }, goal, ruleLink("12.4")),
    ...SIDES.map((side) =>
      tally([sideMark(side), `${NAMES[side]}: ${board.scores[side]}`], board.tally[side]),
    ),
  ];
}

/** @param {Roster} roster @param {View} view @param {Step | undefined} last */
export function account(roster, { board, winner }, last) {
  const beaten = last?.events.some(({ kind }) => kind === "beaten");
  const ending = beaten ? "One army has nothing left." : "";
  const tallies = SIDES.map((side) => {
    const lost = roster.scenery.forces[side].companies.reduce(
      (sum, { id }) => sum + board.companies[id].lost,
      0,
    );
    return html(
      "div",
      {},
      tally([], board.tally[side]),
      html("p", { class: "soft" }, `Platoons lost: ${lost}`),
    );
  });
  return [
    html("p", { class: "soft" }, `${roster.scenery.title}, turn ${board.turn}. ${ending}`),
    finals(board.scores, winner),
    html("div", { class: "tallies" }, tallies),
  ];
}
