/** The tools that paint hexes, and draw through them and along their sides. */

import { distance } from "../board/camera.js";
import { pathOf } from "../board/hexes.js";
import { between } from "../board/sketch.js";
import { svg } from "../dom.js";
import { sampled } from "./hex-map.js";
import { ICONS } from "./icons.js";

/** @import { Child } from "../dom.js" */
/** @import { Point } from "../types" */
/** @import { Controls } from "./controls.js" */
/** @import { Desk } from "./desk.js" */
/** @import { HexMap } from "./hex-map.js" */
/** @import { Choices, Data, Tool } from "./types" */
/** @typedef {[hex: string, side: string]} Hexside */

const FILL = -1;
/** @type {Choices} */
const BRUSHES = [[0, "1 hex"], [1, "7 hexes"], [2, "19"], [FILL, "Fill"]]; // prettier-ignore
/** @type {Choices} */
const MODES = [["draw", "Draw"], ["erase", "Erase"]]; // prettier-ignore
const NEAR_SIDE = 15; // From its middle, for a drag to take it.

/** A tap is a drag that goes nowhere. @param {Omit<Tool, "tap">} tool @returns {Tool} */
const tapped = (tool) => ({ ...tool, ground: true, tap: (at) => tool.grab?.(at)?.end(at) });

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
  return tapped({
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
  });
}

/**
 * Roads and the like, which are chains of hexes.
 * @param {Desk} desk @param {HexMap} map
 * @param {{kinds: Choices, read: (data: Data, kind: any) => string[][], write: (data: Data, kind: any, chains: string[][]) => void}} ways
 * @returns {Tool}
 */
export function chains(desk, map, { kinds, read, write }) {
  let [kind, mode] = [kinds[0][0], "draw"];
  /** @type {string | null} Where the last tap left off. */
  let end = null;
  /** @param {string[]} hexes @param {string} className */
  const drawn = (hexes, className) =>
    svg("path", { class: className, d: pathOf([hexes[0], ...hexes].map(map.grid.centre)) });

  /** @param {Data} data @param {string[]} hexes */
  function lay(data, hexes) {
    const all = read(data, kind);
    if (mode === "erase")
      write(
        data,
        kind,
        map.cut(all, (hex) => hexes.includes(hex)),
      );
    else if (hexes.length > 1) write(data, kind, joined(all, hexes));
    return hexes.length > 0 && drawn(hexes, `wet-line ${mode}`);
  }
  /** @param {string | null} first */
  function trail(first) {
    let hexes = first ? [first] : [];
    return desk.drag(mode === "erase" ? "Erase a way" : "Draw a way", (data, to) => {
      const hex = map.spot(data, to);
      for (const next of hex ? map.line(map.size(data), hexes.at(-1) ?? hex, hex) : []) {
        // Going back takes the line back, and a corner that was only clipped is left out.
        const near = [next, ...map.around(map.size(data), next)];
        if (mode === "draw" && next !== hexes.at(-1) && near.includes(hexes.at(-2) ?? ""))
          hexes = hexes.slice(0, -1);
        if (next !== hexes.at(-1)) hexes.push(next);
      }
      return lay(data, hexes);
    });
  }
  return {
    name: "Road",
    icon: ICONS.road,
    ground: true,
    hint() {
      if (mode === "erase") return "Drag over the hexes to clear.";
      return end
        ? "Click the next bend. Click the last one again to end."
        : "Drag from hex to hex, or click each bend.";
    },
    options: (controls) => [
      kinds.length > 1 &&
        controls.segments(
          "Kind of way",
          kinds,
          kind,
          desk.setting((to) => ([kind, end] = [to, null])),
        ),
      controls.segments(
        "Mode",
        MODES,
        mode,
        desk.setting((to) => ([mode, end] = [to, null])),
      ),
    ],
    tap(at) {
      const hex = map.spot(desk.data, at);
      if (hex && (mode === "erase" || (end && end !== hex))) trail(end).end(at);
      end = mode === "draw" && hex !== end ? hex : null;
      desk.send("look");
    },
    grab(from) {
      end = null;
      return trail(map.spot(desk.data, from));
    },
    marks(at) {
      const hex = at && map.spot(desk.data, at);
      const next = end && map.has(desk.data, end) && map.line(map.size(desk.data), end, hex ?? end);
      return [next && drawn(next, "wet-line planned"), hex && map.outline(desk.data, [hex], "aim")];
    },
    finish() {
      const had = end !== null;
      end = null;
      return had;
    },
  };
}

