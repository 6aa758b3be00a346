/** Which part of the map is in view. */

import { html } from "../dom.js";
import { Gestures } from "./gestures.js";

/** @import { Bounds, Point } from "../types" */
/** A drag of something on the map. It ends at no point if it is cancelled.
 * @typedef {{move: (at: Point) => void, end: (at: Point | null) => void}} Drag */

const CLOSEST = 3.5;
const FINGER_SCALE = 0.72; // Makes a hex 46 pixels wide.
const SETTLE = 150; // Milliseconds without a move before the backdrop is painted again.

export class Camera {
  #gestures;
  #fitted = true;
  /** @type {Point} */
  #centre;
  #scale = 1;
  /** @type {Bounds | null} What is kept in view through a resize, until the view is moved. */
  #framed = null;
  /** The scale at which the backdrop is painted. */
  #painted = 1;
  #settling = 0;

  /** Called after the view has changed. */
  onMove = () => {};
  /** @type {(at: Point, touch: boolean) => void} */
  onTap = () => {};
  /** @type {(at: Point | null) => void} */
  onHover = () => {};
  /** @type {(from: Point, event: PointerEvent) => Drag | null} May take a drag that would pan. */
  onGrab = () => null;
  /** @type {number[]} The mouse's other buttons that pan, whatever is under the pointer. */
  panButtons = [];

  /**
   * @param {SVGSVGElement} element
   * @param {SVGSVGElement} backdrop It moves with the element.
   * @param {Bounds} bounds
   * @param {Bounds} home What to open on.
   */
  constructor(element, backdrop, bounds, home = bounds) {
    this.element = element;
    this.backdrop = backdrop;
    this.bounds = bounds;
    this.#centre = middleOf(bounds);
    const opening = this.#frameBackdrop();
    this.show(home);
    if (matchMedia("(pointer: coarse)").matches && this.#scale < FINGER_SCALE)
      this.zoom(FINGER_SCALE / this.#scale, middleOf(home));
    this.#paint();
    opening.append(backdrop); // Only now, so that it is laid out once.
    new ResizeObserver(() => this.#resize()).observe(element);
    this.#gestures = new Gestures(this);
  }

  /** The backdrop holds the whole map, and slides behind an opening so that a pan paints nothing. */
  #frameBackdrop() {
    const opening = html("div");
    Object.assign(opening.style, { position: "absolute", inset: 0, contain: "strict" });
    this.backdrop.replaceWith(opening);
    this.#spread();
    Object.assign(this.backdrop.style, { transformOrigin: "0 0", maxWidth: "none" });
    return opening;
  }

  #spread() {
    const { x, y, width, height } = this.bounds;
    this.backdrop.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  }

  /** Take in a map that has changed its size. @param {Bounds} bounds */
  rebound(bounds) {
    this.bounds = bounds;
    this.#spread();
    if (this.#fitted) return this.fit();
    this.zoom(1);
    this.#paint();
  }

  /** @param {Bounds} area */
  #scaleFor(area) {
    const { width, height } = this.element.getBoundingClientRect();
    return Math.min(width / area.width, height / area.height) || 1;
  }

  /** @param {number} scale */
  #setScale(scale) {
    const least = this.#scaleFor(this.bounds);
    this.#scale = Math.max(least, Math.min(scale, CLOSEST));
    this.#fitted = this.#scale === least;
  }

