/** How an order is to be carried out, and orders put into words. */

import { COMPASS } from "./inches.js";
import { listed } from "./news.js";

/** @import { Roster } from "./roster.js" */
/** @import { Board, Piece } from "./types" */

export const FORMATIONS = ["block", "line", "column"];
/** @type {Record<string, [label: string, key: string]>} */
export const SWITCHES = {
  double: ["Double", "D"],
  gather: ["Gather", ""],
  mount: ["Mount", "M"],
  mounted: ["Mounted", "M"],
  dismount: ["On foot", ""],
  unload: ["Then dismount", ""],
  entrench: ["Then dig in", ""],
  night: ["By night", ""],
  mines: ["Cross mines", ""],
  extra: ["Press on", "P"],
  rear: ["Send back half-tracks", ""],
  keep: ["Keep trucks", ""],
  recall: ["Recall", ""],
};
/** These are folded away until they are wanted. */
export const RARE = ["dismount", "unload", "mines", "rear", "keep", "recall"];
/** @type {Record<string, string>} */
const EXCLUDES = { mount: "dismount", dismount: "mount" };

export class Manner {
  /** @param {string} order The standing order that it starts from. @param {boolean} night */
  constructor(order = "", night = false) {
    const words = /^(move|assault)/.test(order) ? order.split(" ") : [];
    this.formation = FORMATIONS.find((name) => words.includes(name)) ?? FORMATIONS[0];
    this.facing = COMPASS.find((name) => words.includes(name)) ?? "";
    this.switches = new Set(words.filter((word) => word in SWITCHES));
    // An order given after dark is meant to be carried out after dark.
    if (night) this.switches.add("night");
  }

  /** @param {string} name */
  toggle(name) {
    if (!this.switches.delete(name)) this.switches.add(name);
    this.switches.delete(EXCLUDES[name]);
  }

  get face() {
    return this.facing && `face ${this.facing}`;
  }

  /** An action with this manner's words. @param {string} start @param {string[]} allowed Of the switches. */
  after(start, allowed) {
    const switches = allowed.filter((name) => this.switches.has(name));
    const formation = this.formation === FORMATIONS[0] ? "" : this.formation;
    return [start, formation, this.face, ...switches].filter(Boolean).join(" ");
  }
}

/** @type {Record<string, string>} */
const OPENINGS = {
  hold: "Holding",
  move: "Moving to",
  dig: "Digging in",
  gap: "Gapping the mines",
  assault: "Assaulting",
  free: "firing at will",
  close: "firing at close range only",
  at: "firing at",
  bombard: "bombarding",
  smoke: "laying smoke on",
  blow: "blowing the bridge",
};
/** @type {Record<string, string>} */
const PLACINGS = { place: "Placed at", enter: "Arriving at", move: "Moving to", to: "Moving to" };
/** @type {Record<string, string>} */
const RESTS = { rest: "Told to rest", resume: "No longer resting" };

/** @param {Piece} piece */
export function movementOf({ order = "", place, assault }) {
  const [verb, object] = order.split(" ");
  const going = ["move", "assault"].includes(verb) ? `${OPENINGS[verb]} ${object}` : OPENINGS[verb];
  return place === "off" ? "Off the table" : assault ? `Charging ${assault}` : going;
}

/** @param {Piece} piece @param {Board} board */
export function ordersOf(piece, board) {
  const { order = "", fire = "", place } = piece;
  const [verb] = order.split(" ");
  const [, kind, target] = fire.split(" ");
  const waits = board.night && verb === "move" && place === "table" && !order.includes("night");
  const second = kind === "hold" ? "holding fire" : [OPENINGS[kind], target].join(" ").trim();
  return `${place === "due" ? "Arriving. " : ""}${movementOf(piece)}${waits ? " at dawn" : ""}, ${second}`;
}

/** A unit's order as a review tells it. @param {Roster} roster @param {Board} board The one after it. @param {string} action */
export function orderGiven(roster, board, action) {
  const [unit, verb, object] = action.split(" ");
  const [first] = roster.membersOf(board, unit.split(/[+.]/)[0]);
  if (!first) return null;
  const deed = PLACINGS[verb] ? `${PLACINGS[verb]} ${object}` : RESTS[verb];
  return `${listed(unit.split("+"))}: ${deed ?? ordersOf(board.pieces[first], board)}.`;
}
