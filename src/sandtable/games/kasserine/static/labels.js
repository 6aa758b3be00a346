/** The names of objectives and of spread-out platoons, each set where it hides the least. In pixels. */

import { pill, towards } from "/static/js/board/marks.js";
import { step } from "/static/js/board/sketch.js";
import { svg } from "/static/js/dom.js";
import { INCH } from "./inches.js";
import { shortName } from "./pieces.js";
import { standing } from "./roster.js";

/** @import { Point } from "/static/js/types" */
/** @import { KasserineTable } from "./table.js" */
/** @import { Board } from "./types" */
/** @typedef {{at: Point, half: number[]}} Box Its middle, and half its width and height. */

export const TAG = [21, 9];
const LEADER = 4; // Between a tag and its team.
const BEARINGS = [2, 6, 1, 3, 5, 7, 0, 4].map((eighths) => (eighths * Math.PI) / 4);
const STRAYS = [0, 16, 32, 48]; // How far from its ring an objective's name may go.

/** Take the first of the places that cover the fewest boxes.
 * @template {Box} B @param {B[]} places @param {Box[]} taken */
function claim(places, taken) {
  let [best, least] = [places[0], Infinity];
  for (const place of places) {
    const covered = taken.filter(({ at, half }) =>
      [0, 1].every((n) => Math.abs(at[n] - place.at[n]) < half[n] + place.half[n] - 1),
    ).length;
    if (covered < least) [best, least] = [place, covered];
    if (!least) break;
  }
  // A label over a label is worse than one over a team.
  taken.push(best, best, best);
  return best;
}

/** @param {Point} from @param {Point} to @param {string} className */
const leader = (from, to, className) =>
  svg("path", { class: `leader ${className}`, d: `M${from}L${to}` });

/** @param {KasserineTable} table @param {Board} board @param {Box[]} taken */
function nameObjectives(table, board, taken) {
  const { objectives, objective_distance } = table.scenery.map;
  const radius = objective_distance * INCH * table.camera.scale;
  return Object.entries(objectives).flatMap(([name, point]) => {
    const [centre, half] = [table.pixel(point), [name.length * 4.6, 9]];
    const places = STRAYS.flatMap((stray) =>
      BEARINGS.map((angle) => {
        const clear = half[1] + (half[0] - half[1]) * Math.abs(Math.cos(angle));
        return { at: step(centre, angle, radius + stray + clear), half, clear };
      }),
    );
    const { at, clear } = claim(places, taken);
    const holder = board.objectives[name];
    return [
      leader(towards(centre, at, radius), towards(at, centre, clear), holder),
      svg("text", { class: `goal-name ${holder}`, x: at[0], y: at[1] + 5 }, name),
    ];
  });
}

/** @param {KasserineTable} table @param {Board} board @param {string[]} ids The platoons that are shown as teams.
 * @param {{at: Point, scale: number}[]} counters The others. */
export function drawLabels(table, board, ids, counters) {
  const { scale } = table.camera;
  const base = 0.7 * INCH * scale;
  const teams = ids.map((id) => standing(board.pieces[id]).map(({ at }) => table.pixel(at)));
  const taken = [
    ...teams.flat().map((at) => ({ at, half: [base, base] })),
    ...counters.map((each) => ({
      at: table.inPixels(each.at),
      half: Array(2).fill(28 * each.scale * scale),
    })),
  ];
  const [across, up] = TAG.map((half) => half + base + LEADER);
  const sides = [
    [0, -up],
    [0, up],
    [-across, 0],
    [across, 0],
  ];
  /** @type {Map<string, Point>} */
  const middles = new Map();
  const tags = ids.map((id, i) => {
    const { side, states } = board.pieces[id];
    const highest = teams[i].toSorted((a, b) => a[1] - b[1]);
    const places = sides.flatMap(([dx, dy]) =>
      highest.map((team) => {
        const at = /** @type {Point} */ ([team[0] + dx, team[1] + dy]);
        return { at, half: TAG, team };
      }),
    );
    const { at, team } = claim(places, taken);
    middles.set(id, at);
    const [mark, look] = states?.includes("pinned") ? [" !", "loss"] : ["", `tag ${side}`];
    return { line: leader(team, at, side ?? ""), tag: pill(at, shortName(id) + mark, look) };
  });
  return {
    under: [...tags.map(({ line }) => line), ...nameObjectives(table, board, taken)],
    over: tags.map(({ tag }) => tag),
    middles,
  };
}
