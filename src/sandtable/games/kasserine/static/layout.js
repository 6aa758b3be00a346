/** Keeping counters clear of one another. */

import { distance } from "/static/js/board/sketch.js";
import { INCH, clamp, drawn, holds } from "./inches.js";
import { fromLine } from "./map/ink.js";

/** @import { Placing } from "/static/js/board/table.js" */
/** @import { Point } from "/static/js/types" */
/** @import { TableMap } from "./types" */

const LEASH = 6 * INCH; // The farthest that a counter strays from its teams.
const ROOM_FOR = 5; // How many counters of full size fit within that.
const SMALLEST = 0.62;
const TIGHTEST = 0.8; // Of the size that thinning leaves.
const CLEAR = 28; // From a counter's middle to the outside of its halo.

/** Make counters smaller where there are too many to lie near their teams. @param {Placing[]} counters */
export function thin(counters) {
  for (const counter of counters) {
    const crowd = counters.filter(({ at }) => distance(at, counter.at) < LEASH).length;
    counter.scale *= clamp(Math.sqrt(ROOM_FOR / crowd), SMALLEST, 1);
  }
}

/** Put the platoons that are off the table in the margin, in a row by their point of the edge.
 * @param {Placing[]} waiting @param {TableMap} map */
export function lineUp(waiting, { length, width }) {
  const keys = waiting.map(({ at }) => String(at));
  const pitch = 2 * CLEAR * Math.max(...waiting.map(({ scale }) => scale));
  waiting.forEach((placing, i) => {
    const [x, y] = placing.at;
    const half = ((keys.filter((key) => key === keys[i]).length - 1) * pitch) / 2;
    const along = keys.slice(0, i).filter((key) => key === keys[i]).length * pitch - half;
    const out = 3.3 * INCH;
    placing.at =
      x === 0 || x === length * INCH
        ? [x ? x + out : -out, clamp(y, half - width * INCH, -half) + along]
        : [clamp(x, half, length * INCH - half) + along, y ? y - out : out];
  });
}

/** Push overlapping counters apart, keeping each near its teams, on the table and out of the river.
 * Those that wait in the margin slide along it. @param {Placing[]} counters @param {TableMap} map */
export function spread(counters, { length, width, river }) {
  const table = { x: 0, y: -width * INCH, width: length * INCH, height: width * INCH };
  const [course, bank] = [river.line.map(drawn), (river.half_width + 1) * INCH];
  const homes = counters.map(({ at }) => at);
  /** Move a counter if it may go there, and say whether it did. @param {number} n @param {number} axis @param {number} by */
  function push(n, axis, by) {
    const [home, at] = [homes[n], /** @type {Point} */ ([...counters[n].at])];
    at[axis] += by;
    const allowed = holds(table, home)
      ? holds(table, at) &&
        distance(home, at) <= LEASH &&
        fromLine(at, course) >= Math.min(bank, fromLine(home, course))
      : axis === Number(home[0] < 0 || home[0] > table.width);
    if (allowed) counters[n].at = at;
    return allowed;
  }
  for (let pass = 0, moved = true; pass < 24 && moved; pass++) {
    moved = false;
    counters.forEach((a, i) => {
      for (let j = 0; j < i; j++) {
        const b = counters[j];
        const room = CLEAR * (a.scale + b.scale);
        const [dx, dy] = [a.at[0] - b.at[0], a.at[1] - b.at[1]];
        if (Math.max(Math.abs(dx), Math.abs(dy)) >= room - 1) continue;
        for (const axis of Math.abs(dx) > Math.abs(dy) ? [0, 1] : [1, 0]) {
          const gap = axis ? dy : dx;
          const by = ((room - Math.abs(gap)) / 2) * (Math.sign(gap) || 1);
          if (![push(i, axis, by), push(j, axis, -by)].includes(true)) continue;
          moved = true;
          break;
        }
      }
    });
  }
}

/** Shrink the counters that still overlap, having no room to part. @param {Placing[]} counters */
export function squeeze(counters) {
  const shares = counters.map((a) => {
    const fits = counters.map((b) => {
      const gap = Math.max(...[0, 1].map((axis) => Math.abs(a.at[axis] - b.at[axis])));
      return a === b ? 1 : (gap + 1) / (CLEAR * (a.scale + b.scale));
    });
    return Math.max(Math.min(...fits), TIGHTEST);
  });
  counters.forEach((counter, n) => (counter.scale *= shares[n]));
}
