/** The control for each kind of figure or question. Each sits in an element that names it. */

import { html, icon } from "../dom.js";
import { sideMark } from "../words.js";

/** @import { Choice, Control } from "./types" */

/** The most letters that fit side by side in a row of buttons on a phone. */
const SEGMENTED = 16;

/** @param {string} value @param {boolean} pressed @param {import("../dom.js").Child[]} content */
const option = (value, pressed, ...content) =>
  html("button", { type: "button", "data-value": value, "aria-pressed": `${pressed}` }, content);

/** @param {string} label @param {string} value */
const input = (label, value, more = {}) =>
  html("input", { "aria-label": label, value, autocomplete: "off", ...more });

/** @param {Control & {kind: "number"}} control */
function number({ label, look, value, low, high, boxes }) {
  if (boxes)
    return boxes.map((box, n) =>
      option(`${n}`, n === value, html("small", {}, `Level ${n} `), html("b", {}, box)),
    );
  // A phone's number pad has no minus sign.
  const field = input(label, `${value}`, { inputmode: low < 0 ? "text" : "numeric" });
  /** @param {number} change @param {string} name */
  const nudge = (change, name) =>
    html(
      "button",
      {
        type: "button",
        "data-change": change,
        "aria-label": `${label}: ${name} one`,
        disabled: value + change < low || value + change > high,
      },
      icon(`icon-${name}`),
    );
  return look === "cell" ? [field] : [nudge(-1, "minus"), field, nudge(1, "plus")];
}

/** @param {Choice} choice */
const mark = ({ value }) => (value === "axis" || value === "allies") && sideMark(value);

/** @param {Control} control @returns {[string, Element[]]} Its class and its parts. */
function parts(control) {
  const { label, look } = control;
  if (control.kind === "number")
    return [look === "cell" || look === "track" ? look : "stepper", number(control)];
  if (control.kind === "numbers") return ["words", [input(label, control.value.join(" "))]];
  if (control.kind === "name") return ["words", [input(label, control.value)]];
  const { choices } = control;
  if (control.kind === "several") {
    const { value } = control;
    /** @param {string} id */
    const toggled = (id) => (value.includes(id) ? value.filter((v) => v !== id) : [...value, id]);
    const chips = choices.map((c) =>
      option(toggled(c.value).join(), value.includes(c.value), c.label),
    );
    const all = value.length === choices.length;
    const every = option(all ? "" : choices.map((c) => c.value).join(), all, "All of them");
    return ["chips", look === "all" && choices.length > 2 ? [...chips, every] : chips];
  }
  const short = choices.map((choice) => choice.label).join("").length <= SEGMENTED;
  if ((short && look !== "menu") || look === "buttons")
    return [
      "either",
      choices.map((c) => option(c.value, c.value === control.value, mark(c), c.label)),
    ];
  const options = choices.map((c) =>
    html("option", { value: c.value, selected: c.value === control.value }, c.label),
  );
  return ["list", [html("select", { "aria-label": label }, options)]];
}

/** @param {Control} control */
export function drawControl(control) {
  const [look, children] = parts(control);
  const { key, name, label } = control;
  return html(
    "div",
    {
      class: `control ${look}`,
      role: "group",
      "aria-label": label,
      "data-key": key,
      "data-name": name,
    },
    children,
  );
}

/** Return the value that a tap or an edit gives to its control, if it gives one.
 * @param {Event} event */
export function valueFrom({ type, target }) {
  if (type === "change") return /** @type {HTMLInputElement} */ (target).value;
  return /** @type {Element} */ (target).closest("[data-value]")?.getAttribute("data-value");
}

/** @type {EventTarget | null} The field that holds text which has not been sent yet. */
let typing = null;
addEventListener("input", ({ target }) => (typing = target));
for (const type of ["change", "focusout"]) addEventListener(type, () => (typing = null), true);

/** Show the values as drawn, in place of any that were typed and refused. @param {Element} within */
export function resetControls(within) {
  for (const field of within.querySelectorAll("input"))
    if (field !== typing && field.value !== field.defaultValue) field.value = field.defaultValue;
  for (const choice of within.querySelectorAll("option")) choice.selected = choice.defaultSelected;
}