/** Some chains with another, which carries on from any that ends where it does. @param {string[][]} all @param {string[]} hexes */
function joined(all, hexes) {
  const links = new Set(
    all.flatMap((chain) => chain.flatMap((hex, i) => [hex + chain[i - 1], hex + chain[i + 1]])),
  );
  if (hexes.slice(1).every((hex, i) => links.has(hex + hexes[i]))) return all;
  for (const [i, chain] of all.entries()) {
    for (const added of [hexes, hexes.toReversed()]) {
      if (chain.at(-1) === added[0]) return all.with(i, [...chain, ...added.slice(1)]);
      if (chain[0] === added.at(-1)) return all.with(i, [...added, ...chain.slice(1)]);
    }
  }
  return [...all, hexes];
}

/**
 * Cliffs, rivers and the like, which follow hexsides.
 * @param {Desk} desk @param {HexMap} map
 * @param {{name: string, icon: string, hint: string, colour: string, options?: (controls: Controls) => Child[],
 *   write: (data: Data, sides: Hexside[], on: boolean) => void}} edges
 */
export function hexsides(desk, map, { name, icon, hint, colour, options, write }) {
  let mode = "draw";
  /** @param {Hexside} hexside */
  const middle = (hexside) => between(...map.grid.edge(...hexside), 0.5);
  /** @param {Point} at @returns {Hexside | undefined} */
  function nearest(at) {
    const hex = map.spot(desk.data, at);
    /** @type {Hexside[]} */
    const sides = hex ? map.grid.sides.map((side) => [hex, side]) : [];
    return sides.sort((a, b) => distance(middle(a), at) - distance(middle(b), at))[0];
  }
  /** @param {Hexside[]} sides */
  const lines = (sides) => sides.map((each) => pathOf(map.grid.edge(...each))).join("");
  /** @param {Point} from @param {Hexside[]} sides */
  function stroke(from, sides) {
    let last = from;
    return desk.drag(
      `${mode === "draw" ? "Draw" : "Erase"} a ${name.toLowerCase()}`,
      (data, to) => {
        for (const at of sampled(last, to)) {
          const side = nearest(at);
          const known = side && sides.some((each) => distance(middle(each), middle(side)) < 1);
          if (side && !known && distance(middle(side), at) < NEAR_SIDE) sides.push(side);
        }
        last = to;
        write(data, sides, mode === "draw");
        return svg("path", { class: `wet-line side ${mode}`, color: colour, d: lines(sides) });
      },
    );
  }
  /** @type {Tool} */
  const tool = {
    name,
    icon,
    ground: true,
    hint: () => (mode === "draw" ? hint : "Click or drag along the hexsides to clear."),
    options: (controls) => [
      ...(options?.(controls) ?? []),
      controls.segments(
        "Mode",
        MODES,
        mode,
        desk.setting((to) => (mode = to)),
      ),
    ],
    snap(at) {
      const side = nearest(at);
      return side ? between(middle(side), map.grid.centre(side[0]), 0.35) : null;
    },
    tap(at) {
      const side = nearest(at);
      if (side) stroke(at, [side]).end(at);
    },
    grab: (from) => stroke(from, []),
    marks(at) {
      const side = at && nearest(at);
      return side && svg("path", { class: "wet-line side planned", d: lines([side]) });
    },
  };
  return tool;
}
