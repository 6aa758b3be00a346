/** The map, drawn once out of sight. Each page copies only what falls on it, which keeps a map of
 * twenty pages quick to lay out and its PDF small. */

import { grow } from "../board/sketch.js";
import { svg } from "../dom.js";

/** @import { Bounds } from "../types" */
/** @import { PaperMap } from "./types" */

const STROKE = 30; // How far a mark may reach beyond its bounds.
const LEAST_TEXT = 1.2; // Millimetres. Smaller lettering would only be a smudge.

/** @param {SVGTextElement} text */
function sizeOf(text) {
  const { a = 1, b = 0 } = text.getCTM() ?? {};
  return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
}

export class Master {
  /** @type {Map<Element, DOMRect>} */
  #bounds = new Map();
  /** @type {Map<Element, number>} Of each text's letters. */
  #sizes = new Map();

  /** @param {PaperMap} map @param {HTMLElement} holder */
  constructor({ layers, overview = [], playing = [], box, played = box, key = [] }, holder) {
    this.box = box;
    this.played = played;
    this.key = key;
    this.groups = {
      map: svg("g", {}, layers),
      overview: svg("g", {}, overview),
      playing: svg("g", {}, playing),
    };
    // It stays on the page, since the copies refer to its clipping paths.
    const sheet = svg("svg", { class: "sheet", "aria-hidden": "true" }, Object.values(this.groups));
    holder.append(sheet);
    const origin = sheet.getBoundingClientRect();
    for (const element of sheet.querySelectorAll(":not(defs, defs *, clipPath, clipPath *)")) {
      const { x, y, width, height } = element.getBoundingClientRect();
      if (element instanceof SVGTextElement) this.#sizes.set(element, sizeOf(element));
      if (width || height)
        this.#bounds.set(element, new DOMRect(x - origin.x, y - origin.y, width, height));
    }
  }

  /** Drop all that the copies do not refer to, which the browser would style again and again. */
  release() {
    for (const element of this.#bounds.keys())
      if (!element.childElementCount && !element.closest("[id]:not(#leaves)")) element.remove();
  }

  /** @param {Bounds} area @param {number} scale @param {"overview" | "playing"} over */
  copy(area, scale, over) {
    const { x, y, width, height } = grow(area, STROKE);
    /** @param {Element} element @returns {Node[]} */
    const part = (element) => {
      const at = this.#bounds.get(element);
      if (!at || at.right < x || at.x > x + width || at.bottom < y || at.y > y + height) return [];
      if ((this.#sizes.get(element) ?? Infinity) * scale < LEAST_TEXT) return [];
      if (!element.matches("g, svg")) return [element.cloneNode(true)];
      const group = element.cloneNode();
      for (const child of [...element.children].flatMap(part)) group.appendChild(child);
      return [group];
    };
    return [this.groups.map, this.groups[over]].flatMap(part);
  }
}
