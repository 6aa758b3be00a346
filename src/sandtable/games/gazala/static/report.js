/** Gazala's board in words. */

import { NAMES, SIDES, capital, opponent } from "/static/js/words.js";
import { neighbour } from "./hexes.js";
import { describeHex } from "./markers.js";
import { condition } from "./rail.js";

/** @import { Report } from "/static/js/types" */
/** @import { Board, Scenery } from "./types" */

/** @param {Scenery} scenery @param {Board} board @param {string} hex */
function ground({ map }, board, hex) {
  const road = map.roads.some((hexes) => hexes.includes(hex)) ? ", road" : "";
  const wired = board.wire.flatMap(([from, side]) => {
    const ends = [from, neighbour(map, from, side)];
    return ends.includes(hex) ? `Wire towards ${ends.find((end) => end !== hex)}.` : [];
  });
  const notes = [...describeHex(board, map, hex), ...wired];
  return [`${capital(map.terrain[hex] ?? "open")}${road}.`, ...notes].join(" ");
}

/** @param {Scenery} scenery @param {Board} board @returns {Report} */
export function report(scenery, board) {
  const { forces, north, map, turns, victory } = scenery;
  const when = board.turn ? `Turn ${board.turn} of ${turns}, ${board.phase}` : board.phase;
  const score = SIDES.map((side) => `${NAMES[side]} ${board.scores[side]}`).join(", ");
  const ends = `The ${NAMES[north]} come from row 1, in the north, and the ${NAMES[opponent(north)]} from row ${map.rows}. Column A is in the west.`;
  const marked = Object.entries({ Smoke: board.smoke, Mines: board.mined }).flatMap(
    ([name, hexes]) => (hexes.length ? `${name} in ${hexes.join(", ")}.` : []),
  );
  const held = Object.keys(map.objectives).map((hex) => {
    const there = Object.values(board.pieces).filter((p) => p.place === "map" && p.hex === hex);
    const names = there.map(({ title }) => title).join(" and ");
    const text = names
      ? `The ${NAMES[there[0].side]} have ${names} in ${hex}.`
      : `${hex} is empty.`;
    return { text, rule: "" };
  });
  return {
    standing: [`${when}. Score: ${score}.`, ends, ...marked].join(" "),
    objectives: [
      ...victory.map(({ points, text, rule }) => ({ text: `${text} Worth ${points}.`, rule })),
      ...held,
    ],
    pieces: SIDES.flatMap((side) =>
      forces[side].units.map(({ id, title, makeup, stands }) => {
        const piece = board.pieces[id];
        const hex = piece.place === "map" && piece.hex;
        const state = [
          makeup,
          `${piece.stands} of ${stands} stands`,
          hex && condition(piece),
          ...(piece.hqs ?? []).map((hq) => `Carries the ${hq}`),
        ];
        return {
          id,
          side,
          title,
          place: hex || condition(piece),
          terrain: hex ? ground(scenery, board, hex) : "",
          state: `${state.filter(Boolean).join(". ")}.`,
        };
      }),
    ),
  };
}
