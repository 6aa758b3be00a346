/** The combat-group builder. Its choices come from the server, so it can offer only legal ones. */

import { byId, html, show } from "../dom.js";
import { offerTerms } from "../terms.js";
import { NAMES, SIDES, sideMark } from "../words.js";

/** @import { Field, Form, GameModule, Side } from "../types" */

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

/** @type {(() => void) | undefined} */
let listTerms;

/** @param {string} game */
export function openBuilder(game) {
  document.body.dataset.game = game; // Whose glossary and rulebook the terms come from.
  listTerms ??= offerTerms(byId("builder-terms"), byId("builder"));
  /** @type {HTMLDialogElement} */ (byId("builder")).showModal();
}

/** @param {GameModule} game @param {Form} form */
export function drawBuilder(game, { fields, forces }) {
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
        game.drawForce?.(forces[side], side, true),
      ),
    ),
  );
  listTerms?.();
}
