/** The mouse, fingers and the keyboard, which all come down to taps and drags of the tool in hand. */

import { distance } from "../board/sketch.js";

/** @import { Drag } from "../board/camera.js" */
/** @import { Point } from "../types" */
/** @import { Desk } from "./desk.js" */
/** @import { Select } from "./select.js" */
/** @import { Sheet } from "./sheet.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STRIDE = 5; // Steps with Shift.
const LONGEST_STEP = 100;

export class Hands {
  /** @type {Point | null} The cursor before it is snapped, so that it keeps a straight course. */
  #course = null;
  /** @type {Drag | null} A drag by the keyboard. */
  #drag = null;

  /** @param {Desk} desk @param {Sheet} sheet @param {Select} select */
  constructor(desk, sheet, select) {
    this.desk = desk;
    this.sheet = sheet;
    this.select = select;
    const { camera, element } = sheet;
    camera.onTap = (at) => this.#tap(at);
    camera.onGrab = (from) => {
      const drag = this.#grab(from);
      /** @param {Point} at */
      const move = (at) => (drag?.move(at), this.#point(at));
      return drag && { move, end: drag.end };
    };
    camera.onHover = (at) => this.#drag || this.#point(at);
    element.addEventListener("pointerdown", () => {
      this.#release(false);
      element.classList.remove("keyed");
      element.classList.add("pointed-at");
      // A tap may move the focus on to a form, so the map takes it first.
      element.focus({ preventScroll: true });
    });
    element.addEventListener("mousedown", (event) => event.preventDefault());
    element.addEventListener("keyup", ({ key }) => key === "Tab" && this.#greet());
    element.addEventListener("blur", () => {
      this.#release(false);
      element.classList.remove("pointed-at");
    });
    element.addEventListener("keydown", (event) => {
      const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
      if (plain && this.#key(event) !== false) event.preventDefault();
    });
  }

  /** Show the cursor and its keys to one who comes by the keyboard. */
  #greet() {
    this.sheet.element.classList.add("keyed");
    this.#moveTo(this.#cursor());
    this.desk.say("Arrows move the cursor. Enter clicks, Space drags, and 1 to 9 take a tool.");
  }

  /** @param {Point} at */
  #tap(at) {
    const { picker, game, data, tool } = this.desk;
    if (!picker) return tool.tap(at);
    if (!game.snap(data, at)) return;
    picker.take(game.spot(data, at));
    if (!picker.many) this.desk.reveal(picker.path, this.#keyed);
  }

  /** @param {Point} from */
  #grab(from) {
    return (!this.desk.picker && this.desk.tool.grab?.(from)) || null;
  }

  get #keyed() {
    return this.sheet.element.classList.contains("keyed");
  }

  /** @param {Point | null} at */
  #point(at) {
    this.sheet.pointer = this.#course = at;
    this.sheet.drawMarks();
  }

  /** @param {Point} at */
  #snap(at) {
    const { tool, game, data, picker } = this.desk;
    return tool.snap && !picker ? tool.snap(at) : game.snap(data, at);
  }

  /** Where the cursor is. If it was nowhere, it is on what is chosen or in the middle of the view. */
  #cursor() {
    const { x, y, width, height } = this.sheet.element.viewBox.baseVal;
    const { thing, things } = this.desk;
    const near = [this.sheet.pointer, thing?.at, [x + width / 2, y + height / 2], things[0]?.at];
    const [at] = near.flatMap((each) => (each && this.#snap([each[0], each[1]]) ? [each] : []));
    return this.#snap(/** @type {Point} */ (at ?? [0, 0])) ?? /** @type {Point} */ ([0, 0]);
  }

  /** @param {Point} at */
  #moveTo(at) {
    this.#point(at);
    this.#drag?.move(at);
    this.sheet.camera.reveal([at]);
    this.desk.send("announce", this.desk.game.describe(this.desk.data, at));
  }

  /** Go to the next place that way where the cursor can rest. @param {Point} way */
  #step(way) {
    const at = this.#cursor();
    const course = this.#course ?? at;
    for (let length = 1; length < LONGEST_STEP; length++) {
      // A hair to one side, so as not to run along the line between two hexes.
      const [x, y] = way.map((part, i) => (part ? at[i] + part * length : course[i] + 0.01));
      const next = this.#snap([x, y]);
      if (!next || distance(next, at) < 0.01) continue;
      this.#moveTo(next);
      this.#course = way[0] ? [next[0], course[1]] : [course[0], next[1]];
      return;
    }
    this.#moveTo(at);
  }

  /** @param {boolean} done Whether to keep what the drag did. */
  #release(done) {
    const drag = this.#drag;
    this.#drag = null;
    this.sheet.element.classList.remove("held");
    if (drag) this.desk.say("");
    drag?.end(done ? this.#cursor() : null);
  }

  #hold() {
    const at = this.#cursor();
    this.#drag = this.#grab(at);
    this.#moveTo(at);
    if (!this.#drag) return this.desk.say("There is nothing to drag here.");
    this.sheet.element.classList.add("held");
    this.desk.say("Dragging. Move with the arrows, and let go with Space.");
  }

  /** @param {number} by */
  #nextThing(by) {
    const { things, thing } = this.desk;
    const now = thing ? things.indexOf(thing) : Math.min(0, -by);
    const next = things.at((now + by) % things.length);
    if (!next) return;
    this.desk.take(this.select);
    this.desk.reveal(next.path);
    this.#moveTo(next.at);
    this.desk.send("announce", next.name);
  }

  /** @param {number} by */
  #nextPoint(by) {
    const handles = this.desk.thing?.handles ?? [];
    const now = handles.findIndex(({ at }) => at.join() === this.sheet.pointer?.join());
    const next = handles.at((now + by) % handles.length);
    if (!next) return;
    this.#moveTo(next.at);
    if (next.adds) this.select.finish();
    else this.select.tap(next.at);
  }

  #escape() {
    const { desk } = this;
    if (this.#drag) this.#release(false);
    else if (desk.dragging) this.sheet.camera.letGo();
    else if (desk.picker) desk.reveal(desk.picker.path, true);
    else if (desk.tool.finish?.()) desk.send("look");
    else if (desk.tool !== this.select) desk.take(this.select);
    else desk.choose(null);
  }

  /** Return false for a key that means nothing here. @param {KeyboardEvent} event */
  #key({ key, shiftKey }) {
    const { desk, sheet } = this;
    const tool = /^\d$/.test(key) && desk.tools[(Number(key) + 9) % 10];
    const letter = key.toLowerCase();
    if (key in ARROWS || [" ", "enter", "n", "p"].includes(letter))
      sheet.element.classList.add("keyed");
    if (key in ARROWS) for (let i = 0; i < (shiftKey ? STRIDE : 1); i++) this.#step(ARROWS[key]);
    else if (key === "Escape") this.#escape();
    else if (this.#drag) return key === " " || key === "Enter" ? this.#release(true) : false;
    else if (desk.dragging) return false;
    else if (key === " ") this.#hold();
    else if (key === "Enter") this.#tap(this.#cursor());
    else if (key === "Delete" || key === "Backspace") this.select.erase();
    else if (letter === "n") this.#nextThing(shiftKey ? -1 : 1);
    else if (letter === "p") this.#nextPoint(shiftKey ? -1 : 1);
    else if (letter === "t") sheet.tracing.peek();
    else if (key === "+" || key === "=") sheet.camera.zoom(1.4, this.#cursor());
    else if (key === "-") sheet.camera.zoom(1 / 1.4, this.#cursor());
    else if (tool) desk.take(tool);
    else return false;
  }
}
