/** Drawing the ground: at once if that is quick, and otherwise in a worker. */

import { show, svg } from "../dom.js";

/** @import { Bounds } from "../types" */
/** @import { Editable } from "./types" */
/** @typedef {import("./easel.js").Part | string} Drawn */

const QUICK = 80; // Milliseconds.

/** @param {Drawn} drawn @returns {SVGElement | string} */
const built = (drawn) =>
  typeof drawn === "string"
    ? drawn
    : svg(/** @type {"g"} */ (drawn.tag), drawn.attributes, drawn.children.map(built));

/** @param {Node} node @param {Drawn} drawn @returns {boolean} */
function matches(node, drawn) {
  if (typeof drawn === "string") return node.nodeValue === drawn;
  return (
    node instanceof Element &&
    node.tagName === drawn.tag &&
    node.childNodes.length === drawn.children.length &&
    node.getAttributeNames().length === Object.keys(drawn.attributes).length &&
    Object.entries(drawn.attributes).every(([name, value]) => node.getAttribute(name) === value) &&
    drawn.children.every((child, i) => matches(node.childNodes[i], child))
  );
}

/** Change only what differs, since the browser lays out and paints whatever is touched.
 * @param {Element} parent @param {Drawn[]} children */
function patch(parent, children) {
  const present = [...parent.childNodes];
  let [had, wanted] = [present.length, children.length];
  while (had && wanted && matches(present[had - 1], children[wanted - 1])) (had--, wanted--);
  for (const extra of present.slice(wanted, had)) extra.remove();
  children.slice(0, wanted).forEach((drawn, i) => {
    const node = present[i];
    if (i >= had)
      return present[had] ? present[had].before(built(drawn)) : parent.append(built(drawn));
    if (typeof drawn === "string" || !(node instanceof Element) || node.tagName !== drawn.tag)
      return node.replaceWith(built(drawn));
    for (const name of node.getAttributeNames())
      if (!(name in drawn.attributes)) node.removeAttribute(name);
    for (const [name, value] of Object.entries(drawn.attributes))
      if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    patch(node, drawn.children);
  });
}

export class Painter {
  /** Whether the map takes long enough to draw that it would be felt. */
  slow = false;
  /** @type {Worker | null | undefined} Null if this game's painters cannot run in one. */
  #worker;

  /** @param {Editable} game @param {SVGSVGElement} element */
  constructor(game, element) {
    this.game = game;
    this.element = element;
  }

  /** @param {unknown} map */
  draw(map) {
    const began = performance.now();
    const terrain = this.game.drawTerrain(map);
    show(this.element, terrain.under, terrain.over);
    this.slow = performance.now() - began > QUICK;
    return terrain;
  }

  /** Return a function that puts the drawing on the page. Calls must not overlap.
   * @param {unknown} map @returns {Promise<() => Bounds>} */
  async prepare(map) {
    const drawing = this.slow && (await this.#ask(map));
    if (!drawing) return () => this.draw(map).bounds;
    return () => (patch(this.element, drawing.layers), drawing.bounds);
  }

  /** @param {unknown} map @returns {Promise<{layers: Drawn[], bounds: Bounds} | null>} */
  async #ask(map) {
    if (this.#worker === null) return null;
    const worker = (this.#worker ??= new Worker(new URL("easel.js", import.meta.url), {
      type: "module",
    }));
    const drawing = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve(null);
      worker.postMessage({ game: document.body.dataset.game, map });
    });
    if (!drawing) {
      worker.terminate();
      this.#worker = null;
    }
    return drawing;
  }
}
