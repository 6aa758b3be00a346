/** Showing events on the table, quickly enough that several quiet turns do not drag. */

import { distance } from "/static/js/board/sketch.js";
import { svg, symbol } from "/static/js/dom.js";
import { INCH, drawn, headingOf } from "./inches.js";
import { pointOf, standing } from "./roster.js";

/** @import { Point, Step } from "/static/js/types" */
/** @import { KasserineTable } from "./table.js" */
/** @import { Board, GameEvent, Scenery } from "./types" */

/** @type {Record<string, number>} Milliseconds, when there is time for them. */
const DWELL = {
  heading: 0,
  player_turn: 0,
  test: 0,
  sight: 0,
  order: 0,
  transport: 0,
  off: 0,
  mines: 0,
  turn: 350,
  move: 170,
  fire: 800,
  strike: 900,
  template: 1000,
  smoke: 600,
  flak: 700,
  mine: 700,
  destroyed: 350,
  bailed: 300,
  pinned: 250,
  broken: 700,
  objective: 900,
  due: 300,
  declare: 400,
};
/** @type {Record<string, string>} */
const PHASES = {
  turn: "Air",
  move: "Movement",
  fire: "Shooting",
  template: "Shooting",
  strike: "Assault",
};
const OTHERS = 300;
const LONGEST = 6000; // For all the events that are waiting to be shown.
const SLIDE = 520;

/** How long to dwell on each kind of event in some steps. @param {Step[]} steps @returns {Record<string, [number, number]>} */
export function paceOf(steps) {
  const kinds = steps.flatMap(({ events }) => events.map(({ kind }) => kind));
  const total = kinds.reduce((sum, kind) => sum + (DWELL[kind] ?? OTHERS), 0);
  const share = Math.min(1, LONGEST / total);
  return Object.fromEntries(
    [...Object.keys(DWELL), ...new Set(kinds)].map((kind) => {
      const dwell = (DWELL[kind] ?? OTHERS) * share;
      return [kind, [dwell, dwell]];
    }),
  );
}

/** Bring a copy of the board up to an event. @param {Scenery} scenery @param {GameEvent} event @param {Board} board */
export function foresee({ timetable }, { kind, piece: id = "", team = "", paths = {} }, board) {
  const piece = board.pieces[id];
  const teams = piece?.teams ?? {};
  board.phase = PHASES[kind] ?? board.phase;
  if (kind === "turn") {
    const { turn, day, time, night, wet } =
      timetable.find((each) => each.turn > board.turn) ?? board;
    Object.assign(board, { turn, day, time, night, wet, smoke: [] });
  } else if (kind === "destroyed") delete teams[team];
  else if (kind === "bailed") teams[team]?.states?.push("bailed");
  else if (kind === "pinned") piece?.states?.push("pinned");
  for (const [name, path] of Object.entries(paths)) {
    const [from, to] = [path[Math.max(0, path.length - 4)], path[path.length - 1]];
    if (!piece?.teams) continue;
    piece.place = "table";
    teams[name] = { place: "table", at: to, facing: headingOf(from, to), states: [] };
  }
}

/** The points at which an event happens. @param {GameEvent} event @param {Board} board @returns {Point[]} */
export function sceneOf({ piece = "", target = "", at, paths = {} }, board) {
  const actor = board.pieces[piece];
  const points = [
    actor?.place === "off" ? undefined : pointOf(actor),
    pointOf(board.pieces[target]),
    at,
  ];
  return [...points, ...Object.values(paths).flat()].flatMap((point) =>
    point ? [drawn(point)] : [],
  );
}

/** @param {KasserineTable} table @param {SVGElement} element @param {Keyframe[]} frames @param {number} duration */
function flash(table, element, frames, duration) {
  table.flashes.append(element);
  element.animate(frames, { duration, easing: "ease-out" }).onfinish = () => element.remove();
}

/** @param {KasserineTable} table @param {string} id @param {Record<string, Point[]>} paths @param {number} duration */
function slide(table, id, paths, duration) {
  const counter = table.counter(id);
  const options = { duration, easing: "ease-in-out" };
  if (!counter) return;
  if (table.showsTeams(id)) {
    table.halos
      .querySelector(`[data-halo="${id}"]`)
      ?.animate([{ opacity: 0 }, { opacity: 0 }, {}], options);
    for (const [team, path] of Object.entries(paths)) {
      const frames = path.map(drawn).map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
      counter.element.querySelector(`[data-team="${team}"]`)?.animate(frames, options);
    }
    return;
  }
  const path = (Object.values(paths)[0] ?? []).map(drawn);
  const frames = path.map((point) => {
    const [x, y] = [0, 1].map((n) => counter.at[n] + point[n] - path[path.length - 1][n]);
    return { transform: `translate(${x}px, ${y}px) scale(${counter.scale})` };
  });
  counter.element.animate(frames, options);
}

/** Start an event's motion, which may run on beneath the next. @param {KasserineTable} table @param {GameEvent} event @param {number} speed */
export function enact(table, { kind, piece = "", target = "", paths, teams, at, flight }, speed) {
  const pieces = table.board?.pieces ?? {};
  const fade = [{ opacity: 1 }, { opacity: 1 }, { opacity: 0 }];
  const duration = (SLIDE * 1.6) / speed;
  if (paths) slide(table, piece, paths, SLIDE / speed);
  const prey = standing(pieces[target]).map((team) => drawn(team.at));
  if (teams && prey.length) {
    const shots = standing(pieces[piece]).filter(({ id }) => teams.includes(id));
    const d = shots
      .map((team) => drawn(team.at))
      .map(
        (from) =>
          `M${from}L${prey.reduce((a, b) => (distance(b, from) < distance(a, from) ? b : a))}`,
      );
    const frames = [{ strokeDashoffset: 0 }, { strokeDashoffset: -240, opacity: 0.6 }];
    flash(table, svg("path", { class: "tracer", d: d.join("") }), frames, duration);
  }
  if (!at) return;
  const [x, y] = drawn(at);
  const size = Math.max(2.2 * INCH, 26 / table.camera.scale);
  if (kind === "destroyed" || kind === "bailed") {
    const burst = svg("circle", { class: "blast", cx: x, cy: y, r: size / 2 });
    flash(
      table,
      svg("g", {}, burst, kind === "destroyed" && symbol("marker-wreck", x, y, size)),
      fade,
      duration * 2,
    );
    return;
  }
  const half = (table.scenery.figures.template + 0.5) * INCH;
  const square = { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
  flash(table, svg("rect", { class: "template falling", ...square }), fade, duration * 1.5);
  if (flight) {
    const frames = [-1, 1].map((way) => ({ translate: `${way * size * 6}px 0` }));
    flash(
      table,
      symbol("unit-aircraft", x, y - size, size * 2.4, size * 1.2),
      frames,
      duration * 1.5,
    );
  }
}
