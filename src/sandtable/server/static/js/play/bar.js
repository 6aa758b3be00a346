/** The top bar: turn, phase and score. */

import { byId, html, renew } from "../dom.js";

/** @import { Board, Scenery } from "../types" */

/** @param {Board} board @param {Scenery} scenery */
export function drawBar({ turn, phase, scores }, { turns, phases, total }) {
  const numbers = Array.from({ length: turns }, (_, i) => i + 1);
  renew(
    byId("turns"),
    numbers.map((n) =>
      html("li", { class: n < turn && "past", "aria-current": n === turn && "step" }, n),
    ),
  );
  const names = phases.includes(phase) ? phases : [phase];
  renew(
    byId("phases"),
    names.map((name) => html("li", { "aria-current": name === phase && "step" }, name)),
  );
  renew(
    byId("turn-brief"),
    turn > 0 && html("b", {}, `Turn ${turn} `),
    turn > 0 ? `of ${turns}` : phase,
  );
  renew(byId("score-allies"), scores.allies);
  renew(byId("score-axis"), scores.axis);
  /** @param {number} i */
  const owner = (i) => (i < scores.allies ? "allies" : i >= total - scores.axis && "axis");
  renew(
    byId("score-track"),
    Array.from({ length: Math.min(total, 30) }, (_, i) => html("i", { class: owner(i) })),
  );
}
