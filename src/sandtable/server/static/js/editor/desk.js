/** What the tools, the map and the forms share: the draft, what is chosen, and the tool in hand. */

import { Draft } from "./draft.js";
import { startsWith } from "./paths.js";

/** @import { Drag } from "../board/camera.js" */
/** @import { Point } from "../types" */
/** @import { State } from "./draft.js" */
/** @import { Background, Data, Drawing, Editable, Fault, Path, Thing, Tool } from "./types" */
/** A field that is waiting for a place on the map.
 * @typedef {{key: string, path: Path, label: string, many: boolean, take: (spot: any) => void}} Picker */

/** It sends "change" when the draft has changed, "look" for anything else, "say",
 * "announce" (for screen readers alone) and "reveal". */
export class Desk extends EventTarget {
  /** @type {Path | null} */
  chosen = null;
  /** @type {Picker | null} */
  picker = null;
  /** @type {Fault[]} */
  faults = [];
  /** @type {Tool[]} */
  tools = [];
  /** @type {Drawing[]} What has been painted since the map was last drawn. */
  wet = [];
  dragging = false;
  /** Pixels to a unit of the map. */
  scale = 1;
  /** @type {{of: Data, things: Thing[]}} */
  #found = { of: null, things: [] };
  /** @type {Tool | null} */
  #tool = null;

  /** @param {Editable} game @param {Background} background @param {State} state */
  constructor(game, { common, meanings }, state) {
    super();
    this.game = game;
    this.common = common;
    this.meanings = meanings;
    this.draft = new Draft(state);
  }

  get data() {
    return this.draft.state.data;
  }

  get tool() {
    return this.#tool ?? this.tools[0];
  }

  get things() {
    if (this.#found.of !== this.data)
      this.#found = { of: this.data, things: this.game.things(this.data) };
    return this.#found.things;
  }

  get thing() {
    return this.things.findLast(({ path }) => this.isChosen(path));
  }

  /** Say whether what is chosen lies at or under a path. @param {Path} path */
  isChosen(path) {
    return this.chosen !== null && this.isUnder(this.chosen, path);
  }

  /** @param {Path} path @param {Path} above */
  isUnder(path, above) {
    return (
      startsWith(path, above) || startsWith(this.game.homeOf?.(this.data, path) ?? null, above)
    );
  }

  /** What a key means, if the game says. @param {Path} path */
  meaningOf(path) {
    let key = "";
    for (const step of path) key += `${key + step in this.meanings ? step : "*"}.`;
    return this.meanings[key.slice(0, -1)] ?? "";
  }

  /** @param {string} type @param {unknown} [detail] */
  send(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** @param {string} type @param {(detail: any) => void} listener */
  on(type, listener) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {string} text */
  say(text) {
    this.send("say", text);
  }

  /** @template T @param {string} label @param {(state: State) => T} make @param {unknown} [gesture] */
  change(label, make, gesture) {
    const made = this.draft.change(label, make, gesture);
    this.send("change");
    return made;
  }

  /** @template T @param {string} label @param {(data: Data) => T} make @param {unknown} [gesture] */
  edit(label, make, gesture) {
    return this.change(
      label,
      ({ data }) => {
        const made = make(data);
        this.game.tidy?.(data);
        return made;
      },
      gesture,
    );
  }

  /** A drag that is one step to undo. Each move starts again from the data as it was, and may
   * return what to show until the map is drawn.
   * @param {string} label @param {(data: Data, to: Point) => Drawing | void} make @returns {Drag} */
  drag(label, make) {
    const gesture = {};
    const coat = this.wet.length;
    this.dragging = true;
    /** @param {Point} to */
    const move = (to) => {
      this.wet[coat] = this.edit(label, (data) => make(data, to), gesture) ?? null;
    };
    return {
      move,
      end: (to) => {
        this.dragging = false;
        if (to) return move(to);
        this.wet.length = coat;
        this.change(label, () => {}, gesture);
      },
    };
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    if (this.dragging) return;
    if (way === "undo" && this.tool.back?.()) return this.send("look");
    this.tool.finish?.();
    const label = this.draft[way]();
    if (!label) return;
    this.wet = [];
    this.say(`${way === "undo" ? "Undone" : "Redone"}: ${label}.`);
    this.send("change", { stepped: true });
  }

  /** @param {Path | null} path */
  choose(path) {
    this.chosen = path;
    this.picker = null;
    this.send("look", { follow: true });
  }

  /** Choose something, and bring its form into view. @param {Path} path */
  reveal(path, focus = false, places = /** @type {Point[]} */ ([])) {
    this.chosen = path;
    this.picker = null;
    this.send("reveal", { focus, places });
  }

  /** @param {Picker | null} picker */
  pick(picker) {
    this.picker = picker;
    this.send("look", { toMap: Boolean(picker) });
  }

  /** @param {Tool} tool */
  take(tool) {
    this.tool.leave?.();
    this.tool.finish?.();
    this.#tool = tool;
    this.picker = null;
    this.send("look");
  }

  /** A listener that notes a tool's setting and shows it. @template T @param {(value: T) => void} set */
  setting(set) {
    return (/** @type {T} */ value) => {
      set(value);
      this.send("look");
    };
  }
}
