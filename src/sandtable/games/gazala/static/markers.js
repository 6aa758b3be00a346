/** Objectives, smoke, wire and mines. */

import { svg, symbol } from "/static/js/dom.js";
import { areaOf, centre, edge, outlineOf } from "./hexes.js";

/** @import { Board, HexMap } from "./types" */

/** An objective sits in the middle of its hex, and steps aside for a counter or for terrain.
 * @param {HexMap} map @param {Set<string>} occupied */
export function drawObjectives(map, occupied) {
  return Object.entries(map.objectives).map(([hex, points]) => {
    const [x, y] = centre(hex);
    const aside = occupied.has(hex) || hex in map.terrain;
    const transform = aside ? `translate(${x - 25} ${y + 22}) scale(0.7)` : `translate(${x} ${y})`;
    return svg(
      "g",
      { class: "objective", transform },
      symbol("marker-objective", 0, 0, 32),
      svg("text", { y: 5 }, points),
    );
  });
}

/** @param {Board} board @param {HexMap} map */
export function drawMarkers(board, map) {
  return [
    ...board.mined_boxes.map((hex) =>
      svg("circle", { class: "mine-belt", cx: centre(hex)[0], cy: centre(hex)[1], r: 64 }),
    ),
    ...board.mined_boxes.map((hex) =>
      symbol("marker-mines", centre(hex)[0], centre(hex)[1] + 64, 17),
    ),
    svg("path", { class: "minefield", d: areaOf(board.mined) }),
    svg("path", { class: "minefield-edge", d: outlineOf(map, board.mined) }),
    ...board.mined.map((hex) => symbol("marker-mines", ...centre(hex), 26)),
    ...board.barred.map((hex) => symbol("icon-close", ...centre(hex), 28, 28, { class: "barred" })),
    svg("path", { class: "smoke", d: areaOf(board.smoke) }),
    // The puffs reach past a counter, so that dust still shows in an occupied hex.
    ...board.smoke
      .map(centre)
      .flatMap(([x, y]) => [
        symbol("marker-dust", x - 12, y + 17, 44),
        symbol("marker-dust", x + 7, y - 13, 58),
      ]),
    ...board.wire.map(([hex, side]) => {
      const [[x1, y1], [x2, y2]] = edge(hex, side);
      const transform = `translate(${(x1 + x2) / 2} ${(y1 + y2) / 2}) rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`;
      return svg(
        "g",
        { transform },
        svg("path", { class: "wire-bed", d: "M-17 0H17" }),
        symbol("marker-wire", 0, 0, 40),
      );
    }),
  ];
}

/** @param {Board} board @param {HexMap} map @param {string} hex */
export function describeHex(board, map, hex) {
  const notes = {
    [`Abrupt to the ${map.abrupt[hex]?.join(" and ")}: cover from that side, and no way for vehicles.`]:
      hex in map.abrupt,
    [`An objective, worth ${map.objectives[hex]} points.`]: hex in map.objectives,
    "Smoke or dust: blocks sight and gives cover.": board.smoke.includes(hex),
    "Mined.": board.mined.includes(hex),
    "The hexes around it may be mined.": board.mined_boxes.includes(hex),
    "Barred to ambush.": board.barred.includes(hex),
  };
  return Object.keys(notes).filter((note) => notes[note]);
}
