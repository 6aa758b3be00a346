/** Gazala's board in words. */

import { NAMES, SIDES, capital, opponent, percent } from "/static/js/words.js";
import { centre, hexesBetween, neighbour } from "./hexes.js";
import { describeHex } from "./markers.js";
import { condition, kindOf } from "./rail.js";

/** @import { Report } from "/static/js/types" */
/** @import { Board, Piece, Scenery, View } from "./types" */

// prettier-ignore
const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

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

/** Where a piece's nearest enemy lies. @param {Board} board @param {Piece} piece */
function nearest(board, { side, hex = "" }) {
  const [enemy] = Object.values(board.pieces)
    .filter((other) => other.place === "map" && other.side !== side)
    .map((other) => ({ ...other, range: hexesBetween(hex, other.hex ?? "") }))
    .sort((a, b) => a.range - b.range);
  if (!enemy) return "";
  const [[x, y], [toX, toY]] = [centre(hex), centre(enemy.hex ?? "")];
  const way = COMPASS.at(Math.round((Math.atan2(toX - x, y - toY) * 4) / Math.PI));
  return `Nearest enemy: ${enemy.title}, ${enemy.range} ${enemy.range > 1 ? "hexes" : "hex"} ${way}`;
}

/** The shots that are on offer to a piece. @param {View} view @param {string} id */
function shots({ actions }, id) {
  return actions.flatMap(({ piece, range, label, odds }) =>
    piece === id && range && odds ? `${label}: ${percent(odds.headline.chance)}` : [],
  );
}

/** @param {Scenery} scenery @param {View} view @returns {Report} */
export function report(scenery, view) {
  const { board } = view;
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
      forces[side].units.map((card) => {
        const { id, title, stands } = card;
        const piece = board.pieces[id];
        const hex = piece.place === "map" && piece.hex;
        const state = [
          hex && condition(piece),
          piece.stands > 0 && `${piece.stands} of ${stands} stands`,
          kindOf(card),
          ...(piece.hqs ?? []).map((hq) => `Carries the ${hq}`),
          hex && nearest(board, piece),
          ...shots(view, id),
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
