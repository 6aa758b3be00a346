/** The table: platoons as counters from afar, and as bases from near by. */

import { distance } from "/static/js/board/sketch.js";
import { Table } from "/static/js/board/table.js";
import { byId, renew, svg } from "/static/js/dom.js";
import { INCH, clamp, drawn, middleOf } from "./inches.js";
import { TAG, drawLabels } from "./labels.js";
import { lineUp, spread, squeeze, thin } from "./layout.js";
import { drawMarkers, drawSmoke } from "./markers.js";
import { drawCounter, drawHalo, drawTeams } from "./pieces.js";
import { Roster, pointOf, standing } from "./roster.js";
import { Surround } from "./surround.js";
import { drawTerrain } from "./terrain.js";
import { lightOf } from "./timeline.js";

/** @import { Placing } from "/static/js/board/table.js" */
/** @import { Point } from "/static/js/types" */
/** @import { Board, Piece, Scenery } from "./types" */

export const NEAR = 0.7; // The scale from which teams are shown.
export const CRAMPED = 0.3; // Below this scale, counters are too small to play with.
const SETTLE = 150; // Milliseconds after a zoom before the names are set again.
/** @type {Record<string, string>} The state in which a platoon has done its part in a phase. */
const DONE = { Movement: "went", Shooting: "fired" };

export class KasserineTable extends Table {
  /** @type {Board | null} */
  board = null;
  halos = svg("g", { class: "marks" });
  smoke = svg("g", { class: "marks" });
  names = svg("g", { class: "marks" });
  tags = svg("g", { class: "tags" });
  /** Shots and bursts, which outlast the event that made them. */
  flashes = svg("g", { class: "marks" });
  /** Called when the marks that are drawn in pixels must be drawn again. */
  onZoom = () => {};
  /** @type {Map<string, Point>} The middle of each platoon's label, in pixels. */
  tagged = new Map();
  /** What follows the pointer lies on a sheet of its own, so that a drag repaints no team. */
  #glass = svg("svg", { id: "glass", "aria-hidden": "true" });
  #laid = "";
  #scale = 0;
  #lettering = 0;

