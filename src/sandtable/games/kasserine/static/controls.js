/** The buttons and lists of the order bar and the odds card. The glossary explains each by its label. */

import { byId, html, show } from "/static/js/dom.js";

/** @import { Attributes, Child } from "/static/js/dom.js" */

/** @param {Child | Child[]} label @param {string} key @param {() => unknown} onclick @param {Attributes} more */
export function button(label, key, onclick, more = {}) {
  const keyed = key ? { "data-key": key, "aria-keyshortcuts": key } : {};
  const hint = key !== "" && html("kbd", { "aria-hidden": "true" }, key);
  return html("button", { type: "button", onclick, ...keyed, ...more }, label, hint);
}

/** @param {string} name @param {string[][]} choices Each value and label. @param {string} value @param {(value: string) => unknown} change */
export function select(name, choices, value, change) {
  return html(
    "select",
    { "aria-label": name, onchange: (event) => change(event.target.value) },
    choices.map(([each, label]) =>
      html("option", { value: each, selected: each === value }, label),
    ),
  );
}

/** @param {Element} control */
const nameOf = (control) => control.ariaLabel ?? control.textContent;

/** Like `show`, but a list or a switch keeps the keyboard's focus. Any other hands it to the map.
 * @param {HTMLElement} holder @param {(Child | Child[])[]} children */
export function refill(holder, ...children) {
  const held = holder.querySelector(":focus");
  const stays = held?.matches("select, :is(.switch, input):focus-visible");
  show(holder, ...children);
  if (!held) return;
  const controls = /** @type {HTMLElement[]} */ ([...holder.querySelectorAll(held.tagName)]);
  const again = stays ? controls.find((each) => nameOf(each) === nameOf(held)) : undefined;
  (again ?? byId("map")).focus({ preventScroll: true });
}
