/** The map being edited, drawn by the game's own painters, with what the editor marks on it. */

import { Camera } from "../board/camera.js";
import { grow } from "../board/sketch.js";
import { byId, renew, show, svg } from "../dom.js";
import { get } from "./paths.js";
import { Tracing } from "./tracing.js";

/** @import { Point } from "../types" */
/** @import { Desk } from "./desk.js" */

const QUICK = 80; // Milliseconds. A map that takes longer to draw waits for a pause in the work.
const PAUSE = 500;
const MARGIN = 40; // About what the view opens on.

export class Sheet {
  /** @type {Point | null} Where the mouse or the keyboard's cursor is. */
  pointer = null;
  #layers = Object.fromEntries(
    ["wet", "notes", "things", "marks"].map((name) => [name, svg("g", { class: `layer-${name}` })]),
  );
  #terrain = svg("svg", { class: "terrain", "aria-hidden": "true" });
  #drawn = "";
  #cost = 0;
  #waiting = 0;
  /** @type {unknown[]} What the things were last drawn from. */
  #shown = [];

  /** @param {Desk} desk @param {() => string} id The scenario's, which seeds its drawing. */
  constructor(desk, id) {
    this.desk = desk;
    this.id = id;
    this.element = /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId("map")));
    byId("stage").prepend(this.#terrain);
    show(this.element, Object.values(this.#layers));
    const { bounds, home } = this.#drawTerrain(this.#map());
    const opening = home && grow(home, MARGIN);
    const camera = (this.camera = new Camera(this.element, this.#terrain, bounds, opening));
    this.tracing = new Tracing(desk, /** @type {HTMLCanvasElement} */ (byId("picture")), camera);
    desk.scale = camera.scale;
    camera.panButtons = [1, 2];
    camera.onMove = () => {
      desk.scale = camera.scale;
      this.tracing.paint();
      this.drawMarks();
    };
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    byId("zoom-in").onclick = () => camera.zoom(1.4);
    byId("zoom-out").onclick = () => camera.zoom(1 / 1.4);
    byId("zoom-fit").onclick = () => camera.fit();
  }

  #map() {
    return this.desk.game.mapOf({ ...this.desk.data, id: this.id() });
  }

  /** @param {unknown} map */
  #drawTerrain(map) {
    const began = performance.now();
    const terrain = this.desk.game.drawTerrain(map);
    show(this.#terrain, terrain.under, terrain.over);
    this.#drawn = JSON.stringify(map);
    this.#cost = performance.now() - began;
    return terrain;
  }

  /** Draw the ground again, once the hand has stopped. Until then the wet paint shows. */
  dry() {
    clearTimeout(this.#waiting);
    this.element.setAttribute("data-drying", "");
    this.#waiting = setTimeout(
      () => {
        if (this.desk.dragging) return;
        const map = this.#map();
        if (JSON.stringify(map) !== this.#drawn) {
          const { bounds } = this.#drawTerrain(map);
          if (JSON.stringify(bounds) !== JSON.stringify(this.camera.bounds))
            this.camera.rebound(bounds);
        }
        this.desk.wet = [];
        show(this.#layers.wet);
        this.element.removeAttribute("data-drying");
      },
      this.#cost < QUICK ? 0 : PAUSE,
    );
  }

  draw() {
    const { desk } = this;
    show(this.#layers.wet, ...desk.wet);
    const chosen = desk.thing;
    if (this.#shown[0] !== desk.data || this.#shown[1] !== chosen) {
      this.#shown = [desk.data, chosen];
      renew(this.#layers.notes, desk.game.notes?.(desk.data));
      const things = desk.things.map((thing) =>
        svg(
          "g",
          { class: thing === chosen && "chosen", "data-thing": thing.path.join(".") },
          thing.draw?.(thing === chosen),
        ),
      );
      renew(this.#layers.things, things);
    }
    this.element.setAttribute("data-tool", desk.picker ? "Pick" : desk.tool.name);
    this.element.classList.toggle("on-ground", Boolean(desk.tool.ground) && !desk.picker);
    this.tracing.paint();
    this.drawMarks();
  }

  drawMarks() {
    const { desk, pointer } = this;
    const { game, data, picker } = desk;
    show(byId("where"), pointer && game.snap(data, pointer) && game.describe(data, pointer));
    const picked = picker ? game.locate(data, String(get(data, picker.path) ?? "")) : [];
    /** @param {string} className @param {number} r @returns {(at: Point) => SVGElement} */
    const circle =
      (className, r) =>
      ([cx, cy]) =>
        svg("circle", { class: className, cx, cy, r });
    const aim = picker && pointer && game.snap(data, pointer);
    renew(
      this.#layers.marks,
      picker ? picked.map(circle("outline chosen", 24)) : desk.tool?.marks?.(pointer),
      aim && circle("outline aim", 24)(aim),
      desk.faults
        .flatMap(({ places }) => places)
        .map(circle("outline flagged", Math.max(30, 16 / desk.scale))),
      pointer && circle("key-cursor", 6 / desk.scale)(pointer),
    );
  }
}