  /** @param {SVGSVGElement} element @param {Scenery} scenery */
  constructor(element, scenery) {
    const terrain = drawTerrain(scenery.map);
    super(element, terrain);
    // Counters suit a finger, so a phone need not open as close as it does on hexes.
    this.camera.show(terrain.home ?? terrain.bounds);
    if (this.camera.scale < CRAMPED) this.camera.zoom((1.3 * CRAMPED) / this.camera.scale);
    this.scenery = scenery;
    this.roster = new Roster(scenery);
    this.markers.after(this.halos, this.names);
    this.pieces.after(this.smoke, this.tags, this.flashes);
    element.after(this.#glass);
    this.#glass.append(this.high, this.badges);
    this.surround = new Surround(this.camera, scenery.map);
    this.camera.onMove = () => this.#follow();
    this.#follow();
    this.#letter();
  }

  get near() {
    return this.camera.scale >= NEAR;
  }

  /** A point in the layers that are drawn in pixels. @param {number[]} inches @returns {Point} */
  pixel(inches) {
    return this.inPixels(drawn(inches));
  }

  /** @param {Point} point @returns {Point} */
  inPixels([x, y]) {
    return [x * this.camera.scale, y * this.camera.scale];
  }

  #follow() {
    this.surround.follow();
    this.#glass.setAttribute("viewBox", this.camera.element.getAttribute("viewBox") ?? "");
    const { scale } = this.camera;
    if (Math.abs(scale - this.#scale) < 1e-4) return;
    this.#scale = scale;
    for (const layer of [this.names, this.low, this.tags, this.badges, this.high])
      layer.setAttribute("transform", `scale(${1 / scale})`);
    clearTimeout(this.#lettering);
    if (!this.board) return;
    this.#lettering = setTimeout(() => this.#letter(), SETTLE);
    this.draw(this.board);
    this.onZoom();
  }

  #letter() {
    const size = clamp(0.85 / this.camera.scale, 0.5, 2.4);
    this.camera.backdrop.style.setProperty("--lettering", size.toFixed(1));
  }

  /** @param {string} name */
  locate(name) {
    return drawn(name.split(",").map(Number));
  }

  /** @param {Board} board */
  draw(board) {
    this.board = board;
    byId("frame").dataset.light = lightOf(board);
    renew(this.markers, drawMarkers(this.roster, board));
    renew(this.smoke, board.smoke.length > 0 && drawSmoke(board.smoke));
    const placings = Object.entries(board.pieces).flatMap(([id, piece]) =>
      this.#place(board, id, piece),
    );
    // Most orders move nothing, and laying the counters out is the dear part.
    const looks = placings.map(({ id, at, look }) => id + at + look);
    const laid = [this.camera.scale, Object.values(board.objectives), looks].join();
    if (laid === this.#laid) return;
    this.#laid = laid;
    const counters = placings.filter(({ id }) => !this.showsTeams(id));
    const waits = (/** @type {Placing} */ { id }) => board.pieces[id].place !== "table";
    lineUp(counters.filter(waits), this.scenery.map);
    thin(counters.filter((counter) => !waits(counter)));
    spread(counters, this.scenery.map);
    squeeze(counters);
    this.lay(placings);
    const spreadOut = placings.map(({ id }) => id).filter((id) => this.showsTeams(id));
    renew(
      this.halos,
      spreadOut.map((id) => drawHalo(id, board.pieces[id])),
    );
    const { under, over, middles } = drawLabels(this, board, spreadOut, counters);
    renew(this.names, under);
    renew(this.tags, over);
    this.tagged = middles;
    this.surround.drawTroops(board);
  }

  /** @param {string} name @param {(string | null | undefined)[]} ids */
  mark(name, ids) {
    super.mark(name, ids);
    for (const halo of this.halos.children)
      halo.classList.toggle(name, ids.includes(halo.getAttribute("data-halo")));
  }

  /** A battery off the table is no part of an event's scene, so the camera must not find it.
   * @param {string | null | undefined} id */
  counter(id) {
    return this.board?.pieces[id ?? ""]?.place === "off" ? undefined : super.counter(id);
  }

  /** A platoon's counter, even if it is off the table. @param {string | null | undefined} id */
  anyCounter(id) {
    return super.counter(id);
  }

  /** @param {string} id */
  showsTeams(id) {
    return this.near && this.board?.pieces[id]?.place === "table";
  }

  /** @param {Board} board @param {string} id @param {Piece} piece @returns {Placing[]} */
  #place(board, id, piece) {
    const { roster } = this;
    const points = standing(piece).map(({ at }) => drawn(at));
    if (piece.place === "gone" || (piece.place === "table" && !points.length)) return [];
    if (piece.place === "due" && !board.turn) return []; // It has yet to deploy.
    const idle = piece.side === board.side && Boolean(piece.states?.includes(DONE[board.phase]));
    const look = JSON.stringify([this.near, idle, piece.teams, piece.states?.includes("pinned")]);
    if (this.showsTeams(id)) {
      const at = middleOf(points);
      const transform = `translate(${-at[0]} ${-at[1]})`;
      return [
        {
          id,
          at,
          scale: 1,
          look,
          draw: () => svg("g", { transform }, drawTeams(roster, piece, idle)),
        },
      ];
    }
    const share = roster.platoons.get(id)?.role === "platoon" ? 1 : 0.82;
    const scale = (clamp(this.camera.scale * 78, 17, 38) * share) / 48 / this.camera.scale;
    const entry = roster.companies.get(piece.company ?? "")?.entry ?? "";
    const at = points.length
      ? middleOf(points)
      : drawn(pointOf(piece) ?? this.scenery.map.entries[entry].arrow);
    return [{ id, at, scale, look, draw: () => drawCounter(roster, id, piece, idle) }];
  }

  /** The team nearest a point, if it is within so many pixels or on its base. @param {Point} point */
  teamAt(point, pixels = 14) {
    let best = null;
    let least = Math.max(1.1 * INCH, pixels / this.camera.scale);
    for (const [piece, each] of this.near ? Object.entries(this.board?.pieces ?? {}) : []) {
      for (const { id, at } of standing(each)) {
        const gap = distance(drawn(at), point);
        if (gap <= least) [best, least] = [{ piece, id }, gap];
      }
    }
    return best;
  }

  /** @param {Point} point */
  pieceAt(point, pixels = 14) {
    const pixel = this.inPixels(point);
    const counters = this.countersAt(point).filter(({ id }) => !this.showsTeams(id));
    const counter = counters.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
    const tag = [...this.tagged].find(([, at]) =>
      TAG.every((half, axis) => Math.abs(at[axis] - pixel[axis]) < half),
    );
    return counter?.id ?? tag?.[0] ?? this.teamAt(point, pixels)?.piece ?? null;
  }
}
