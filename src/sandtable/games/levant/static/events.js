/** How Levant's events are played back. */

import { hexName } from "./cards.js";

/** @import { GameEvent } from "/static/js/types" */
/** @import { Board, Scenery } from "./types" */

const SILENT = ["supply", "ready", "rearm", "convert", "land", "delay", "cargo", "pool", "support"];
// prettier-ignore
const BRIEF = ["oos", "arrival", "release", "declare", "attackers", "sortie", "fly", "general", "movement", "marker", "interdict"];

/** @type {Record<string, [number, number]>} */
export const DWELL = {
  move: [0, 120],
  advance: [0, 200],
  retreat: [0, 300],
  combat: [1300, 1600],
  bombardment: [1300, 1400],
  passage: [1000, 1000],
  surrender: [1600, 1600],
  event: [1200, 1200],
  heading: [250, 350],
  ...Object.fromEntries(SILENT.map((kind) => [kind, [0, 0]])),
  ...Object.fromEntries(BRIEF.map((kind) => [kind, [0, 400]])),
};

/** A review's caption for the picks that make no event. @param {Scenery} scenery @param {string} action */
export function silentStep(scenery, action) {
  const [first, second] = action.split(" ");
  if (first === "resolve") return `The attack on ${hexName(scenery, second)} is fought next.`;
  return second === "join" ? `${scenery.cards[first].title} joins the attack.` : null;
}

/** @param {GameEvent} event @param {Board} board */
export function foresee({ kind, piece: id, path }, board) {
  const piece = board.pieces[id ?? ""];
  if (piece && path) Object.assign(piece, { place: "map", hex: path.at(-1) });
  if (piece && kind === "loss") piece.steps = 1;
  if (piece && kind === "eliminated") Object.assign(piece, { place: "out", hex: undefined });
}
