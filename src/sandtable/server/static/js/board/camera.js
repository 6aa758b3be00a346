/** Panning and zooming by mouse, wheel and fingers, and telling a tap from a drag. */

/** @import { Bounds, Point } from "../types" */

const DRAG_FROM = 6; // Pixels.
const CLOSEST = 3.5;
const FINGER_SCALE = 0.72; // Makes a hex 46 pixels wide.

export class Camera {
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {Point | null} Where a press began, until it turns into a drag. */
  #press = null;
  #fitted = true;
  /** @type {Point} */
  #centre;
  #scale = 1;

  /** Called after the view has changed. */
  onMove = () => {};
  /** @type {(at: Point, touch: boolean) => void} */
  onTap = () => {};
  /** @type {(at: Point | null) => void} */
  onHover = () => {};

  /** @param {SVGSVGElement} element @param {SVGSVGElement} backdrop It moves with the element. @param {Bounds} bounds */
  constructor(element, backdrop, bounds) {
    this.element = element;
    this.backdrop = backdrop;
    this.bounds = bounds;
    this.#centre = [bounds.x + bounds.width / 2, bounds.y + bounds.height / 2];
    this.fit();
    if (matchMedia("(pointer: coarse)").matches) this.zoom(Math.max(1, FINGER_SCALE / this.#scale));
    new ResizeObserver(() => (this.#fitted ? this.fit() : this.#apply())).observe(element);
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", (event) => this.#up(event));
    // A tap can change the layout, and the click that follows it would land on whatever slid there.
    element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    element.addEventListener("pointerleave", () => this.onHover(null));
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  get #fitScale() {
    const { width, height } = this.element.getBoundingClientRect();
    return Math.min(width / this.bounds.width, height / this.bounds.height) || 1;
  }

  fit() {
    this.#scale = this.#fitScale;
    this.#fitted = true;
    this.#apply();
  }

  /** @param {number} factor @param {Point} around The point of the map that stays put. */
  zoom(factor, around = this.#centre) {
    const scale = Math.max(this.#fitScale, Math.min(this.#scale * factor, CLOSEST));
    const kept = this.#scale / scale;
    this.#centre = [
      around[0] + (this.#centre[0] - around[0]) * kept,
      around[1] + (this.#centre[1] - around[1]) * kept,
    ];
    this.#scale = scale;
    this.#fitted = scale === this.#fitScale;
    this.#apply();
  }

  /** Pan as little as will bring these points into view. @param {Point[]} points */
  reveal(points, margin = 48) {
    if (this.#fitted || !points.length) return;
    const { width, height } = this.element.getBoundingClientRect();
    [width, height].forEach((pixels, axis) => {
      const reach = pixels / this.#scale / 2 - margin;
      const low = Math.max(...points.map((point) => point[axis])) - reach;
      const high = Math.min(...points.map((point) => point[axis])) + reach;
      this.#centre[axis] =
        low > high ? (low + high) / 2 : Math.max(low, Math.min(this.#centre[axis], high));
    });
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
  #toMap([x, y]) {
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
    for (const sheet of [this.element, this.backdrop]) sheet.setAttribute("viewBox", viewBox);
    this.onMove();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0) return;
    /** @type {Point} */
    const at = [event.clientX, event.clientY];
    this.#pointers.set(event.pointerId, at);
    this.#press = this.#pointers.size === 1 ? at : null;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    /** @type {Point} */
    const at = [event.clientX, event.clientY];
    const last = this.#pointers.get(event.pointerId);
    if (!last || !event.buttons) {
      this.#pointers.delete(event.pointerId);
      if (event.pointerType === "mouse") this.onHover(this.#toMap(at));
      return;
    }
    if (
      this.#press &&
      distance(this.#press, at) < DRAG_FROM * (event.pointerType === "mouse" ? 1 : 2)
    )
      return;
    this.#press = null;
    this.element.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, at);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      this.zoom(distance(at, other) / (distance(last, other) || 1), this.#toMap(other));
    } else {
      this.#centre = [
        this.#centre[0] - (at[0] - last[0]) / this.#scale,
        this.#centre[1] - (at[1] - last[1]) / this.#scale,
      ];
      this.#apply();
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    this.#press = null;
    if (this.#pointers.delete(event.pointerId) && press && event.type === "pointerup") {
      this.onTap(this.#toMap(press), event.pointerType !== "mouse");
    }
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const notches = Math.max(-1, Math.min(event.deltaY / (event.ctrlKey ? 20 : 100), 1));
    this.zoom(1.2 ** -notches, this.#toMap([event.clientX, event.clientY]));
  }
}

/** @param {Point} a @param {Point} b */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
