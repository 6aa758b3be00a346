/** Levant's stacks, and the markers of places, ports and attacks. */

import { pill } from "/static/js/board/marks.js";
import { grow } from "/static/js/board/sketch.js";
import { HexTable, follows } from "/static/js/board/table.js";
import { renew, svg, symbol } from "/static/js/dom.js";
import { ADJECTIVES } from "/static/js/words.js";
import { bundled, drawCounter, isStore, strengthOf } from "./counter.js";
import { grid } from "./hexes.js";
import { boxOf } from "./map/sheet.js";
import { drawTerrain } from "./terrain.js";

/** @import { Placing } from "/static/js/board/table.js" */
/** @import { Point } from "/static/js/types" */
/** @import { Board, Piece, Scenery } from "./types" */

const PILE_STEP = 2.6;
const CHIP = 0.5; // The scale of stores and aircraft that share a hex with ground units.
const FAN_STEP = 58;
const FAN_COLUMNS = 4;
const TOOLS = 50; // The width of the buttons that lie over the map's right edge.
const WIDEST_OPENING = 850; // Map units, at which a laptop still shows counters at full size.

export class LevantTable extends HexTable {
  /** @type {string | null} The hex whose stack is spread out. */
  fanned = null;
  /** @type {Map<string, ReturnType<typeof bundled>>} From the bottom of each stack. */
  stacks = new Map();
  /** The supply overlay. */
  routes = svg("g", { class: "marks" });
  #mat = svg("rect", { class: "fan-mat", rx: 14 });

  /** @param {SVGSVGElement} element @param {Scenery} scenery */
  constructor(element, scenery) {
    super(element, withKey(drawTerrain(scenery.map)), grid, scenery.map);
    this.scenery = scenery;
    this.trails.before(this.routes);
  }

  /** @param {Board} board */
  draw(board) {
    /** @type {Map<string, [string, Piece][]>} */
    const byHex = new Map();
    for (const [id, piece] of Object.entries(board.pieces))
      if (piece.hex) byHex.set(piece.hex, [...(byHex.get(piece.hex) ?? []), [id, piece]]);
    this.stacks = new Map(
      [...byHex].map(([hex, pieces]) => [
        hex,
        bundled(this.scenery, pieces).sort((a, b) => height(a) - height(b)),
      ]),
    );
    const fan = this.#fan();
    const closed = [...this.stacks.keys()].filter((hex) => hex !== this.fanned).sort();
    // Chips lie under every pile, since they reach into the next hex.
    const piles = closed.flatMap((hex) => this.#pile(hex)).sort((a, b) => a.scale - b.scale);
    this.lay([...piles, ...fan]);
    if (fan.length) this.counter(fan[0].id)?.element.before(this.#mat);
    else this.#mat.remove();
    // Totals would show through an open stack.
    renew(
      this.badges,
      fan.length
        ? []
        : [
            ...this.#control(board),
            ...this.#marks(board),
            ...closed.map((hex) => this.#total(hex)),
          ],
    );
  }

  /** @param {string} hex @returns {Placing[]} */
  #pile(hex) {
    const [x, y] = grid.centre(hex);
    const stack = this.stacks.get(hex) ?? [];
    const ground = stack.filter(({ card }) => card.strength);
    const stores = stack.filter(({ card }) => isStore(card));
    const air = stack.filter(({ card }) => card.range);
    const main = [ground, stores, air].find((each) => each.length) ?? [];
    const scale = ground.length ? 1 : 0.8;
    /** @param {typeof stack} bundles @param {number} dy */
    const chips = (bundles, dy) =>
      bundles === main
        ? []
        : bundles.map((each, i) => placing(each, [x - 25 - i * 2, y + dy + i * 2], CHIP));
    const pile = main.map((each, i) => {
      const shift = ((main.length - 1) / 2 - i) * PILE_STEP;
      return placing(each, [x + shift, y + shift], scale);
    });
    return [...chips(air, -12), ...chips(stores, 15), ...pile];
  }

  /** @returns {Placing[]} */
  #fan() {
    const stack = (this.stacks.get(this.fanned ?? "") ?? []).toReversed();
    if (!this.fanned || !stack.length) return [];
    const [x, y] = grid.centre(this.fanned);
    const columns = Math.min(stack.length, FAN_COLUMNS);
    const [width, tall] = [columns * FAN_STEP, Math.ceil(stack.length / columns) * FAN_STEP];
    const { bounds } = this.camera;
    const left = Math.max(x - width / 2, bounds.x + 8);
    const top = Math.min(y - tall / 2, bounds.y + bounds.height - tall - 8);
    const mat = { x: left - 5, y: top - 5, width: width + 10, height: tall + 10 };
    for (const [name, value] of Object.entries(mat)) this.#mat.setAttribute(name, String(value));
    return stack.map((each, i) => {
      const [column, row] = [i % columns, Math.floor(i / columns)];
      return placing(each, [left + (column + 0.5) * FAN_STEP, top + (row + 0.5) * FAN_STEP], 1);
    });
  }

  /** The strength of a stack of ground units, and whether any of them is OoS. @param {string} hex */
  #total(hex) {
    const ground = (this.stacks.get(hex) ?? []).filter(({ card }) => card.strength);
    if (ground.length < 2) return null;
    const [x, y] = grid.centre(hex);
    const total = ground.reduce((sum, { card, piece }) => sum + strengthOf(card, piece), 0);
    const short = ground.some(({ piece }) => piece.states?.includes("oos"));
    return pill(
      [x + 25, y + 23],
      short ? `${total}!` : String(total),
      short ? "total loss" : "total",
    );
  }

