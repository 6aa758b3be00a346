/** A hint on the map: a ring on whoever acts, a broken ring on where or at whom, and arrows between. */

import { distance } from "../board/sketch.js";
import { arrow } from "../board/marks.js";
import { svg } from "../dom.js";

/** @import { Table } from "../board/table.js" */
/** @import { Phrase, Point } from "../types" */

const RING = 33;
const SMALLEST = 0.7; // Pixels to a unit of the marks, however far out the map is zoomed.

/** Return the marks, and the points that each step touches.
 * @param {Table} table @param {Phrase[]} steps @param {Phrase | null} then */
export function marksOf(table, steps, then) {
  const size = Math.max(1, SMALLEST / table.camera.scale);
  const marks = svg("g", { transform: `scale(${size})` });
  /** @type {Map<string, Point>} Where an earlier step leaves a piece. */
  const moved = new Map();
  /** @type {Point[]} */
  const ringed = [];

  /** A stack needs only one. @param {Point} at @param {string} kind */
  function ring(at, kind) {
    if (ringed.some((other) => distance(at, other) < (RING * size) / 2)) return;
    ringed.push(at);
    const circle = { cx: at[0] / size, cy: at[1] / size, r: RING };
    for (const part of ["casing", ""])
      marks.append(svg("circle", { class: `${part} ${kind}`, ...circle }));
  }

  /** @param {Point[]} line @param {string} kind @param {number} short */
  function dart(line, kind, short) {
    const small = line.map(([x, y]) => /** @type {Point} */ ([x / size, y / size]));
    if (distance(small[0], small[small.length - 1]) > RING + short)
      marks.append(arrow(small, kind, short, 20));
  }

  const spots = [...steps, ...(then ? [then] : [])].map((phrase) => {
    const { pieces, path, target } = phrase;
    const kind = phrase === then ? "unsure" : "";
    const starts = pieces.map((id) => moved.get(id) ?? table.counter(id)?.at).filter((at) => !!at);
    const route = path.map((name) => table.locate(name));
    const [end, enemy] = [route.at(-1), table.counter(target)?.at];
    for (const at of starts) ring(at, "");
    if (end) {
      ring(end, "place");
      for (const at of starts)
        dart(route.length > 1 ? [at, ...route.slice(1)] : [at, end], kind, 0);
      for (const id of pieces) moved.set(id, end);
    }
    if (enemy) {
      ring(enemy, "place");
      for (const at of end ? [end] : starts) dart([at, enemy], kind, 20);
    }
    return [...starts, ...route, ...(enemy ? [enemy] : [])];
  });
  return { marks, spots };
}
