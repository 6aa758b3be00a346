/** What lies on the table besides the platoons: objectives, mines, smoke and wrecks. */

import { step } from "/static/js/board/sketch.js";
import { svg, symbol } from "/static/js/dom.js";
import { ADJECTIVES } from "/static/js/words.js";
import { INCH, drawn, middleOf } from "./inches.js";
import { disc } from "./map/ink.js";
import { drawBase } from "./pieces.js";

/** @import { Point } from "/static/js/types" */
/** @import { Roster } from "./roster.js" */
/** @import { Board, Scenery } from "./types" */

/** @param {Scenery} scenery @param {Point[]} corners The lowest point of each section. */
export function drawMines({ figures }, corners) {
  const size = figures.mine_section_size * INCH;
  return corners.map((corner) => {
    const [x, y] = drawn(corner.map((n) => n + (figures.mine_section_size - 1) / 2));
    const square = { x: x - size / 2, y: y - size / 2, width: size, height: size };
    return svg(
      "g",
      { class: "minefield" },
      svg("rect", square),
      symbol("marker-mines", x, y, size * 0.8),
    );
  });
}

/** The holder's circles or diamonds, round a ring. @param {Board["objectives"][string]} holder @param {number} radius */
function studs(holder, radius) {
  if (holder === "contested") return [];
  return [1, 3, 5, 7].map((eighths) =>
    symbol(`side-${ADJECTIVES[holder]}`, ...step([0, 0], (eighths * Math.PI) / 4, radius), 22),
  );
}

/** @param {Roster} roster @param {Board} board */
export function drawMarkers(roster, board) {
  const { map, bridge } = roster.scenery;
  const goals = Object.entries(map.objectives).map(([name, at]) =>
    svg(
      "g",
      {
        class: `goal-ring ${board.objectives[name]}`,
        "data-objective": name,
        transform: `translate(${drawn(at)})`,
      },
      svg("circle", { r: map.objective_distance * INCH }),
      studs(board.objectives[name], map.objective_distance * INCH),
      symbol("marker-objective", 0, 0, 1.6 * INCH),
    ),
  );
  const [x, y] = drawn(middleOf(bridge));
  return [
    ...goals,
    !board.bridge &&
      svg(
        "g",
        { class: "blown", transform: `translate(${x} ${y})` },
        svg("path", { d: "M-24 -15l14 3 7 -5 8 6 7 -4 12 2V14l-13 -3 -8 6 -6 -6 -8 5 -13 -2z" }),
        symbol("icon-close", 0, 0, 30),
      ),
    ...drawMines(roster.scenery, board.mines),
    ...Object.entries(board.abandoned).map(([id, place]) =>
      drawBase(roster.kinds[id], "allies", { ...place, states: ["abandoned"] }),
    ),
  ];
}

/** @param {Point[]} points */
export function drawSmoke(points) {
  /** @param {number} radius */
  const puffs = (radius) =>
    points.map(([x, y]) => disc(drawn([x, y]), radius + ((x * 7 + y * 13) % 5))).join("");
  return [14, 7].map((radius) => svg("path", { class: "smoke", d: puffs(radius) }));
}
