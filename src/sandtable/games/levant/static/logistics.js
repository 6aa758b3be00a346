/** Supply in the rail: the port tracks, and the tab that forecasts the next check. */

import { html } from "/static/js/dom.js";
import { pieceRow } from "/static/js/play/panels.js";
import { NAMES, SIDES, ruleLink, sideMark } from "/static/js/words.js";
import { iconOf } from "./counter.js";

/** @import { Side } from "/static/js/types" */
/** @import { Board, Scenery, View } from "./types" */

/** Each port's track, with its present capacity marked. @param {Scenery} scenery @param {Board} board */
export function portTracks({ sources }, board) {
  const tracks = sources
    .filter(({ port }) => port)
    .map(({ name, hex, track }) => {
      const { level, serves } = board.sources[hex];
      const cells = track.map((capacity, n) =>
        html(
          "li",
          { class: n === level && serves[0], "aria-current": n === level && "true" },
          capacity,
        ),
      );
      const title = html("span", {}, sideMark(serves[0]), name);
      return html(
        "div",
        {
          class: "port",
          tabindex: 0,
          "data-tip": "A port's track. The filled box is how many units it can feed now.",
        },
        title,
        html("ol", { "aria-label": `${name}'s capacity` }, cells),
      );
    });
  return html("div", { class: "ports" }, tracks);
}

/** @param {Scenery} scenery @param {View} view @param {Side} first */
export function supplyTab(scenery, { supply, board }, first) {
  if (!supply)
    return [
      html("h3", {}, "Supply"),
      html(
        "p",
        { class: "soft" },
        "Supply is traced only for the present position. Counters show who was Out of Supply.",
      ),
    ];
  return SIDES.toSorted((a) => (a === first ? -1 : 1)).flatMap((side) => {
    const { capacity, needed, unfed, used, units } = supply[side];
    const sources = scenery.sources.filter(({ hex }) => hex in used);
    const troubled = Object.keys(units).filter(
      (id) => units[id].cut || board.pieces[id].states?.includes("oos"),
    );
    const outlook = unfed
      ? `${unfed} would go short at the next check.`
      : "All would be fed at the next check.";
    return [
      html("h3", {}, sideMark(side), `${NAMES[side]}: capacity ${capacity} for ${needed} units`),
      html("p", { class: unfed ? "refusal" : "soft" }, `${outlook} `, ruleLink("6.3")),
      html(
        "div",
        { class: "tally" },
        sources.map(({ name, hex }) =>
          html(
            "p",
            {},
            html("span", {}, name),
            html("b", {}, `${used[hex]} of ${board.sources[hex].capacity}`),
          ),
        ),
      ),
      ...troubled.map((id) =>
        pieceRow(
          id,
          "",
          iconOf(scenery, board, id),
          html("b", {}, board.pieces[id].title),
          html("small", {}, units[id].text),
        ),
      ),
    ];
  });
}
