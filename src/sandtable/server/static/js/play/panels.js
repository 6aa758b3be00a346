/** The parts of the bar, the trays and the rail that every game fills in its own way. */

import { byId, html, renew } from "../dom.js";
import { ruleLink } from "../words.js";
import { explained, markTerms } from "./glossary.js";

/** @import { Child } from "../dom.js" */
/** @import { Cited, Figure } from "../types" */

/**
 * @typedef {object} UnitCard
 * @property {() => SVGElement} icon
 * @property {string} title
 * @property {string} kind
 * @property {string} facts
 * @property {string} brief Its facts, as a phone has room for them.
 * @property {Figure[]} figures
 * @property {(Cited & {name: string})[]} traits
 */

/** The turn record and the phases of the present turn or segment.
 * @param {{turn: number, name?: string}[]} turns @param {number} now @param {string[]} phases @param {string} phase */
export function drawClock(turns, now, phases, phase) {
  renew(
    byId("turns"),
    turns.map(({ turn, name }) =>
      html(
        "li",
        { class: turn < now && "past", "aria-current": turn === now && "step", title: name },
        turn,
      ),
    ),
  );
  renew(
    byId("phases"),
    phases.map((name) => markTerms(html("li", { "aria-current": name === phase && "step" }, name))),
  );
  renew(
    byId("turn-brief"),
    now > 0 && html("b", {}, `Turn ${now} `),
    now > 0 ? `of ${turns.at(-1)?.turn}` : phase,
  );
}

/** @param {{title: string, summary: string}} scenery @param {UnitCard | null} card */
export function drawUnit(scenery, card) {
  byId("unit-strip").hidden = !card;
  if (!card) {
    renew(
      byId("unit"),
      html("h2", {}, scenery.title),
      html("p", {}, explained(scenery.summary)),
      html("p", { class: "soft" }, "Pick any counter to read its card."),
    );
    return;
  }
  const { icon, title, kind, facts, brief, figures, traits } = card;
  const words = [html("h2", {}, title), html("p", { class: "soft" }, kind), html("p", {}, facts)];
  renew(
    byId("unit"),
    explained(
      html("header", {}, icon(), html("div", {}, words)),
      figures.length > 0 &&
        html(
          "dl",
          {},
          figures.map(({ label, value }) =>
            html("div", {}, html("dt", {}, label), html("dd", {}, value)),
          ),
        ),
      traits.map(({ name, text, rule }) =>
        html("p", { class: "trait" }, html("b", {}, `${name}. `), `${text} `, ruleLink(rule)),
      ),
    ),
  );
  renew(
    byId("unit-strip"),
    icon(),
    html("span", {}, html("b", {}, title), html("small", {}, brief)),
  );
}

/** Counters that lie off the map.
 * @param {string} name @param {string} className @param {{id: string, title: string, icon: SVGElement}[]} pieces */
export function tray(name, className, pieces) {
  const buttons = pieces.map(({ id, title, icon }) =>
    html(
      "button",
      { type: "button", class: "piece", "data-piece": id },
      icon,
      html("span", { class: "spoken" }, `${title}, ${name}`),
    ),
  );
  return html(
    "div",
    { class: `tray ${className}` },
    html("h2", {}, explained(name)),
    html("div", {}, buttons),
  );
}

/** @param {string | null} chosen @param {string[]} actors */
export function markTrays(chosen, actors) {
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll(".tray [data-piece]")
  )) {
    button.classList.toggle("chosen", button.dataset.piece === chosen);
    button.classList.toggle("can-act", actors.includes(button.dataset.piece ?? ""));
    button.setAttribute("aria-pressed", String(button.dataset.piece === chosen));
  }
}

/** A line of the rail that picks its piece.
 * @param {string} id @param {string} className @param {SVGElement} icon @param {Child[]} words */
export function pieceRow(id, className, icon, ...words) {
  const attributes = { type: "button", class: `force-row ${className}`, "data-names": id };
  return html("button", attributes, icon, html("span", {}, words));
}

/** Points, line by line. @param {Child[]} heading @param {{label: string, points: number}[]} lines */
export function tally(heading, lines) {
  return html(
    "div",
    { class: "tally" },
    html("h3", {}, heading),
    lines.map(({ label, points }) => html("p", {}, html("span", {}, label), html("b", {}, points))),
    !lines.length && html("p", { class: "soft" }, "No points"),
  );
}