  #resize() {
    if (this.#fitted) this.fit();
    else if (this.#framed) this.show(this.#framed);
    else this.#apply();
  }

  fit() {
    this.show(this.bounds);
  }

  /** Fill the view with a part of the map. @param {Bounds} area */
  show(area) {
    this.#framed = area;
    this.#centre = middleOf(area);
    this.#setScale(this.#scaleFor(area));
    this.#apply();
    this.#paint();
  }

  /** @param {number} factor @param {Point} around The point of the map that stays put. */
  zoom(factor, around = this.#centre) {
    const before = this.#scale;
    this.#setScale(before * factor);
    const kept = before / this.#scale;
    this.#centre = [
      around[0] + (this.#centre[0] - around[0]) * kept,
      around[1] + (this.#centre[1] - around[1]) * kept,
    ];
    this.#framed = null;
    this.#apply();
  }

  /** Pan as little as will bring these points into view. @param {Point[]} points */
  reveal(points, margin = 48) {
    if (this.#fitted || !points.length) return;
    const { width, height } = this.element.getBoundingClientRect();
    const before = [...this.#centre];
    [width, height].forEach((pixels, axis) => {
      const reach = pixels / this.#scale / 2 - margin;
      const low = Math.max(...points.map((point) => point[axis])) - reach;
      const high = Math.min(...points.map((point) => point[axis])) + reach;
      this.#centre[axis] =
        low > high ? (low + high) / 2 : Math.max(low, Math.min(this.#centre[axis], high));
    });
    if (this.#centre.some((value, axis) => value !== before[axis])) this.#framed = null;
    this.#apply();
  }

  /** @param {Point} point @returns {Point} */
  toScreen([x, y]) {
    const box = this.element.getBoundingClientRect();
    return [
      box.x + box.width / 2 + (x - this.#centre[0]) * this.#scale,
      box.y + box.height / 2 + (y - this.#centre[1]) * this.#scale,
    ];
  }

  /** @param {Point} point @returns {Point} */
  toMap([x, y]) {
    const [originX, originY] = this.toScreen([0, 0]);
    return [(x - originX) / this.#scale, (y - originY) / this.#scale];
  }

  get scale() {
    return this.#scale;
  }

  #apply() {
    const box = this.element.getBoundingClientRect();
    const { x, y, width, height } = this.bounds;
    const spans = [box.width / this.#scale, box.height / this.#scale];
    [
      [x, width],
      [y, height],
    ].forEach(([start, length], axis) => {
      const slack = Math.max(0, (length - spans[axis]) / 2);
      const middle = start + length / 2;
      this.#centre[axis] = Math.max(middle - slack, Math.min(this.#centre[axis], middle + slack));
    });
    const corner = this.#centre.map((middle, axis) => middle - spans[axis] / 2);
    const viewBox = [...corner, ...spans].join(" ");
    if (viewBox === this.element.getAttribute("viewBox")) return;
    this.element.setAttribute("viewBox", viewBox);
    this.#slide();
    clearTimeout(this.#settling);
    // Shrunk far, the backdrop would keep many screens' worth of pixels in memory.
    if (this.#scale < this.#painted / 2) this.#paint();
    if (this.#scale !== this.#painted) this.#holdPaint(true);
    this.#settling = setTimeout(() => this.#paint(), SETTLE);
    this.onMove();
  }

  /** Lay the backdrop out at the present scale. During a zoom it is only stretched. */
  #paint() {
    this.#painted = this.#scale;
    this.#holdPaint(false);
    this.backdrop.style.width = `${this.bounds.width * this.#scale}px`;
    this.backdrop.style.height = `${this.bounds.height * this.#scale}px`;
    this.#slide();
  }

  #slide() {
    const { x, y } = this.element.viewBox.baseVal;
    // Between the screen's pixels it would blur.
    const [left, top] = [this.bounds.x - x, this.bounds.y - y].map(
      (units) => Math.round(units * this.#scale * devicePixelRatio) / devicePixelRatio,
    );
    const stretch = this.#scale / this.#painted;
    this.backdrop.style.transform = `translate3d(${left}px, ${top}px, 0) scale(${stretch})`;
  }

  /** Without this hint Chromium paints the whole map in every frame of a pan or a zoom.
   * Left on, it blurs the map at a new scale. @param {boolean} held */
  #holdPaint(held) {
    this.backdrop.style.willChange = held ? "transform" : "auto";
  }

  /** @param {number} x @param {number} y In pixels. */
  pan(x, y) {
    this.#framed = null;
    this.#centre = [this.#centre[0] - x / this.#scale, this.#centre[1] - y / this.#scale];
    this.#holdPaint(true);
    this.#apply();
  }

  /** Cancel any drag of something on the map. */
  letGo() {
    this.#gestures.letGo();
  }
}

/** @param {Bounds} area @returns {Point} */
function middleOf({ x, y, width, height }) {
  return [x + width / 2, y + height / 2];
}
