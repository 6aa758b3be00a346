/** The tool that paints hexes. */

import { svg } from "../dom.js";
import { sampled } from "./hex-map.js";

/** @import { Child } from "../dom.js" */
/** @import { Point } from "../types" */
/** @import { Desk } from "./desk.js" */
/** @import { HexMap } from "./hex-map.js" */
/** @import { Choices, Data, Tool } from "./types" */

const FILL = -1;
/** @type {Choices} */
const BRUSHES = [[0, "1 hex"], [1, "7 hexes"], [2, "19"], [FILL, "Fill"]]; // prettier-ignore

/**
 * @param {Desk} desk @param {HexMap} map
 * @param {{name: string, icon: string, first: string, swatches: (data: Data) => Choices,
 *   colour: (value: string) => string, reader: (data: Data) => (hex: string) => string,
 *   paint: (data: Data, hexes: string[], value: string) => void, marks?: (data: Data) => Child[]}} paints
 */
export function brush(desk, map, { name, icon, first, swatches, colour, reader, paint, marks }) {
  let [value, radius] = [first, 0];
  /** @param {Point} at */
  function under(at) {
    const [size, hex] = [map.size(desk.data), map.spot(desk.data, at)];
    const hexes = new Set(hex ? [hex] : []);
    for (let ring = 0; ring < radius; ring++)
      for (const each of [...hexes]) for (const next of map.around(size, each)) hexes.add(next);
    return hexes;
  }
  let shown = { of: null, marks: /** @type {Child[]} */ ([]) };
  /** They are drawn once for each change, not for each move of the mouse. */
  function kept() {
    if (shown.of !== desk.data) shown = { of: desk.data, marks: marks?.(desk.data) ?? [] };
    return shown.marks.map((each) => (each instanceof Node ? each.cloneNode() : each));
  }
  /** @param {Point} at */
  function patch(at) {
    const [size, read, hexes] = [map.size(desk.data), reader(desk.data), under(at)];
    for (const hex of hexes)
      for (const next of map.around(size, hex)) if (read(next) === read(hex)) hexes.add(next);
    return hexes;
  }
  /** @type {Tool} */
  const tool = {
    ground: true,
    tap: (at) => tool.grab?.(at)?.end(at),
    name,
    icon,
    hint: () => (radius === FILL ? "Click a patch to fill it." : "Drag to paint."),
    options: (controls) => [
      controls.segments(
        name,
        swatches(desk.data),
        value,
        desk.setting((to) => (value = to)),
      ),
      controls.segments(
        "Brush",
        BRUSHES,
        radius,
        desk.setting((to) => (radius = to)),
      ),
    ],
    grab(from) {
      const hexes = radius === FILL ? patch(from) : under(from);
      let last = from;
      return desk.drag(`Paint ${name.toLowerCase()}`, (data, to) => {
        if (radius !== FILL) {
          const crossed = new Set(sampled(last, to).flatMap((at) => map.spot(data, at) ?? []));
          for (const hex of crossed)
            for (const each of under(map.grid.centre(hex))) hexes.add(each);
        }
        last = to;
        paint(data, [...hexes], value);
        return svg("path", { class: "wet", fill: colour(value), d: map.grid.areaOf([...hexes]) });
      });
    },
    marks: (at) => [...kept(), at && map.outline(desk.data, [...under(at)], "aim")],
  };
  return tool;
}
