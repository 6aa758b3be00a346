/** The tools that draw lines through hexes and along their sides. */

import { pathOf } from "../board/hexes.js";
import { between, distance } from "../board/sketch.js";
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

/** @type {Choices} */
const MODES = [["draw", "Draw"], ["erase", "Erase"]]; // prettier-ignore
const NEAR_SIDE = 15; // From its middle, for a drag to take it.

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
