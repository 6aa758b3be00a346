/** What a platoon's or a company's card says. */

import { capital } from "/static/js/words.js";
import { ordersOf } from "./manner.js";
import { counterIcon } from "./pieces.js";
import { standing } from "./roster.js";

/** @import { UnitCard } from "/static/js/play/panels.js" */
/** @import { Roster } from "./roster.js" */
/** @import { Board, Piece } from "./types" */

/** @type {Record<string, [name: string, text: string, rule: string]>} */
const STATES = {
  pinned: ["Pinned", "It fires less, and cannot close with the enemy.", "6.8"],
  bailed: ["Bailed out", "It cannot move or shoot until it remounts.", "6.6"],
  bogged: ["Bogged", "It cannot move or shoot until it is freed.", "5.4"],
  doubled: ["At the double", "It cannot shoot, and takes twice the fire.", "5.3"],
  dug_in: ["Dug in", "It is concealed, in bulletproof cover.", "5.5"],
  gone_to_ground: ["Gone to ground", "It is harder to hit when concealed.", "3.7"],
  broken: ["Broken", "It has left the battle.", "9.3"],
  exhausted: ["Exhausted", "It re-rolls passed motivation tests until it has rested.", "11.5"],
  resting: ["Resting", "It neither moves nor shoots in this period.", "11.5"],
  tiring: ["Tired", "Moving or shooting in this period will exhaust it.", "11.5"],
  rests_next: ["Rests next", "It will rest through the next day or night.", "11.5"],
  stopped: ["Stopped", "It cannot move again tonight.", "11.3"],
};

/** @param {Board} board @param {string} id */
function companyStates(board, id) {
  const { states = [], night = "" } = board.companies[id] ?? {};
  return Object.keys(STATES).filter(
    (state) => states.includes(state) || (board.night && night === state),
  );
}

/** A company's states, the gravest first. @param {Board} board @param {string} id */
export const statesOf = (board, id) => companyStates(board, id).map((state) => STATES[state][0]);

/** @param {Roster} roster @param {Piece} piece */
export function teamsOf(roster, piece) {
  const names = Object.keys(piece.teams ?? {}).map((team) => roster.kinds[team].name);
  const counts = [...new Set(names)].map(
    (name) => `${names.filter((each) => each === name).length} × ${name}`,
  );
  const riding = Object.values(piece.teams ?? {}).some(({ carrier }) => carrier);
  return [...counts, riding && "mounted", piece.destroyed && `${piece.destroyed} lost`]
    .filter(Boolean)
    .join(", ");
}

/** @param {Roster} roster @param {Board} board @param {string | null} unit @returns {UnitCard | null} */
export function unitCard(roster, board, unit) {
  const members = roster.membersOf(board, unit);
  const piece = board.pieces[members[0]];
  const company = roster.companies.get(piece?.company ?? "");
  if (!company) return null;
  const rating = `${capital(company.motivation)} ${capital(company.training)}${company.green ? ", Green" : ""}`;
  const whole = company.id === unit;
  const teams = whole ? [] : standing(piece);
  const own = Object.keys(STATES).filter(
    (state) =>
      !whole &&
      (piece.states?.includes(state) || teams.some(({ states }) => states.includes(state))),
  );
  const traits = [...own, ...companyStates(board, company.id)].map((state) => {
    const [name, text, rule] = STATES[state];
    const count = teams.filter(({ states }) => states.includes(state)).length;
    return {
      name: count && count < teams.length ? `${name}, ${count} of ${teams.length}` : name,
      text,
      rule,
    };
  });
  const icon = () => counterIcon(roster, members[0], piece);
  if (whole) {
    const { lost, run } = board.companies[company.id];
    const figures = Object.entries({
      Platoons: members.length,
      Lost: lost,
      "Periods without rest": run,
    });
    const facts = members.join(", ");
    return {
      icon,
      title: company.title,
      kind: rating,
      facts,
      brief: "One order moves them all",
      traits,
      figures: figures.map(([label, n]) => ({ label, value: String(n) })),
    };
  }
  const { armour, weapon, bombardment, rates = [] } = roster.kindOf(members[0], piece) ?? {};
  const gun = weapon ?? bombardment;
  const figures = Object.entries({
    Move: [...new Set(rates)].join("/"),
    Armour: armour?.join("/"),
    Range: gun && `${(bombardment ?? gun).range}″`,
    Dice: gun?.rate,
    "Anti-tank": gun?.anti_tank,
    Power: gun && `${gun.firepower}+`,
  }).flatMap(([label, value]) => (value ? { label, value: String(value) } : []));
  const brief = ordersOf(piece, board);
  const orders = { name: "Orders", text: `${brief}.`, rule: "16.1" };
  const kind = `${company.name}. ${rating}`;
  return {
    icon,
    title: piece.title,
    kind,
    facts: teamsOf(roster, piece),
    brief,
    figures,
    traits: [orders, ...traits],
  };
}

/** A unit's teams and states, in a line. @param {Roster} roster @param {Board} board @param {string | null} unit */
export function inBrief(roster, board, unit) {
  const card = unitCard(roster, board, unit);
  if (!card) return "";
  const states = card.traits.map(({ name }) => name).filter((name) => name !== "Orders");
  return `${[card.facts, ...states].join(". ")}.`;
}
