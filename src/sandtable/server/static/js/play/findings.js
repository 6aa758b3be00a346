/** The coach's findings in words: totals, turning points, and the graph's figures. */

import { byId, html, renew } from "../dom.js";
import { NAMES, SIDES, sideMark } from "../words.js";
import { badge, chanceOf, points } from "./chances.js";

/** @import { Child } from "../dom.js" */
/** @import { Analysis, Side } from "../types" */
/** @import { Timeline } from "./timeline.js" */

/** @param {number} change */
const signed = (change) =>
  `${change >= 0.005 ? "+" : change <= -0.005 ? "−" : ""}${points(change)}`;

/** @param {string} corner @param {[string, (side: Side) => Child][]} rows */
function table(corner, rows) {
  const heads = SIDES.map((side) =>
    html("th", { scope: "col" }, sideMark(side), ` ${NAMES[side]}`),
  );
  return html(
    "table",
    {},
    html("tr", {}, html("th", { scope: "col" }, corner), heads),
    rows.map(([name, figure]) =>
      html(
        "tr",
        {},
        html("th", { scope: "row" }, name),
        SIDES.map((side) => html("td", {}, figure(side))),
      ),
    ),
  );
}

/** @param {Analysis} analysis @param {Timeline} timeline @param {(n: number) => void} go */
export function drawFindings(analysis, timeline, go) {
  const { totals, chances, done } = analysis;
  const progress = /** @type {HTMLProgressElement} */ (byId("findings-progress"));
  Object.assign(progress, { value: analysis.progress, hidden: done });
  renew(byId("findings-summary"), done ? analysis.summary : "The coach is still at work.");
  renew(
    byId("findings-totals"),
    table(done ? "Winning chance" : "So far", [
      ["Luck", (side) => signed(totals[side].luck)],
      ["Play", (side) => (done ? signed(totals[side].play) : "…")],
      ["Mistakes", (side) => totals[side].mistakes],
      ["The worst", (side) => (totals[side].mistakes ? signed(-totals[side].worst) : "–")],
    ]),
  );
  renew(
    byId("turning-points"),
    analysis.turning_points.map(({ step, kind, title, text, swing }) =>
      html(
        "li",
        {},
        html(
          "button",
          { type: "button", "data-step": step, onclick: () => go(step) },
          badge(kind),
          html("b", {}, title),
          html("b", { class: "swing" }, signed(swing).split(" ")[0]),
          html("span", {}, text),
        ),
      ),
    ),
  );
  renew(
    byId("findings-method"),
    done &&
      `${analysis.coverage} A point is 1% of winning chance. The luck is good to about` +
        ` ${points(Math.max(2 * analysis.luck_error, 0.01))} either way. “Play” is the rest of the` +
        " graph's movement: both sides' choices, and the coach's own errors of judgement.",
  );
  const moments = [...timeline.turnStarts, timeline.last].filter((n) => n < chances.length);
  renew(
    byId("findings-figures"),
    table(
      "Chance to win",
      [...new Set(moments)].map((n) => {
        const { turn } = timeline.boardAfter(n);
        const name = n === timeline.last ? "At the end" : turn ? `Turn ${turn}` : "Set-up";
        return [name, (side) => chanceOf(chances[n], side)];
      }),
    ),
  );
}
