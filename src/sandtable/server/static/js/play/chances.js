/** The graph of winning chances. The Allies' share rises from the foot, and the Axis's hangs from the top. */

import { html, svg } from "../dom.js";
import { NAMES, SIDES, percent } from "../words.js";

/** @import { Analysis, Side, TurningPoint } from "../types" */

const PIPS = "M7.5 7.5h.1M16.5 7.5h.1M12 12h.1M7.5 16.5h.1M16.5 16.5h.1";
/** @type {Record<TurningPoint["kind"], string>} */
const GLYPHS = {
  mistake: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .6-1.5 1.2-1.5 2.3M12 18v.1",
  "bad luck": PIPS,
  "good luck": PIPS,
  resignation: "M8 19V6h9l-2 3.5 2 3.5H8",
};

/** A change in a chance, out of 100. @param {number} change */
export function points(change) {
  const whole = Math.round(Math.abs(change) * 100);
  return `${whole} point${whole === 1 ? "" : "s"}`;
}

/** @param {number} axis @param {Side} side */
export const chanceOf = (axis, side) => percent(side === "axis" ? axis : 1 - axis);

/** A die for luck, and a question mark for a mistake. @param {TurningPoint["kind"]} kind */
export function badge(kind) {
  const die = kind.endsWith("luck");
  return svg(
    "svg",
    { class: `badge ${die ? "luck" : kind}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("rect", { x: 1, y: 1, width: 22, height: 22, rx: die ? 4 : 11 }),
    svg("path", { d: GLYPHS[kind] }),
  );
}

/** @param {Analysis} analysis @param {number[]} turnStarts @param {(n: number) => void} go */
export function drawGraph({ steps, chances, turning_points }, turnStarts, go) {
  const last = Math.max(steps - 1, 1);
  const line = chances.map((axis, n) => `${n} ${(axis * 100).toFixed(1)}`).join("L");
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${last} 100`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "area axis", d: `M0 0L${line}V0Z` }),
    svg("path", { class: "area allies", d: `M0 100L${line}V100Z` }),
    svg("path", { class: "turns", d: turnStarts.map((n) => `M${n} 0V100`).join("") }),
    svg("path", { class: "even", d: `M0 50H${last}` }),
    svg("path", { class: "curve", d: `M${line}` }),
  );
  const marks = turning_points.map(({ step, kind, title }) => {
    const attributes = { type: "button", title, "aria-label": title, "data-step": step };
    // The buttons beside the graph reach these by keyboard, and a finger needs more room.
    const mark = html(
      "button",
      { ...attributes, class: `point ${kind}`, tabindex: -1, onclick: () => go(step) },
      badge(kind),
    );
    mark.style.setProperty("--x", String(step / last));
    mark.style.setProperty("--y", String(chances[step]));
    return mark;
  });
  const names = SIDES.map((side) =>
    html("span", { class: `whose ${side}`, "aria-hidden": "true" }, NAMES[side]),
  );
  return [plot, ...names, ...marks];
}
