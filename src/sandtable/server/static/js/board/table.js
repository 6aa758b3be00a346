/** The map with its markers and counters. Each game says where its counters lie and how they look. */

import { show, svg } from "../dom.js";
import { Camera } from "./camera.js";
import { distance } from "./sketch.js";

/** @import { Board, Point, Terrain } from "../types" */
/** @import { HexGrid, Size } from "./hexes.js" */

/** One counter on the map. It is drawn again only when its `look` changes.
 * @typedef {{id: string, at: Point, scale: number, look: string, draw: () => SVGElement}} Placing */

const HALF = 24; // Of a counter.

export class Table {
  /** @type {Map<string, Placing & {element: SVGGElement}>} */
  #counters = new Map();
  /** From the lowest layer to the highest. */
  wash = svg("g", { class: "marks" });
  markers = svg("g", { class: "markers" });
  trails = svg("g", { class: "marks" });
  low = svg("g", { class: "marks" });
  pieces = svg("g");
  badges = svg("g", { class: "marks" });
  high = svg("g", { class: "marks" });
  effects = svg("g", { class: "marks" });

  /** @param {SVGSVGElement} element @param {Terrain} drawn */
  constructor(element, { under, over, bounds, home }) {
    // The terrain is slow to paint, so it lies on a sheet of its own that counters never dirty.
    const terrain = svg("svg", { class: "terrain", "aria-hidden": "true" }, under, over);
    element.before(terrain);
    const { wash, markers, trails, low, pieces, badges, high, effects } = this;
    show(element, wash, markers, trails, low, pieces, badges, high, effects);
    this.camera = new Camera(element, terrain, bounds, home);
  }

  /** The point of the map that the server means by a name. @param {string} _name @returns {Point} */
  locate(_name) {
    throw new Error("A game's table must say where things are.");
  }

  /** @param {Board} _board */
  draw(_board) {
    throw new Error("A game's table must draw its board.");
  }

  /** Leave just these counters on the map, each above those before it. @param {Placing[]} placings */
  lay(placings) {
    const wanted = new Set(placings.map(({ id }) => id));
    for (const [id, { element }] of this.#counters) {
      if (wanted.has(id)) continue;
      element.remove();
      this.#counters.delete(id);
    }
    /** @type {Element | null} */
    let below = null;
    for (const placing of placings) {
      const { id, at, scale, look } = placing;
      const known = this.#counters.get(id);
      const element = known?.element ?? svg("g", { class: "piece", "data-piece": id });
      if (look !== known?.look) show(element, placing.draw());
      const transform = `translate(${at.join(" ")}) scale(${scale})`;
      if (transform !== element.getAttribute("transform"))
        element.setAttribute("transform", transform);
      if (!known || (below && follows(below, element))) {
        if (below) below.after(element);
        else this.pieces.prepend(element);
      }
      below = element;
      this.#counters.set(id, { ...placing, element });
    }
  }

  /** A piece's counter, if it is on the map. @param {string | null | undefined} id */
  counter(id) {
    return this.#counters.get(id ?? "");
  }

  /** Every counter that covers a point. @param {Point} point */
  countersAt(point) {
    return [...this.#counters.values()].filter(({ at, scale }) =>
      at.every((value, axis) => Math.abs(value - point[axis]) <= HALF * scale),
    );
  }

  /** The piece under a point, and the nearer one where a stack overlaps. @param {Point} point */
  pieceAt(point) {
    const under = this.countersAt(point);
    return under.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0]?.id ?? null;
  }

  /** Give a class to these pieces and to no others. @param {string} name @param {(string | null | undefined)[]} ids */
  mark(name, ids) {
    for (const [id, { element }] of this.#counters)
      element.classList.toggle(name, ids.includes(id));
  }

  /** Put a piece on top of its stack. @param {string | null | undefined} id */
  raise(id) {
    const element = this.counter(id)?.element;
    if (element?.nextSibling) this.pieces.append(element);
  }
}

/** @param {Element} element @param {Element} other */
export function follows(element, other) {
  return Boolean(other.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
}

export class HexTable extends Table {
  /** @param {SVGSVGElement} element @param {Terrain} drawn @param {HexGrid} grid @param {Size} size */
  constructor(element, drawn, grid, size) {
    super(element, drawn);
    this.grid = grid;
    this.size = size;
  }

  /** @param {string} hex */
  locate(hex) {
    return this.grid.centre(hex);
  }

  /** Whether something lies in the middle of a hex, besides a counter. @param {string} _hex */
  isMarked(_hex) {
    return false;
  }
}
