/** Kasserine's table in words. */

import { distance } from "/static/js/board/sketch.js";
import { NAMES, SIDES } from "/static/js/words.js";
import { inBrief } from "./card.js";
import { groundAt } from "./ground.js";
import { COMPASS, headingOf } from "./inches.js";
import { ordersOf } from "./manner.js";
import { pointOf, standing } from "./roster.js";
import { lightOf } from "./timeline.js";

/** @import { Point, Report } from "/static/js/types" */
/** @import { Roster } from "./roster.js" */
/** @import { Board } from "./types" */

/** @type {Record<string, string>} */
const ELSEWHERE = { due: "Arriving", off: "Off the table", gone: "Broken" };

/** Such as "Pass is 12″ east". @param {Point} from @param {[name: string, at: Point][]} things */
function nearest(from, things) {
  const [thing] = things.toSorted((a, b) => distance(from, a[1]) - distance(from, b[1]));
  if (!thing) return "";
  const inches = Math.round(distance(from, thing[1]));
  return `${thing[0]} is ${inches ? `${inches}″ ${COMPASS[headingOf(from, thing[1])]}` : "here"}.`;
}

/** The way from a platoon to the nearest objective and enemy.
 * @param {Roster} roster @param {Board} board @param {string} id */
function bearings({ scenery }, { pieces }, id) {
  const from = /** @type {Point} */ (pointOf(pieces[id]));
  const enemies = Object.entries(pieces)
    .filter(([, { side }]) => side !== pieces[id].side)
    .flatMap(([name, piece]) =>
      standing(piece).map(({ at }) => /** @type {[string, Point]} */ ([`Enemy ${name}`, at])),
    );
  const objectives = Object.entries(scenery.map.objectives);
  return `${nearest(from, objectives)} ${nearest(from, enemies)}`;
}

/** @param {Roster} roster @param {Board} board @returns {Report} */
export function report(roster, board) {
  const { map, timetable } = roster.scenery;
  const last = timetable.at(-1)?.turn;
  const score = SIDES.map((side) => `${NAMES[side]} ${board.scores[side]}`).join(", ");
  const pieces = Object.entries(board.pieces).flatMap(([id, piece]) => {
    if (!piece.company) return [];
    const teams = standing(piece);
    const grounds = new Set(teams.map(({ at }) => groundAt(map, at)));
    return {
      id,
      side: piece.side,
      title: piece.title,
      place: teams.length ? String(pointOf(piece)) : (ELSEWHERE[piece.place] ?? ""),
      terrain: [...grounds].join("; "),
      state: `${inBrief(roster, board, id)} ${ordersOf(piece, board)}. ${teams.length ? bearings(roster, board, id) : ""}`,
    };
  });
  return {
    standing: [
      board.turn
        ? `Turn ${board.turn} of ${last}, ${board.time}, ${lightOf(board)}, ${board.phase}.`
        : "Set-up.",
      `Score: ${score}. A point is given in inches from the Axis edge, in the west, then from the south.`,
      board.mines.length > 0 && `Mines at ${board.mines.join("; ")}.`,
      board.smoke.length > 0 && `Smoke lies between ${board.smoke[0]} and ${board.smoke.at(-1)}.`,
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
