/** What says which part of the table is in view: the inch rulers and the overview map. */

import { trace } from "/static/js/board/sketch.js";
import { byId, keepDrags, renew, show, svg } from "/static/js/dom.js";
import { INCH, drawn } from "./inches.js";
import { ink } from "./map/ink.js";
import { standing } from "./roster.js";
import { faceOf } from "./terrain.js";

/** @import { Camera } from "/static/js/board/camera.js" */
/** @import { Bounds, Point } from "/static/js/types" */
/** @import { Board, TableMap } from "./types" */

const THICKNESS = 18; // Of a ruler, in pixels.

export class Surround {
  #rulers = ["along", "across"].map((name) =>
    svg("svg", { class: `ruler ${name}`, "aria-hidden": "true" }),
  );
  #troops = svg("g");
  #window = svg("rect", { class: "window" });

  /** @param {Camera} camera @param {TableMap} map */
  constructor(camera, map) {
    this.camera = camera;
    this.map = map;
    this.face = faceOf(map);
    /** @param {Point[]} points */
    const line = (points, closed = false) => trace([{ points: points.map(drawn), closed }]);
    this.overview = svg(
      "svg",
      {
        id: "overview",
        class: "kass-map",
        viewBox: Object.values(this.face).join(" "),
        "aria-hidden": "true",
      },
      map.areas.map(({ kind, polygon }) => ink(kind, line(polygon, true))),
      ink("deep", line(map.river.line)),
      map.roads.map((road) => ink("verge", line(road.line))),
      this.#troops,
      this.#window,
    );
    this.overview.onpointerdown = this.overview.onpointermove = (event) => this.#steer(event);
    keepDrags(this.overview);
    byId("frame").append(...this.#rulers, this.overview);
  }

  /** @returns {Bounds} */
  get seen() {
    const { x, y, width, height } = this.camera.element.viewBox.baseVal;
    return { x, y, width, height };
  }

  /** @param {PointerEvent} event */
  #steer(event) {
    if (event.buttons !== 1) return;
    const { face, seen } = this;
    const box = this.overview.getBoundingClientRect();
    const x = face.x + ((event.clientX - box.x) / box.width) * face.width - seen.width / 2;
    const y = face.y + ((event.clientY - box.y) / box.height) * face.height - seen.height / 2;
    this.camera.show({ ...seen, x, y });
  }

  /** @param {Board} board */
  drawTroops(board) {
    renew(
      this.#troops,
      ["axis", "allies"].map((side) => {
        const teams = Object.values(board.pieces)
          .filter((piece) => piece.side === side)
          .flatMap(standing);
        return svg("path", { class: side, d: teams.map(({ at }) => `M${drawn(at)}h.1`).join("") });
      }),
    );
  }

  follow() {
    const { seen, face } = this;
    for (const [name, value] of Object.entries(seen))
      this.#window.setAttribute(name, String(value));
    this.overview.classList.toggle("idle", seen.width > face.width * 0.9);
    const inch = INCH * this.camera.scale;
    const [ticks, numbers] = inch > 30 ? [1, 2] : inch > 5 ? [1, 6] : [6, 12];
    [this.map.length, this.map.width].forEach((last, axis) => {
      const [from, span] = axis ? [seen.y, seen.height] : [seen.x, seen.width];
      let d = "";
      const labels = [];
      for (let n = 0; n <= last; n += ticks) {
        const place = drawn([n, n])[axis] - from;
        if (place < 0 || place > span) continue;
        const [at, length] = [Math.round(place * this.camera.scale) + 0.5, n % numbers ? 3 : 6];
        d += axis ? `M${THICKNESS} ${at}h${-length}` : `M${at} ${THICKNESS}v${-length}`;
        const transform = axis ? `translate(10.5 ${at}) rotate(-90)` : `translate(${at} 10.5)`;
        if (n % numbers === 0) labels.push(svg("text", { transform }, n));
      }
      show(this.#rulers[axis], svg("path", { d }), labels);
    });
  }
}
