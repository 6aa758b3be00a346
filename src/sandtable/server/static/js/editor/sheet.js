/** The map being edited, drawn by the game's own painters, with what the editor marks on it. */

import { Camera } from "../board/camera.js";
import { grow } from "../board/sketch.js";
import { byId, renew, show, svg } from "../dom.js";
import { Painter } from "./painter.js";
import { get } from "./paths.js";
import { Tracing } from "./tracing.js";

/** @import { Point } from "../types" */
/** @import { Desk } from "./desk.js" */

const PAUSE = 200; // Milliseconds. A map that is slow to draw waits for a pause in the work.
const FAR = 0.25; // Below this scale a game may leave out lettering that could not be read.
const MARGIN = 40; // About what the view opens on.

export class Sheet {
  /** @type {Point | null} Where the mouse or the keyboard's cursor is. */
  pointer = null;
  #layers = Object.fromEntries(
    ["wet", "notes", "things", "marks"].map((name) => [name, svg("g", { class: `layer-${name}` })]),
  );
  #terrain = svg("svg", { class: "terrain", "data-far": "", "aria-hidden": "true" });
  #drawn = "";
  #painter;
  #painting = false;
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
    this.#painter = new Painter(desk.game, this.#terrain);
    const map = this.#map();
    const { bounds, home } = this.#painter.draw(map);
    this.#drawn = JSON.stringify(map);
    const opening = home && grow(home, MARGIN);
    const camera = (this.camera = new Camera(this.element, this.#terrain, bounds, opening));
    // For fingers it would close in, but a designer needs to see the whole first.
    camera.show(opening ?? bounds);
    this.tracing = new Tracing(desk, /** @type {HTMLCanvasElement} */ (byId("picture")), camera);
    const rescale = () => {
      desk.scale = camera.scale;
      this.#terrain.toggleAttribute("data-far", camera.scale < FAR);
    };
    rescale();
    camera.panButtons = [1, 2];
    camera.onMove = () => {
      rescale();
      this.tracing.paint();
      this.drawMarks();
    };
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    byId("zoom-in").onclick = () => camera.zoom(1.4);
    byId("zoom-out").onclick = () => camera.zoom(1 / 1.4);
    byId("zoom-fit").onclick = () => camera.fit();
    byId("peek").onclick = () => this.tracing.peek();
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault(); // The browser would leave the editor to show it.
      this.tracing.open(file);
    });
  }

  #map() {
    return this.desk.game.mapOf({ ...this.desk.data, id: this.id() });
  }

  /** Draw the ground again, once the hand has stopped. Until then the wet paint shows. */
  dry() {
    clearTimeout(this.#waiting);
    this.element.setAttribute("data-drying", "");
    this.#waiting = setTimeout(() => this.#redraw(), this.#painter.slow ? PAUSE : 0);
  }

  async #redraw() {
    const { desk, camera } = this;
    if (desk.dragging || this.#painting) return;
    const [{ data }, map] = [desk, this.#map()];
    const text = JSON.stringify(map);
    if (text !== this.#drawn) {
      this.#painting = true;
      const hang = await this.#painter.prepare(map);
      this.#painting = false;
      if (desk.dragging || desk.data !== data) return this.dry();
      const bounds = hang();
      this.#drawn = text;
      if (JSON.stringify(bounds) !== JSON.stringify(camera.bounds)) camera.rebound(bounds);
    }
    desk.wet = [];
    show(this.#layers.wet);
    this.element.removeAttribute("data-drying");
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
