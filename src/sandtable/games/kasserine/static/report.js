/** Kasserine's table in words. */

import { NAMES, SIDES } from "/static/js/words.js";
import { groundAt } from "./ground.js";
import { unitCard } from "./rail.js";
import { pointOf, standing } from "./roster.js";

/** @import { Report } from "/static/js/types" */
/** @import { Roster } from "./roster.js" */
/** @import { Board } from "./types" */

/** @type {Record<string, string>} */
const ELSEWHERE = { due: "Arriving", off: "Off the table", gone: "Broken" };

/** @param {Roster} roster @param {Board} board @returns {Report} */
export function report(roster, board) {
  const { map, timetable } = roster.scenery;
  const light = board.night ? "night" : board.wet ? "wet" : "day";
  const last = timetable.at(-1)?.turn;
  const score = SIDES.map((side) => `${NAMES[side]} ${board.scores[side]}`).join(", ");
  const pieces = Object.entries(board.pieces).flatMap(([id, piece]) => {
    if (!piece.company) return [];
    const card = unitCard(roster, board, id);
    const teams = standing(piece);
    const grounds = new Set(teams.map(({ at }) => groundAt(map, at)));
    const [, ...states] = card?.traits.map(({ name }) => name) ?? [];
    return {
      id,
      side: piece.side,
      title: piece.title,
      place: teams.length ? String(pointOf(piece)) : (ELSEWHERE[piece.place] ?? ""),
      terrain: [...grounds].join("; "),
      state: card ? `${[card.facts, ...states, card.brief].join(". ")}.` : "",
    };
  });
  return {
    standing: [
      board.turn
        ? `Turn ${board.turn} of ${last}, ${board.time}, ${light}, ${board.phase}.`
        : "Set-up.",
      `Score: ${score}. A point is given in inches from the Axis edge, in the west, then from the south.`,
      board.mines.length > 0 && `Mines at ${board.mines.join("; ")}.`,
      !board.bridge && "The bridge is down.",
    ]
      .filter(Boolean)
      .join(" "),
    objectives: Object.entries(board.objectives).map(([name, holder]) => {
      const held = holder === "contested" ? holder : `held by the ${NAMES[holder]}`;
      return { text: `${name}, at ${map.objectives[name]}, is ${held}.`, rule: "12.4" };
    }),
    pieces,
  };
}
