/** The tool that picks things on the map, moves them and reshapes them. */

import { distance } from "../board/sketch.js";
import { svg } from "../dom.js";

/** @import { Point } from "../types" */
/** @import { Desk } from "./desk.js" */
/** @import { Handle, Thing, Tool } from "./types" */

const GRIP = matchMedia("(pointer: coarse)").matches ? 22 : 11; // Pixels.

/** @implements {Tool} */
export class Select {
  name = "Select";
  icon = "M6 3v16l4.5-4 2.7 6 2.6-1.2-2.7-5.8H19z";
  /** @type {Point | null} Where the chosen point of a shape lies. */
  #point = null;

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  hint() {
    const { thing } = this.desk;
    if (!thing) return "Take a tool to draw, or click something to edit it. Drag the map to pan.";
    if (!thing.handles?.some(({ adds }) => adds))
      return `${thing.name}${thing.move ? ": drag it to move it" : ""}.`;
    return "Drag a square to move a point, or a circle to add one.";
  }

  get #handle() {
    const at = this.#point;
    return this.desk.thing?.handles?.find((each) => at && !each.adds && !distance(each.at, at));
  }

  /** @param {import("./controls.js").Controls} controls */
  options(controls) {
    const { thing } = this.desk;
    return [
      this.#handle?.remove && controls.button("Remove the point", () => this.erase()),
      thing?.remove && controls.button(`Remove ${thing.name}`, () => this.#remove(thing)),
    ];
  }

  /** Remove the chosen point, or else the chosen thing. */
  erase() {
    const [handle, { thing }] = [this.#handle, this.desk];
    if (handle?.remove) this.desk.edit("Remove a point", handle.remove);
    else if (handle) this.desk.say("This shape needs all its points.");
    else if (thing) this.#remove(thing);
    this.#point = null;
  }

  /** @param {Thing} thing */
  #remove({ name, remove }) {
    if (!remove) return;
    this.desk.edit(`Remove ${name}`, remove);
    this.desk.say(`Removed ${name}.`);
    this.desk.choose(null);
  }

  /** @param {Point} at @returns {Handle | undefined} */
  #handleAt(at) {
    const reach = Math.max(GRIP / this.desk.scale, 12);
    return this.desk.thing?.handles
      ?.filter((each) => distance(each.at, at) <= reach)
      .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
  }

  /** From the top down. @param {Point} at */
  #thingsAt(at) {
    const least = GRIP / this.desk.scale;
    return this.desk.things
      .filter(
        (each) => each.holds?.(at) ?? distance(each.at, at) <= Math.max(least, each.reach ?? 0),
      )
      .reverse();
  }

  /** @param {Point} at */
  tap(at) {
    const { desk } = this;
    const handle = this.#handleAt(at);
    this.#point = handle?.at ?? null;
    if (handle?.adds) desk.edit("Add a point", (data) => handle.move(data, handle.at));
    if (handle) return desk.send("look");
    // Each further tap goes to the next thing down.
    const things = this.#thingsAt(at);
    const next = things[(things.findIndex((each) => each === desk.thing) + 1) % things.length];
    if (!next) return desk.choose(null);
    desk.reveal(next.path);
    desk.send("announce", next.name);
  }

  /** @param {Point} from */
  grab(from) {
    const { desk } = this;
    const handle = this.#handleAt(from);
    this.#point = null;
    if (handle) return desk.drag(handle.adds ? "Add a point" : "Move a point", handle.move);
    // A large thing moves only once it is chosen, so that the map can still be panned.
    const things = this.#thingsAt(from).filter((each) => each.move);
    const small = things.filter((each) => each.small || !each.holds);
    if (desk.thing?.grips?.(from)) things.push(desk.thing);
    const thing = (small.length ? small : things).find((each) => each === desk.thing) ?? small[0];
    if (!thing) return null;
    desk.reveal(thing.path);
    return desk.drag(`Move ${thing.name}`, (data, to) => thing.move?.(data, from, to));
  }

  marks() {
    const size = 5 / this.desk.scale;
    const chosen = this.#handle;
    return (this.desk.thing?.handles ?? []).map((handle) => {
      const [x, y] = handle.at;
      const square = { x: x - size, y: y - size, width: 2 * size, height: 2 * size };
      return handle.adds
        ? svg("circle", { class: "handle adds", cx: x, cy: y, r: size * 0.75 })
        : svg("rect", { class: handle === chosen ? "handle chosen" : "handle", ...square });
    });
  }

  finish() {
    const had = Boolean(this.#handle);
    this.#point = null;
    return had;
  }
}

/** A ring about a small thing that the map itself draws. @param {Point} at @param {boolean} chosen */
export const ring = ([cx, cy], chosen, r = 27) =>
  chosen && svg("circle", { class: "outline chosen", cx, cy, r });

/** A tool that puts something down and opens its form, or picks what is there already.
 * @param {Desk} desk
 * @param {Omit<Tool, "tap"> & {place: (data: any, spot: any) => import("./types").Path | void}} tool
 * @returns {Tool} */
export function placer(desk, { place, ...tool }) {
  return {
    ...tool,
    tap(at) {
      if (!desk.game.snap(desk.data, at)) return;
      const path = desk.edit(tool.name, (data) => place(data, desk.game.spot(data, at)));
      if (path) desk.reveal(path);
    },
  };
}