  /** Places that have changed hands, and those that score. @param {Board} board */
  #control({ allied_places: allied }) {
    const { map, points, prize, homes } = this.scenery;
    return map.places.flatMap(({ hex }) => {
      const side = allied.includes(hex) ? "allies" : "axis";
      const worth = points[hex] ?? (hex === prize ? "★" : null);
      if (!worth && homes.includes(hex) === (side === "allies")) return [];
      if (map.in_play && !map.in_play.includes(hex)) return [];
      const [x, y] = grid.centre(hex);
      const size = worth ? 22 : 13;
      const at = { class: `holder ${side}`, transform: `translate(${x - 23} ${y - 27})` };
      const mark = symbol(`side-${ADJECTIVES[side]}`, 0, 0, size);
      return svg("g", at, mark, worth && svg("text", { y: 3.8 }, worth));
    });
  }

  /** @param {Board} board */
  #marks({ sources, declared, combat, convoy }) {
    const capacities = this.scenery.sources.map(({ hex, port }) => {
      const [x, y] = grid.centre(hex);
      const { capacity, serves } = sources[hex];
      const text = `${port ? "Port" : "Supply"} ${serves.length ? capacity : 0}`;
      return pill([x - (port ? 34 : 0), y - (port ? 52 : 44)], text, `source ${serves[0] ?? ""}`);
    });
    const fronts = [...declared, combat?.hex, convoy?.hex].flatMap((hex) =>
      hex ? svg("path", { class: "declared", d: grid.areaOf([hex]) }) : [],
    );
    return [...fronts, ...capacities];
  }

  /** The topmost counter under a point. @param {Point} point */
  pieceAt(point) {
    const under = this.countersAt(point);
    return under.sort((a, b) => (follows(a.element, b.element) ? -1 : 1))[0]?.id ?? null;
  }
}

/** A small map opens on the whole of its key, if it would show a part and the screen has room.
 * @param {ReturnType<typeof drawTerrain>} terrain */
function withKey(terrain) {
  const { home, cartouche } = terrain;
  const both = boxOf(
    [{ ...home, width: home.width + TOOLS }, grow(cartouche, 8)].flatMap(
      ({ x, y, width, height }) => [
        [x, y],
        [x + width, y + height],
      ],
    ),
  );
  const fits = Math.max(both.width, both.height) <= WIDEST_OPENING;
  return fits && matchMedia("(min-width: 60rem)").matches ? { ...terrain, home: both } : terrain;
}

/** Line units lie on support units, and the strong on the weak, with those yet to move on top.
 * @param {ReturnType<typeof bundled>[number]} bundle */
function height({ card, piece }) {
  if (!card.strength) return isStore(card) ? -1 : -2;
  const fresh = !piece.states?.includes("moved");
  return (fresh ? 1000 : 0) + (card.kind === "line" ? 100 : 0) + strengthOf(card, piece);
}

/** @param {ReturnType<typeof bundled>[number]} bundle @param {Point} at @param {number} scale @returns {Placing} */
function placing({ id, card, piece, count }, at, scale) {
  const look = JSON.stringify([piece.side, piece.steps, piece.states, count]);
  return { id, at, scale, look, draw: () => drawCounter(card, piece, count) };
}
