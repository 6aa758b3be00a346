/** A lesson's finger: an arrow and a ring on the map, or an outline round a control. */

import { byId, show, svg } from "../dom.js";

/** @import { Table } from "../board/table.js" */
/** @import { Point } from "../types" */

const RING = 34; // Round a counter, in the map's units.
const SMALLEST = 0.75; // The scale below which it stops shrinking with the map.

export class Beacon {
  #layer = svg("g", { class: "marks" });
  /** A rule and not a class, since controls are drawn afresh all the time. */
  #sheet = new CSSStyleSheet();
  #shown = "";

  /** @param {Table} table */
  constructor(table) {
    this.camera = table.camera;
    table.badges.before(this.#layer);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#sheet];
  }

  /** @param {{spots?: Point[], control?: string}} at */
  point({ spots = [], control = "" }) {
    const look = JSON.stringify([spots, control]);
    if (look === this.#shown) return;
    this.#shown = look;
    byId("lesson").dataset.control = control;
    this.#sheet.replaceSync(
      control && `${control} { outline: var(--beacon) !important; animation: var(--beckon) }`,
    );
    if (control)
      document.querySelector(control)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const size = Math.max(1, SMALLEST / this.camera.scale);
    show(
      this.#layer,
      spots.map((at) =>
        svg(
          "g",
          { class: "beacon", transform: `translate(${at.join(" ")}) scale(${size})` },
          svg("circle", { class: "casing", r: RING }),
          svg("circle", { r: RING }),
          svg("path", { d: `M0 ${-RING - 3}l-14 -17h8v-14h12v14h8z` }),
        ),
      ),
    );
    this.camera.reveal(spots, 90 * size);
  }
}
