/** The action that a pick amounts to, with a place, an enemy or a change of manner. */

import { distance } from "/static/js/board/sketch.js";
import { clamp, middleOf, onTable } from "./inches.js";
import { pointOf, standing } from "./roster.js";

/** @import { Point } from "/static/js/types" */
/** @import { Intent } from "./intent.js" */
/** @import { Aiming, Proposal } from "./types" */

/** @type {Record<string, string>} */
const LABELS = {
  mines: "Lay the mines",
  demolition: "Post the team",
  deploy: "Place",
  move: "Give the order",
  extra: "Press on",
  consolidate: "Advance",
};

/** The action for a point of the table. @param {Intent} intent @param {Point} at @param {string} [held] The platoon that is dragged there.
 * @returns {Proposal | null} */
export function toGround(intent, at, held) {
  const { stage } = intent.view;
  const { ground, switches = [], entries = [] } = intent.menu;
  if (!ground) return null;
  const label = LABELS[stage];
  if (intent.entering) {
    const points = entries.map(
      ([x, low, high]) => /** @type {Point} */ ([x, clamp(at[1], low, high)]),
    );
    const [entry] = points.sort((a, b) => distance(a, at) - distance(b, at));
    return entry
      ? { text: `${intent.unit} enter ${entry}`, label: "Arrive here", at: entry }
      : null;
  }
  if (intent.team) {
    const text = `${intent.team} ${stage === "deploy" ? "place" : "to"} ${at} ${intent.manner.face}`;
    return { text: text.trim(), label, at };
  }
  const start = ground.replace("{}", String(anchor(intent, at, held)));
  if (stage === "mines" || stage === "demolition")
    return { text: stage === "mines" ? `${start} ${intent.axis}` : start, label, at };
  return { text: intent.manner.after(start, switches), label, at };
}

/** The actions that send the unit to an objective. A company gathers there, and closes up on the ring.
 * @param {Intent} intent @param {string} name @param {Point} at */
export function toGoal(intent, name, at) {
  const { ground = "", switches = [], posts = {} } = intent.menu;
  const others = switches.filter((each) => each !== "gather");
  const start = ground.replace("{}", others.length < switches.length ? `${at} gather` : `${at}`);
  return [start, ...(posts[name] ?? [])].map((move) => intent.manner.after(move, others));
}

/** An order names a minefield's corner, and the destination of a company's first platoon.
 * @param {Intent} intent @param {Point} at @param {string} [held] */
function anchor(intent, at, held) {
  const { map, figures } = intent.roster.scenery;
  const { board, stage } = intent.view;
  if (stage === "mines") {
    const half = (figures.mine_sections * figures.mine_section_size) / 2;
    return onTable(map, intent.axis === "x" ? [at[0] - half, at[1]] : [at[0], at[1] - half]);
  }
  const pieces = intent.members
    .map((id) => board.pieces[id])
    .filter(({ place }) => place !== "off");
  const gathers =
    intent.manner.switches.has("gather") || pieces.some(({ place }) => place === "due");
  const points = pieces.flatMap((piece) => [pointOf(piece) ?? at]);
  if (pieces.length < 2 || gathers) return at;
  const from = pointOf(board.pieces[held ?? ""]) ?? middleOf(points);
  return onTable(
    map,
    [0, 1].map((n) => at[n] + points[0][n] - from[n]),
  );
}

/** The action for an enemy platoon. @param {Intent} intent @param {string} target @param {Aiming} aiming
 * @returns {Proposal | null} */
export function toEnemy(intent, target, { mode, team, picks = {}, unfolded } = {}) {
  const { aims = [], targets = {}, switches = [] } = intent.menu;
  const piece = intent.view.board.pieces[target];
  const named = [mode, targets[target]?.mode].flatMap((name) =>
    aims.filter((aim) => aim.mode === name),
  );
  const aim = named[0] ?? aims[0];
  if (!aim || piece.side === intent.view.to_act || !standing(piece).length) return null;
  const needed = intent.view.stage === "air_attack" ? standing(piece)[0].id : target;
  const start = aim.text.replace(
    "{}",
    aim.teams ? (team ?? targets[target]?.team ?? needed) : target,
  );
  const own = switches.filter((name) => name !== "gather" && name !== "night");
  const words = [start, ...Object.values(picks)].filter(Boolean).join(" ");
  const text = aim.mode === "Assault" ? intent.manner.after(start, own) : words;
  return { text, label: `${aim.mode}: ${target}`, target, team, picks, unfolded, mode: aim.mode };
}

/** The actions that give the standing orders again in a changed manner. @param {Intent} intent @param {string} changed */
export function restated(intent, changed) {
  const { board, stage } = intent.view;
  const switches = intent.menu.switches?.filter((name) => name !== "gather") ?? [];
  if (changed === "gather" || !["deploy", "move"].includes(stage)) return [];
  if (intent.team) {
    const team = board.pieces[intent.unit ?? ""].teams?.[intent.team];
    const at = /** @type {Point} */ (team?.to?.slice(0, 2) ?? team?.at);
    return changed === "facing" ? [toGround(intent, at)?.text ?? ""] : [];
  }
  return intent.members.flatMap((id) => {
    const piece = board.pieces[id];
    const [verb, object] = piece.order?.split(" ") ?? [];
    if (piece.place === "off") return [];
    if (stage === "deploy") return intent.manner.after(`${id} place ${pointOf(piece)}`, switches);
    if (verb === "move" || verb === "assault")
      return intent.manner.after(`${id} ${verb} ${object}`, switches);
    const inPlace = ["facing", "recall", "rear", "keep"].includes(changed);
    return inPlace && verb === "hold" ? intent.manner.after(`${id} hold`, switches) : [];
  });
}
