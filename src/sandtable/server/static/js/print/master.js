/** The map, drawn once out of sight. Each page copies only what falls on it, which keeps a map of
 * twenty pages quick to lay out and its PDF small. */

import { grow } from "../board/sketch.js";
import { svg } from "../dom.js";
import { isTangle, strandsOf } from "./strands.js";

/** @import { Bounds } from "../types" */
/** @import { PaperMap } from "./types" */

const STROKE = 30; // How far a mark may reach beyond its bounds.
const BORDER = 10; // About what is needed.
const CROWD = 200;
const LEAST_TEXT = 1.2; // Millimetres. Smaller lettering would only be a smudge.

/** @param {SVGTextElement} text */
function sizeOf(text) {
  const { a = 1, b = 0 } = text.getCTM() ?? {};
  return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
}

/** @param {DOMRect} at @param {Bounds} area */
const touches = (at, { x, y, width, height }) =>
  at.right >= x && at.x <= x + width && at.bottom >= y && at.y <= y + height;

/** @param {DOMRect[]} parts @returns {Bounds} */
function around(parts) {
  const [x, y] = [Math.min(...parts.map((at) => at.x)), Math.min(...parts.map((at) => at.y))];
  const width = Math.max(...parts.map((at) => at.right)) - x;
  return { x, y, width, height: Math.max(...parts.map((at) => at.bottom)) - y };
}

/** Whether a group is a crowd of like labels or stamps, such as hex numbers. @param {Element} group */
const isCrowd = (group) =>
  group.childElementCount > CROWD &&
  !group.querySelector(":not(text, use), [transform], [font-size]");

export class Master {
  /** @type {Map<Element, DOMRect>} */
  #bounds = new Map();
  /** @type {Map<Element, number>} Of each text's letters. */
  #sizes = new Map();
  /** @type {Map<Element, Element[]>} What each group held. */
  #children = new Map();
  /** @type {Map<Element, ReturnType<typeof strandsOf> | null>} Null until it is first cut. */
  #tangles = new Map();
  /** @type {DOMRect[] | undefined} */
  #needed;

  /** @param {PaperMap} map @param {HTMLElement} holder */
  constructor({ layers, overview = [], playing = [], box, played, key = [], needed }, holder) {
    this.box = box;
    this.key = key;
    this.groups = {
      map: svg("g", {}, layers),
      overview: svg("g", {}, overview),
      playing: svg("g", {}, playing),
    };
    const sheet = svg("svg", { class: "sheet", "aria-hidden": "true" }, Object.values(this.groups));
    for (const group of sheet.querySelectorAll("g, svg"))
      this.#children.set(group, [...group.children]);
    const crowds = [...this.#children.keys()].filter(isCrowd);
    for (const crowd of crowds) crowd.replaceChildren(crowd.children[0]);
    // It stays on the page, since the copies refer to its clipping paths.
    holder.append(sheet);
    const drawn = this.#measure(sheet);
    for (const crowd of crowds) this.#place(crowd);
    if (needed)
      this.#needed = [...sheet.querySelectorAll(needed)].flatMap((e) => this.#bounds.get(e) ?? []);
    this.played = played ?? (this.#needed?.length ? grow(around(this.#needed), BORDER) : box);
    // The browser would style again and again what the copies do not refer to.
    for (const element of drawn)
      if (!this.#children.has(element) && !element.closest("[id]:not(#leaves)")) element.remove();
  }

  /** Return what takes up room. @param {SVGElement} sheet */
  #measure(sheet) {
    const origin = sheet.getBoundingClientRect();
    for (const element of sheet.querySelectorAll(":not(defs, defs *, clipPath, clipPath *)")) {
      const { x, y, width, height } = element.getBoundingClientRect();
      if (element instanceof SVGTextElement) this.#sizes.set(element, sizeOf(element));
      if (isTangle(element)) this.#tangles.set(element, null);
      if (width || height)
        this.#bounds.set(element, new DOMRect(x - origin.x, y - origin.y, width, height));
    }
    return [...this.#bounds.keys()];
  }

  /** Only the first of a crowd was laid out. The rest are taken to be of its size. @param {Element} crowd */
  #place(crowd) {
    const [first, ...rest] = this.#children.get(crowd) ?? [];
    const [at, size] = [this.#bounds.get(first), this.#sizes.get(first)];
    if (!at) return;
    /** @param {Element} each @param {"x" | "y"} axis */
    const shifted = (each, axis) =>
      at[axis] + Number(each.getAttribute(axis)) - Number(first.getAttribute(axis));
    for (const each of rest) {
      this.#bounds.set(
        each,
        new DOMRect(shifted(each, "x"), shifted(each, "y"), at.width, at.height),
      );
      if (size) this.#sizes.set(each, size);
    }
  }

  /** @param {Element} element @param {Bounds} area */
  #cut(element, area) {
    const copy = /** @type {Element} */ (element.cloneNode(true));
    if (!this.#tangles.has(element)) return copy;
    const strands = this.#tangles.get(element) ?? strandsOf(element);
    this.#tangles.set(element, strands);
    copy.setAttribute("d", strands.map(({ path, at }) => (touches(at, area) ? path : "")).join(""));
    return copy;
  }

  /** Whether the game needs any of an area. @param {Bounds} area */
  needs(area) {
    return this.#needed?.some((at) => touches(at, area)) ?? true;
  }

  /** @param {Bounds} area @param {number} scale @param {"overview" | "playing"} over */
  copy(area, scale, over) {
    const reach = grow(area, STROKE);
    /** @param {Element} element @returns {Node[]} */
    const part = (element) => {
      if ((element.getAttribute("data-only") ?? over) !== over) return [];
      const children = this.#children.get(element)?.flatMap(part);
      if (children) {
        if (!children.length) return [];
        const group = element.cloneNode();
        for (const child of children) group.appendChild(child);
        return [group];
      }
      const at = this.#bounds.get(element);
      const legible = (this.#sizes.get(element) ?? Infinity) * scale >= LEAST_TEXT;
      if (!at || !legible || !touches(at, reach)) return [];
      return [over === "playing" ? this.#cut(element, reach) : element.cloneNode(true)];
    };
    return [this.groups.map, this.groups[over]].flatMap(part);
  }
}
