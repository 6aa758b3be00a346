/** Supply on the map, in the rail's tab and on the port tracks. */

import { pathOf } from "/static/js/board/hexes.js";
import { html, svg, symbol } from "/static/js/dom.js";
import { pieceRow } from "/static/js/play/panels.js";
import { NAMES, SIDES, ruleLink, sideMark } from "/static/js/words.js";
import { iconOf } from "./counter.js";
import { grid } from "./hexes.js";

/** @import { Side } from "/static/js/types" */
/** @import { Board, Scenery, View } from "./types" */

/** @param {(string[] | undefined)[]} routes @param {string} className */
function drawRoutes(routes, className) {
  const d = routes.map((route) => (route ? pathOf(route.map(grid.centre)) : "")).join("");
  const ends = new Set(routes.flatMap((route) => route?.at(-1) ?? []));
  const rings = [...ends].map(grid.centre).map(([cx, cy]) => svg("circle", { cx, cy, r: 37 }));
  return svg(
    "g",
    { class: `supply-route ${className}` },
    svg("path", { class: "casing", d }),
    svg("path", { d }),
    rings,
  );
}

/** One side's whole supply, if it is switched on, and the route or the range of one piece.
 * @param {Scenery} scenery @param {View} view @param {Side | null} side @param {string | null | undefined} id */
export function drawSupply({ map }, { supply, board }, side, id) {
  if (!supply) return [];
  const marks = [];
  if (side) {
    const { unsafe, units } = supply[side];
    const wanting = Object.keys(units).filter(
      (each) => units[each].cut || board.pieces[each].states?.includes("oos"),
    );
    const fed = Object.keys(units).filter((each) => !wanting.includes(each));
    const hexes = [...new Set(wanting.map((each) => board.pieces[each].hex ?? ""))];
    marks.push(
      svg("path", { class: "unsafe", d: grid.areaOf(unsafe) }),
      drawRoutes(
        fed.map((each) => units[each].route),
        "",
      ),
      svg("path", { class: "wanting", d: grid.areaOf(hexes) }),
      ...hexes.map(grid.centre).map(([x, y]) => symbol("state-no-supply", x, y - 36, 20)),
    );
  }
  const piece = board.pieces[id ?? ""];
  const own = piece?.side && supply[piece.side];
  const range = piece?.title === "SP" && own?.lines[piece.hex ?? ""];
  if (range) {
    marks.push(
      svg("path", { class: "supply-range", d: grid.areaOf(range) }),
      svg("path", { class: "supply-edge", d: grid.outlineOf(map, range) }),
    );
  }
  if (own?.units[id ?? ""]) marks.push(drawRoutes([own.units[id ?? ""].route], "one"));
  return marks;
}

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
