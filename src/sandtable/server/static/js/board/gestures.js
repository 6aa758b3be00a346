/** Panning and zooming by mouse, wheel and fingers, and telling a tap from a drag. */

import { keepDrags } from "../dom.js";
import { distance } from "./sketch.js";

/** @import { Point } from "../types" */
/** @import { Camera, Drag } from "./camera.js" */

const DRAG_FROM = 6; // Pixels.

export class Gestures {
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {Point | null} Where a press began, until it turns into a drag. */
  #press = null;
  /** @type {Drag | null} */
  #drag = null;

  /** @param {Camera} camera */
  constructor(camera) {
    this.camera = camera;
    const { element } = camera;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("pointermove", (event) => this.#move(event));
    element.addEventListener("pointerup", (event) => this.#up(event));
    element.addEventListener("pointercancel", (event) => this.#up(event));
    keepDrags(element);
    // A tap can change the layout, and the click that follows it would land on whatever slid there.
    element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    element.addEventListener("pointerleave", () => camera.onHover(null));
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0 && !this.camera.panButtons.includes(event.button)) return;
    /** @type {Point} */
    const at = [event.clientX, event.clientY];
    this.#pointers.set(event.pointerId, at);
    this.#press = this.#pointers.size === 1 && event.button === 0 ? at : null;
    this.letGo();
  }

  /** End any drag of something on the map. @param {Point | null} at */
  letGo(at = null) {
    const drag = this.#drag;
    this.#drag = null;
    drag?.end(at);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    /** @type {Point} */
    const at = [event.clientX, event.clientY];
    const last = this.#pointers.get(event.pointerId);
    if (!last || !event.buttons) {
      this.#pointers.delete(event.pointerId);
      if (event.pointerType === "mouse") this.camera.onHover(this.camera.toMap(at));
      return;
    }
    if (
      this.#press &&
      distance(this.#press, at) < DRAG_FROM * (event.pointerType === "mouse" ? 1 : 2)
    )
      return;
    if (this.#press) this.#drag = this.camera.onGrab(this.camera.toMap(this.#press), event);
    this.#press = null;
    this.camera.element.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, at);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      // What lies between the fingers stays between them.
      const middle = this.camera.toMap([(last[0] + other[0]) / 2, (last[1] + other[1]) / 2]);
      this.camera.zoom(distance(at, other) / (distance(last, other) || 1), middle);
      this.camera.pan((at[0] - last[0]) / 2, (at[1] - last[1]) / 2);
    } else if (this.#drag) {
      this.#drag.move(this.camera.toMap(at));
    } else {
      this.camera.pan(at[0] - last[0], at[1] - last[1]);
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    this.#press = null;
    this.letGo(
      event.type === "pointerup" ? this.camera.toMap([event.clientX, event.clientY]) : null,
    );
    if (this.#pointers.delete(event.pointerId) && press && event.type === "pointerup") {
      this.camera.onTap(this.camera.toMap(press), event.pointerType !== "mouse");
    }
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const notches = Math.max(-1, Math.min(event.deltaY / (event.ctrlKey ? 20 : 100), 1));
    this.camera.zoom(1.2 ** -notches, this.camera.toMap([event.clientX, event.clientY]));
  }
}
