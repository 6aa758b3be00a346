/** Labelled controls, each tied to a place in the scenario's data. */

import { html } from "../dom.js";
import { Controls, glyph } from "./controls.js";
import { get, put, shared } from "./paths.js";

/** @import { Child } from "../dom.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Choices, Data, Path } from "./types" */
/**
 * @typedef {object} Tie
 * @property {any} [usual] What the data means when it leaves the key out.
 * @property {string} [empty] What no value means, if there may be none.
 * @property {any} [value] What to show, if not what is at the path.
 * @property {(data: Data, value: any) => void} [write] How to store it, if not at the path.
 */

const CROSSHAIR = "M12 3v5m0 8v5M3 12h5m8 0h5M12 6a6 6 0 1 0 .01 0";

export class Fields extends Controls {
  /** @param {HTMLElement} root @param {Desk} desk */
  constructor(root, desk) {
    super(root);
    this.desk = desk;
  }

  /** @param {Path} path @param {Tie} tie */
  #read(path, tie) {
    return "value" in tie ? tie.value : (get(this.desk.data, path) ?? tie.usual);
  }

  /** @param {Path} path @param {string} label @param {Tie} tie @param {unknown} value @param {unknown} [gesture] */
  #write(path, label, { usual, write }, value, gesture) {
    // A person would leave out what goes without saying, unless the common data says otherwise.
    const needless =
      JSON.stringify(value) === JSON.stringify(usual) && get(this.desk.common, path) === undefined;
    this.desk.edit(
      label,
      (data) => (write ? write(data, value) : put(data, path, needless ? undefined : value)),
      gesture,
    );
  }

  /** The faults at a path, or anywhere under it. @param {Path} path */
  faultsAt(path, under = true) {
    return this.desk.faults.filter(
      ({ path: at }) => this.desk.isUnder(at, path) && (under || shared(at, path) === at.length),
    );
  }

  /** @param {Path} path @param {string} label @param {HTMLElement} control @param {Child} [beside] */
  #field(path, label, control, beside) {
    // A fault under a choice belongs to one of the fields that follow from it.
    const [fault] = this.faultsAt(path, control.tagName !== "SELECT");
    if (fault) control.setAttribute("aria-invalid", "true");
    return html(
      "div",
      { class: "field", "data-path": JSON.stringify(path) },
      html("span", {}, html("label", { for: control.id }, label)),
      beside ? html("div", { class: "paired" }, control, beside) : control,
      fault && html("small", { class: "refusal" }, fault.message),
    );
  }

  /** @param {Path} path @param {string} label @param {Tie & {most?: number, pattern?: string, like?: string, rows?: number, late?: boolean}} tie */
  text(path, label, tie = {}) {
    const { most = 80, pattern, like, rows, empty, late } = tie;
    const box = this.input(
      path.join("."),
      {
        value: this.#read(path, tie),
        maxlength: most,
        required: empty === undefined,
        placeholder: empty,
        title: like,
        pattern,
        rows,
      },
      (text, id) => this.#write(path, label, tie, text || undefined, late ? undefined : id),
      !late,
    );
    return this.#field(path, label, box);
  }

  /** @param {Path} path @param {string} label @param {Tie & {least?: number, most?: number, step?: number | "any", late?: boolean}} tie */
  number(path, label, tie = {}) {
    const { least = 0, most = 99, step, empty, late } = tie;
    const box = this.input(
      path.join("."),
      {
        type: "number",
        value: this.#read(path, tie),
        min: least,
        max: most,
        step,
        required: empty === undefined,
        placeholder: empty,
      },
      (text, id) => this.#write(path, label, tie, text ? Number(text) : undefined, id),
      !late,
    );
    return this.#field(path, label, box);
  }

  /** A short list, typed with spaces between. @param {Path} path @param {string} label @param {Tie & {like?: string, numbers?: boolean}} tie @param {Child} [beside] */
  words(path, label, tie = {}, beside) {
    const { numbers, empty, like } = tie;
    const box = this.input(
      path.join("."),
      {
        value: [this.#read(path, tie) ?? []].flat().join(" "),
        pattern: numbers && String.raw`[ ,]*(-?\d{1,4}(\.\d+)?([ ,]+|$))*`,
        title: like ?? (numbers && "Numbers, with spaces between them"),
        required: empty === undefined,
        placeholder: empty,
      },
      (text) => {
        const words = text.split(/[\s,]+/).filter(Boolean);
        this.#write(path, label, tie, numbers ? words.map(Number) : words);
      },
      false,
    );
    return this.#field(path, label, box, beside);
  }

  /** @param {Path} path @param {string} label @param {Choices} choices @param {Tie} tie */
  choice(path, label, choices, tie = {}) {
    const select = this.select(
      path.join("."),
      tie.empty === undefined ? choices : [["", tie.empty], ...choices],
      this.#read(path, tie) ?? "",
      (value) => this.#write(path, label, tie, value === "" ? undefined : value),
      {},
    );
    return this.#field(path, label, select);
  }

  /** @param {Path} path @param {string} label @param {Tie} tie */
  flag(path, label, { usual = false, ...rest } = {}) {
    const tie = { usual, ...rest };
    const box = html("input", {
      type: "checkbox",
      checked: Boolean(this.#read(path, tie)),
      ...this.bind(`${path.join(".")} ${label}`, {
        change: ({ checked }) => this.#write(path, label, tie, checked),
      }),
    });
    return html("label", { class: "tick", "data-path": JSON.stringify(path) }, box, label);
  }

  /** Any of some choices, as a list. @param {Path} path @param {string} label @param {Choices} choices @param {Tie} tie */
  flags(path, label, choices, { usual = [], write } = {}) {
    const listed = this.#read(path, { usual });
    const all = choices.map(([value]) => value);
    const boxes = choices.map(([value, text]) =>
      this.flag(path, text, {
        value: listed.includes(value),
        write(data, on) {
          const list = all.filter((each) => (each === value ? on : listed.includes(each)));
          if (write) write(data, list);
          else put(data, path, list);
        },
      }),
    );
    return html(
      "fieldset",
      { class: "field", "data-path": JSON.stringify(path) },
      html("legend", {}, label),
      html("div", { class: "ticks" }, boxes),
    );
  }

  /** A hex or a point, typed or picked on the map. With `many`, a list of hexes.
   * @param {Path} path @param {string} label @param {Tie & {many?: boolean}} tie */
  spot(path, label, tie = {}) {
    const { desk } = this;
    const key = JSON.stringify(path);
    /** @param {any} spot */
    const take = (spot) => {
      const list = tie.many ? (get(desk.data, path) ?? []) : [];
      const without = list.filter((/** @type {string} */ each) => each !== spot);
      const toggled = without.length < list.length ? without : [...list, spot];
      this.#write(path, label, tie, tie.many ? toggled : spot);
    };
    const picking = desk.picker?.key === key;
    const button = this.button(
      `pick ${path.join(".")}`,
      () => desk.pick(picking ? null : { key, path, label, many: Boolean(tie.many), take }),
      { "aria-label": `Pick on the map: ${label}`, "aria-pressed": String(picking) },
      [glyph(CROSSHAIR), picking ? "Done" : "Pick"],
    );
    /** What was typed, as the data would name it. @param {Data} data @param {string[]} words */
    const write = (data, words) => {
      const spots = desk.game.locate(data, words.join(",")).map((at) => desk.game.spot(data, at));
      if (words.length && !spots.length) return desk.say(`${words.join(" ")} is not on the map.`);
      const value = tie.many ? spots : spots[0];
      if (tie.write) tie.write(data, value);
      else put(data, path, value);
    };
    return this.words(path, label, { ...tie, usual: undefined, write }, button);
  }
}
