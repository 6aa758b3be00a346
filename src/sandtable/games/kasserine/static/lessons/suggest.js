/** Orders that a lesson can suggest, and the next thing to do for each. Any other will do as well. */

import { between, distance } from "/static/js/board/sketch.js";
import { BRASS, CLICK, byKeys, least, press } from "/static/js/play/teaching.js";
import { groundAt } from "../ground.js";
import { drawn, onTable } from "../inches.js";
import { toEnemy, toGround } from "../notation.js";
import { pointOf, standing } from "../roster.js";

/** @import { Point, Teaching } from "/static/js/types" */
/** @import { KasserineScreen } from "../play.js" */
/** @typedef {Omit<Teaching, "text">} Step */

export const LEADING = "#buttons button:first-child";
const CLEAR = 3; // Inches from any team, so that a click there means the ground.

/** @param {KasserineScreen} screen */
export const pass = ({ table }) => Object.values(table.scenery.map.objectives)[0];

/** Where a click finds a platoon. @param {KasserineScreen} screen @param {string} id @returns {Point[]} */
export function spotOf({ table, view }, id) {
  const [team] = standing(view.board.pieces[id]);
  const at = table.showsTeams(id) ? drawn(team.at) : table.anyCounter(id)?.at;
  return at ? [at] : [];
}

/** A platoon of tanks, or else of infantry, which is the chosen one if that will do.
 * @param {KasserineScreen} screen @param {boolean} tanks @param {string[]} among */
export function platoonOf({ intent, roster, view }, tanks, among = intent.actors) {
  const ids = among.filter(
    (id) =>
      standing(view.board.pieces[id]).length > 0 &&
      roster.platoons.get(id)?.role === "platoon" &&
      roster.kindOf(id)?.kind === (tanks ? "vehicle" : "infantry"),
  );
  return ids.find((id) => intent.members.includes(id)) ?? ids.at(0);
}

/** @param {KasserineScreen} screen @param {string} id @returns {Step} */
export function pick(screen, id) {
  if (screen.intent.proposal?.pinned) return press("#buttons button:last-child");
  return {
    ask: byKeys ? `Press *N* until *${id}* is picked.` : `${CLICK} your platoon *${id}*.`,
    spots: spotOf(screen, id),
  };
}

/** Send what is chosen some way towards the pass. @param {KasserineScreen} screen @param {number} share @returns {Step} */
export function send(screen, share) {
  const { intent, table, view } = screen;
  const { map } = table.scenery;
  if (intent.proposal?.pinned) return press(LEADING);
  const teams = Object.values(view.board.pieces).flatMap(standing);
  const aim = between(
    pointOf(view.board.pieces[intent.members[0]]) ?? pass(screen),
    pass(screen),
    share,
  );
  const offsets = [0, -1, 1, -2, 2, -3, 3, -4, 4];
  const points = offsets
    .flatMap((x) => offsets.map((y) => onTable(map, [aim[0] + x, aim[1] + y])))
    .filter((at) => teams.every((team) => distance(team.at, at) > CLEAR))
    .filter((at) => groundAt(map, at).startsWith("Open"));
  const at = least(points, (point) => distance(point, aim)) ?? onTable(map, aim);
  const order = toGround(intent, at);
  return {
    ask: byKeys
      ? `Go towards *${at}* with the arrow keys. With Shift they go farther.`
      : `${CLICK} the ground at *${at}*, under the arrow.`,
    spots: [drawn(at)],
    orders: order ? [order.text] : undefined,
  };
}

/** @param {KasserineScreen} screen @param {string} target @param {string} [mode] @returns {Step} */
function pointAt(screen, target, mode) {
  const order = toEnemy(screen.intent, target, { mode });
  return {
    ask: byKeys
      ? "Press *T* for a target, and again for the next."
      : `${CLICK} the enemy *${target}*.`,
    spots: spotOf(screen, target),
    orders: order ? [order.text] : undefined,
  };
}

/** Pick a platoon that can shoot, tanks for choice, and then its likeliest target.
 * @param {KasserineScreen} screen @returns {Step | null} */
export function aim(screen) {
  const { actors, unit, menu, proposal } = screen.intent;
  if (proposal?.pinned && !proposal.preview) return {}; // Its odds are on their way.
  if (proposal?.pinned) return press(proposal.preview?.legal === false ? LEADING : BRASS);
  const id = platoonOf(screen, true, actors) ?? actors.find((each) => each === unit) ?? actors[0];
  if (id !== unit) return id ? pick(screen, id) : null;
  if (!menu.targets) return {}; // They are on their way.
  const [target] = least(Object.entries(menu.targets), ([, { chance = 0 }]) => -chance) ?? [];
  return target ? pointAt(screen, target) : null;
}

/** Order a platoon to assault the nearest enemy. @param {KasserineScreen} screen @param {string} id @returns {Step} */
export function assault(screen, id) {
  const { unit, proposal, view } = screen.intent;
  if (unit !== id) return pick(screen, id);
  if (proposal?.pinned)
    return press(
      proposal.target && proposal.mode !== "Assault" ? "#odds [data-way=Assault]" : LEADING,
    );
  const from = pointOf(view.board.pieces[id]) ?? pass(screen);
  const enemies = Object.entries(view.board.pieces).filter(
    ([, piece]) => piece.side !== view.to_act && standing(piece).length,
  );
  const [target] = least(enemies, ([, piece]) => distance(standing(piece)[0].at, from)) ?? [];
  return target ? pointAt(screen, target, "Assault") : {};
}
