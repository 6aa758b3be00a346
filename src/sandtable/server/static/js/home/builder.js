/** The combat-group builder. Its choices come from the server, so it can offer only legal ones. */

import { counterIcon } from "../board/counter.js";
import { byId, html, show } from "../dom.js";
import { NAMES, SIDES, sideMark } from "../words.js";

/** @import { Field, Force, Form, Side } from "../types" */

/** @param {Field} field @param {string} label @param {string} id */
export function select({ name, value, choices }, label, id) {
  const options = choices.map((choice) =>
    html("option", { value: choice.value, selected: choice.value === value }, choice.label),
  );
  return html(
    "label",
    { class: "field" },
    html("span", {}, label),
    html("select", { id, "data-option": name }, options),
  );
}

/** @param {Force} force @param {Side} side @param {boolean} withFigures */
export function unitList(force, side, withFigures) {
  const items = force.units.map((card) => {
    const marks = [card.quality !== "Average" && card.quality, card.reece && "Reece"]
      .filter(Boolean)
      .join(", ");
    const figures = card.figures[card.stands - 1]
      .map(({ label, value }) => `${label} ${value}`)
      .join(" · ");
    const text = html(
      "span",
      {},
      html("b", {}, card.makeup),
      marks && html("em", {}, ` ${marks}`),
      withFigures && html("small", {}, figures),
    );
    return html("li", {}, counterIcon(card, side), text);
  });
  return html("ul", { class: "units" }, items);
}

/** @param {Form} form */
export function drawBuilder({ fields, forces }) {
  /** @param {Side | ""} side */
  const selects = (side) =>
    fields
      .filter((field) => field.side === side)
      .map((field) => select(field, field.label, `builder-${field.name}`));
  show(byId("builder-general"), selects(""));
  show(
    byId("builder-sides"),
    SIDES.map((side) =>
      html(
        "section",
        { "aria-label": NAMES[side] },
        html("h3", {}, sideMark(side), NAMES[side]),
        html("div", { class: "fields" }, selects(side)),
        html(
          "p",
          { class: "soft" },
          `${forces[side].units.length} units, led by ${Object.keys(forces[side].hqs).join(" + ")}`,
        ),
        unitList(forces[side], side, true),
      ),
    ),
  );
}
