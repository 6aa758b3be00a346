/** A part of the page that is drawn afresh after each change, and keeps its focus and its typing. */

import { html, svg } from "../dom.js";
import { morph } from "../morph.js";

/** @import { Attributes, Child } from "../dom.js" */
/** @import { Choices } from "./types" */
/** @typedef {Partial<Record<"input" | "change" | "click", (control: HTMLInputElement) => void>>} Listeners */

export class Controls {
  /** @type {Map<string, Listeners>} A kept node would keep stale listeners, so they go by id. */
  #listeners = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    for (const type of /** @type {const} */ (["input", "change", "click"])) {
      root.addEventListener(type, (event) => {
        const control = /** @type {Element} */ (event.target).closest("[data-control]");
        if (control)
          this.#listeners.get(control.id)?.[type]?.(/** @type {HTMLInputElement} */ (control));
      });
    }
  }

  /** @param {() => Child[]} build @param {boolean} overType Whether to replace what is being typed. */
  draw(build, overType = false) {
    this.#listeners.clear();
    const fresh = /** @type {Element} */ (this.root.cloneNode());
    fresh.append(...html("div", {}, build()).childNodes);
    morph(this.root, fresh);
    for (const select of this.root.querySelectorAll("select"))
      for (const option of select.options) option.selected = option.defaultSelected;
    for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (
      this.root.querySelectorAll("input:not([type=file]), textarea")
    )) {
      input.checked = input.defaultChecked;
      const typing = input === document.activeElement && !overType;
      if (!typing && input.value !== input.defaultValue && input.hasAttribute("data-typed"))
        input.value = input.defaultValue;
    }
  }

  /** The attributes that tie a control to its listeners. @param {string} name @param {Listeners} listeners */
  bind(name, listeners) {
    let id = `${this.root.id}:${name.replaceAll(" ", "_")}`;
    while (this.#listeners.has(id)) id += "+";
    this.#listeners.set(id, listeners);
    return { id, "data-control": true };
  }

  /** @param {string} name @param {() => void} click @param {Attributes} attributes @param {Child | Child[]} face */
  button(name, click, attributes = {}, face = name) {
    return html("button", { type: "button", ...this.bind(name, { click }), ...attributes }, face);
  }

  /** A row of choices, of which one is always made.
   * @param {string} label @param {Choices} choices @param {unknown} chosen @param {(value: any) => void} choose */
  segments(label, choices, chosen, choose) {
    const each = choices.map(([value, text, picture]) =>
      html(
        "label",
        {},
        html("input", {
          type: "radio",
          name: `${this.root.id}:${label}`,
          checked: value === chosen,
          ...this.bind(`${label} ${value}`, { change: () => choose(value) }),
        }),
        picture,
        text,
      ),
    );
    return html("div", { class: "segments", role: "radiogroup", "aria-label": label }, each);
  }

  /** @param {string} name @param {Choices} choices @param {unknown} chosen @param {(value: any) => void} choose @param {Attributes} attributes */
  select(name, choices, chosen, choose, attributes = { "aria-label": name }) {
    // A value that is not among the choices still shows, so that it can be seen to be wrong.
    const known = choices.some(([value]) => value === chosen);
    const all = known ? choices : [[chosen, String(chosen ?? "")], ...choices];
    return html(
      "select",
      {
        ...this.bind(name, { change: ({ value }) => choose(all[Number(value)][0]) }),
        ...attributes,
      },
      all.map(([value, text], i) =>
        html("option", { value: i, selected: value === chosen }, String(text)),
      ),
    );
  }

  /** A box that is heeded as it is typed in, while what it holds is valid.
   * @param {string} name @param {Attributes} attributes @param {(text: string, id: string) => void} take
   * @param {boolean} atOnce If not, only when it is left. */
  input(name, { value, ...attributes }, take, atOnce = true) {
    /** @type {Listeners} */
    const listeners = {
      input: (box) => atOnce && box.validity.valid && take(box.value, box.id),
      change: (box) => box.reportValidity() && !atOnce && take(box.value, box.id),
    };
    const all = { ...this.bind(name, listeners), "data-typed": true, ...attributes };
    return attributes.rows
      ? html("textarea", all, String(value ?? ""))
      : html("input", { autocomplete: "off", value: value ?? "", ...all });
  }
}

/** @param {string} d A path to stroke, in a square of 24. */
export const glyph = (d) =>
  svg("svg", { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));
