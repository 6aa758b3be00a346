/** The tool that draws a line or an outline on the table. */

import { pathOf } from "/static/js/board/hexes.js";
import { distance } from "/static/js/board/sketch.js";
import { svg } from "/static/js/dom.js";
import { INCH, drawn, inInches } from "../inches.js";
import { fromSegment } from "../map/ink.js";
import { spot } from "./table.js";

/** @import { Desk } from "/static/js/editor/desk.js" */
/** @import { Choices, Data, Path, Tool } from "/static/js/editor/types" */
/** @import { Point } from "/static/js/types" */

const MOST_POINTS = 100;

/** A freehand line with only the points that give it its shape (Douglas and Peucker).
 * @param {Point[]} points @param {number} slack In inches. @returns {Point[]} */
function simplified(points, slack) {
  if (points.length < 3) return points;
  const [first, last] = [points[0], points[points.length - 1]];
  const strays = points.map((each) =>
    distance(first, last) ? fromSegment(each, first, last) : distance(each, first),
  );
  const far = strays.indexOf(Math.max(...strays));
  if (strays[far] <= slack) return [first, last];
  return [
    ...simplified(points.slice(0, far + 1), slack).slice(0, -1),
    ...simplified(points.slice(far), slack),
  ];
}

/**
 * A shape is drawn freehand, or by a tap at each corner.
 * @param {Desk} desk
 * @param {{name: string, icon: string, closed: boolean, kinds: (data: Data) => Choices, make: (data: Data, kind: any, points: Point[]) => Path}} pen
 * @returns {Tool}
 */
export function pen(desk, { name, icon, closed, kinds, make }) {
  let [[kind]] = kinds(desk.data);
  /** @type {Point[]} */
  let points = [];
  function commit() {
    const made = points.filter((each, i) => `${each}` !== `${points[(i || points.length) - 1]}`);
    points = [];
    if (made.length < (closed ? 3 : 2)) return desk.send("look");
    desk.reveal(desk.edit(`Draw: ${kind}`, (data) => make(data, kind, made)));
  }
  /** @param {Point} at */
  function tap(at) {
    const point = spot(desk.data, at);
    const ends = [points.at(-1), closed && points.length > 2 && points[0]];
    const reach = Math.max(0.5, 6 / desk.scale / INCH);
    if (ends.some((end) => end && distance(end, point) < reach)) return commit();
    points.push(point);
    if (points.length === MOST_POINTS) commit();
    else desk.send("look");
  }
  return {
    name,
    icon,
    ground: true,
    hint: () =>
      points.length
        ? "Click the next point. Click the last one again to end."
        : "Draw it freehand, or click each point.",
    options: (controls) => [
      controls.segments(
        name,
        kinds(desk.data),
        kind,
        desk.setting((to) => (kind = to)),
      ),
      points.length > 0 && controls.button("Finish", commit),
    ],
    tap,
    back: () => Boolean(points.pop()),
    leave: commit,
    grab(from) {
      // A click that slips must not lose the points before it.
      if (points.length) return { move() {}, end: (to) => to && tap(to) };
      /** @type {Point[]} */
      const stroke = [inInches(from)];
      return {
        move(to) {
          stroke.push(inInches(to));
          points = stroke.map((each) => spot(desk.data, drawn(each)));
        },
        end(to) {
          let kept = to ? simplified(stroke, 0.6) : [];
          for (let slack = 1; kept.length > MOST_POINTS; slack++) kept = simplified(stroke, slack);
          // A loop that overshoots its start would cross itself.
          while (closed && kept.length > 3 && distance(kept[0], kept[kept.length - 1]) < 3)
            kept.pop();
          points = kept.map((each) => spot(desk.data, drawn(each)));
          commit();
        },
      };
    },
    marks(at) {
      const line = [...points, ...(at ? [spot(desk.data, at)] : [])].map(drawn);
      return (
        line.length > 0 &&
        svg("path", { class: "wet-line planned", d: pathOf([line[0], ...line], closed) })
      );
    },
    finish() {
      const had = points.length > 0;
      points = [];
      return had;
    },
  };
}
