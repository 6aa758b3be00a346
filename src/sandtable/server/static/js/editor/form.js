/** The larger parts of a form: sections, and lists of cards that open one at a time. */

import { html, icon } from "../dom.js";
import { glyph } from "./controls.js";
import { Fields } from "./fields.js";
import { append, get, put, rename } from "./paths.js";

/** @import { Child } from "../dom.js" */
/** @import { Data, Path } from "./types" */
/**
 * @typedef {object} Listing
 * @property {string} noun
 * @property {(entry: any, key: any) => string} title
 * @property {(entry: any, key: any) => Child} [detail]
 * @property {(entry: any, key: any) => Child} [picture]
 * @property {(path: Path, entry: any, key: any) => Child[]} body
 * @property {(data: Data) => unknown} [fresh] A new entry for the end of a list.
 * @property {(data: Data) => Path} [add] Puts a new entry anywhere, and says where.
 * @property {((data: Data, path: Path) => void) | null} [remove] Null if entries must stay.
 * @property {any[]} [usual] What the data means when it leaves the list out.
 * @property {boolean} [ordered]
 * @property {boolean} [copies] Whether an entry can be duplicated.
 */

const CHEVRON = "M9 6l6 6-6 6";

export class Form extends Fields {
  /** @param {string} title @param {string} note @param {(Child | Child[])[]} children */
  section(title, note, ...children) {
    const said = note && html("p", { class: "soft" }, note);
    return html(
      "section",
      { "aria-label": title },
      html("h3", {}, title),
      said || null,
      ...children,
    );
  }

  /** @param {Child[]} children */
  row(...children) {
    return html("div", { class: "row" }, children);
  }

  /** What every scenario has. */
  heading() {
    return [
      this.text(["title"], "Title"),
      this.text(["summary"], "Summary", { most: 400, rows: 3, empty: "A line for the home page" }),
      this.number(["number"], "Place in its game's list", { empty: "Any" }),
    ];
  }

  /** @param {Path} path @param {string} note */
  size(path, note) {
    const { game, data } = this.desk;
    const size = game.sizeOf(data);
    const boxes = game.sizes.map(({ label, least, most }, i) =>
      this.number([...path, i], label, {
        least,
        most,
        late: true,
        value: size[i],
        write: (data, value) => game.resize(data, game.sizeOf(data).with(i, value)),
      }),
    );
    return this.section("Size", note, this.row(...boxes));
  }

  /** @param {Path} path @param {string} title @param {() => Child[]} body @param {Child} [detail] @param {Child} [picture] */
  card(path, title, body, detail, picture) {
    const { desk } = this;
    const open = desk.isChosen(path);
    const head = this.button(
      `card ${path.join(".")}`,
      () => desk.choose(open ? path.slice(0, -1) : path),
      { class: "head", "aria-expanded": String(open) },
      [
        glyph(CHEVRON),
        picture,
        html("b", {}, title),
        this.faultsAt(path).length > 0 && html("i", { role: "img", "aria-label": "Faulty" }, "!"),
        html("span", {}, detail),
      ],
    );
    const faults = this.faultsAt(path, false).map(({ message }) =>
      html("small", { class: "refusal" }, message),
    );
    return html(
      "div",
      { class: "card", id: `card:${path.join(".")}`, "data-path": JSON.stringify(path) },
      head,
      open && html("div", { class: "body" }, faults, body()),
    );
  }

  /** A card for each entry of a list or a table. @param {Path} path @param {Listing} listing */
  list(path, listing) {
    const { desk } = this;
    const { noun, title, detail, picture, body, fresh, add, usual } = listing;
    const held = get(desk.data, path) ?? usual ?? [];
    /** @type {[any, any][]} */
    const entries = Array.isArray(held) ? [...held.entries()] : Object.entries(held);
    const cards = entries.map(([key, entry]) =>
      this.card(
        [...path, key],
        title(entry, key),
        () => [...body([...path, key], entry, key), this.#actions(path, key, listing)],
        detail?.(entry, key),
        picture?.(entry, key),
      ),
    );
    const adding = () =>
      desk.choose(
        desk.edit(`Add ${noun}`, (data) => (add ? add(data) : append(data, path, fresh?.(data)))),
      );
    return html(
      "div",
      { class: "cards", "data-path": JSON.stringify(path) },
      cards,
      (fresh || add) &&
        this.button(`add ${path.join(".")}`, adding, { class: "add" }, [
          icon("icon-plus"),
          `Add ${noun}`,
        ]),
    );
  }

  /** @param {Path} path @param {any} key @param {Listing} listing */
  #actions(path, key, { noun, ordered, copies, remove = put }) {
    const { desk } = this;
    const raise = () => {
      desk.edit(`Reorder`, (data) => {
        const list = get(data, path);
        list.splice(key - 1, 0, ...list.splice(key, 1));
      });
      desk.reveal([...path, key - 1], true);
    };
    const copy = () => {
      const made = desk.edit(`Duplicate ${noun}`, (data) =>
        append(data, path, structuredClone(get(data, path)[key])),
      );
      desk.reveal(made, true);
    };
    const removing = () => {
      desk.edit(`Remove ${noun}`, (data) => remove?.(data, [...path, key]));
      desk.reveal(path, true);
    };
    return html(
      "div",
      { class: "actions" },
      copies && this.button("Duplicate", copy),
      ordered && key > 0 && this.button("Move up", raise),
      remove && this.button(`Remove ${noun}`, removing, { class: "remove" }),
    );
  }

  /** The name of a table's entry, which is its key.
   * With `joined`, it is typed with spaces and stored with underscores.
   * @param {Path} path @param {{pattern: string, like: string, label?: string, joined?: boolean, follow?: (data: Data, name: string) => void}} rules */
  key(path, { pattern, like, label = "Name", joined, follow }) {
    const above = path.slice(0, -1);
    return this.text(path, label, {
      value: joined ? String(path.at(-1)).replaceAll("_", " ") : path.at(-1),
      late: true,
      pattern,
      like,
      write: (data, typed) => {
        const name = joined ? typed.trim().replaceAll(" ", "_") : typed;
        if (name === path.at(-1)) return;
        if (name in get(data, above)) return this.desk.say(`The name ${typed} is taken.`);
        rename(data, path, name);
        follow?.(data, name);
        this.desk.choose([...above, name]);
      },
    });
  }
}
