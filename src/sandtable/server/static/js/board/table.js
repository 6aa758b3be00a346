/** The map with its markers and counters. */

import { renew, show, svg, symbol } from "../dom.js";
import { Camera, distance } from "./camera.js";
import { drawCounter } from "./counter.js";
import { centre } from "./hexes.js";

/** @import { Board, Card, GameModule, Point, Scenery } from "../types" */

const HALF = 24; // Of a counter.
const STACKED_SCALE = 0.74;
const STACKED_SPREAD = 21;

export class Table {
  /** @type {Map<string, {element: SVGGElement, look: string, at: Point, scale: number}>} */
  #counters = new Map();
  #markers = svg("g", { class: "markers" });
  #pieces = svg("g");
  /** Under the markers, under the counters, and over them. */
  wash = svg("g", { class: "marks" });
  low = svg("g", { class: "marks" });
  high = svg("g", { class: "marks" });
  trails = svg("g", { class: "marks" });
  effects = svg("g", { class: "marks" });

  /** @param {SVGSVGElement} element @param {GameModule} game @param {Scenery} scenery */
  constructor(element, game, scenery) {
    this.game = game;
    this.scenery = scenery;
    /** @type {Record<string, Card>} */
    this.cards = Object.fromEntries(
      Object.values(scenery.forces).flatMap((force) => force.units.map((card) => [card.id, card])),
    );
    const { under, over, bounds } = game.drawTerrain(scenery.map);
    this.objectives = svg("g", { class: "marks" });
    // The terrain is slow to paint, so it lies on a sheet of its own that counters never dirty.
    const terrain = svg("svg", { class: "terrain", "aria-hidden": "true" }, under, over);
    element.before(terrain);
    show(
      element,
      this.wash,
      this.#markers,
      this.trails,
      this.low,
      this.#pieces,
      this.objectives,
      this.high,
      this.effects,
    );
    this.camera = new Camera(element, terrain, bounds);
  }

  /** @param {Board} board */
  draw(board) {
    const pieces = Object.entries(board.pieces);
    const onMap = pieces.filter(([, piece]) => piece.place === "map");
    const wrecks = pieces.filter(
      ([id, piece]) => piece.place === "destroyed" && this.cards[id].wrecks,
    );
    renew(this.#markers, [
      ...wrecks.map(([, piece]) =>
        symbol("marker-wreck", ...centre(piece.hex ?? ""), 26, 26, { opacity: 0.7 }),
      ),
      ...this.game.drawMarkers(board, this.scenery.map),
    ]);
    renew(
      this.objectives,
      this.game.drawObjectives(
        this.scenery.map,
        new Set(onMap.map(([, piece]) => piece.hex ?? "")),
      ),
    );

    for (const [id, { element }] of this.#counters) {
      if (board.pieces[id].place !== "map") {
        element.remove();
        this.#counters.delete(id);
      }
    }
    for (const [id, piece] of onMap) {
      const stack = onMap.filter(([, other]) => other.hex === piece.hex).map(([other]) => other);
      const shift =
        stack.length > 1 ? (stack.indexOf(id) / (stack.length - 1) - 0.5) * STACKED_SPREAD : 0;
      const [x, y] = centre(piece.hex ?? "");
      const element =
        this.#counters.get(id)?.element ??
        this.#pieces.appendChild(svg("g", { class: "piece", "data-piece": id }));
      const look = JSON.stringify([piece.stands, piece.states, piece.hqs]);
      if (look !== this.#counters.get(id)?.look) show(element, drawCounter(this.cards[id], piece));
      const scale = stack.length > 1 ? STACKED_SCALE : 1;
      element.setAttribute("transform", `translate(${x + shift} ${y + shift}) scale(${scale})`);
      this.#counters.set(id, { element, look, at: [x + shift, y + shift], scale });
    }
  }

  /** A piece's counter, if it is on the map. @param {string | null | undefined} id */
  counter(id) {
    return this.#counters.get(id ?? "");
  }

  /** The piece under a point, and the nearer one where a stack overlaps. @param {Point} point */
  pieceAt(point) {
    const under = [...this.#counters].filter(([, { at, scale }]) =>
      at.every((value, axis) => Math.abs(value - point[axis]) <= HALF * scale),
    );
    return (
      under.sort(([, a], [, b]) => distance(a.at, point) - distance(b.at, point))[0]?.[0] ?? null
    );
  }

  /** Give a class to these pieces and to no others. @param {string} name @param {(string | null | undefined)[]} ids */
  mark(name, ids) {
    for (const [id, { element }] of this.#counters)
      element.classList.toggle(name, ids.includes(id));
  }

  /** Put a piece on top of its stack. @param {string | null | undefined} id */
  raise(id) {
    const element = this.counter(id)?.element;
    if (element?.nextSibling) this.#pieces.append(element);
  }
}
