/** The top bar: turn, phase and score. */

import { byId, html, show } from "../dom.js";

/** @import { Board, Scenery } from "../types" */

/** @param {Board} board @param {Scenery} scenery */
export function drawBar({ turn, phase, scores }, { turns, phases, total }) {
  const numbers = Array.from({ length: turns }, (_, i) => i + 1);
  show(byId("turns"), numbers.map((n) => html("li", { class: n < turn && "past", "aria-current": n === turn && "step" }, n)));
  const names = phases.includes(phase) ? phases : [phase];
  show(byId("phases"), names.map((name) => html("li", { "aria-current": name === phase && "step" }, name)));
  show(byId("turn-brief"), turn > 0 && html("b", {}, `Turn ${turn} `), turn > 0 ? `of ${turns}` : phase);
  show(byId("score-allies"), scores.allies);
  show(byId("score-axis"), scores.axis);
  /** @param {number} i */
  const owner = (i) => (i < scores.allies ? "allies" : i >= total - scores.axis && "axis");
  show(byId("score-track"), Array.from({ length: Math.min(total, 30) }, (_, i) => html("i", { class: owner(i) })));
}
