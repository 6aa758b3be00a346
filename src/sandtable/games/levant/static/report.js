/** Levant's board in words. */

import { WIDTH } from "/static/js/board/hexes.js";
import { distance } from "/static/js/board/sketch.js";
import { NAMES, capital } from "/static/js/words.js";
import { hexName, placeName, unitCard } from "./cards.js";
import { grid } from "./hexes.js";

/** @import { Report } from "/static/js/types" */
/** @import { Board, Piece, Scenery, View } from "./types" */

/** @param {Scenery} scenery @param {string} hex */
function ground({ map }, hex) {
  const place = map.places.find((each) => each.hex === hex);
  const features = [
    map.hexes[hex]?.[0],
    place?.kind,
    .../** @type {const} */ (["fort", "port", "airfield"]).filter((feature) => place?.[feature]),
    map.roads.some((hexes) => hexes.includes(hex)) && "road",
  ];
  return capital(features.filter(Boolean).join(", "));
}

/** The hexes of enemy ground units next to a ground unit. @param {Board} board @param {Piece} piece */
function contacts({ pieces }, { side, hex, steps }) {
  if (!hex || !steps) return [];
  const enemies = Object.values(pieces).filter((other) => other.steps && other.side !== side);
  return [...new Set(enemies.flatMap((other) => other.hex ?? []))].filter(
    (other) => distance(grid.centre(hex), grid.centre(other)) < 1.1 * WIDTH,
  );
}

/** @param {Scenery} scenery @param {View} view @returns {Report} */
export function report(scenery, view) {
  const { calendar, sequence, aims, points, prize } = scenery;
  const { board } = view;
  const segment = sequence.find(({ letter }) => letter === board.segment)?.name;
  const places = (prize ? [prize] : Object.keys(points)).map((hex) => {
    const holder = NAMES[board.allied_places.includes(hex) ? "allies" : "axis"];
    const worth = prize ? "" : `, worth ${points[hex]}`;
    return { text: `The ${holder} hold ${hexName(scenery, hex)}, in ${hex}${worth}.`, rule: "" };
  });
  const pieces = Object.entries(board.pieces).flatMap(([id, piece]) => {
    const card = unitCard(scenery, view, id);
    if (!card) return [];
    const { side, hex } = piece;
    const name = placeName(scenery, piece);
    const near = contacts(board, piece).map((each) => hexName(scenery, each));
    const state = [
      card.kind,
      ...card.figures.map(({ label, value }) => `${label} ${value}`),
      ...card.facts.split(" · ").slice(1),
      ...(near.length ? [`Next to the enemy in ${near.join(", ")}`] : []),
    ];
    return {
      id,
      side,
      title: card.title,
      place: hex && hex !== name ? `${name}, ${hex}` : name,
      terrain: hex ? ground(scenery, hex) : "",
      state: `${state.join(". ")}.`,
    };
  });
  return {
    standing: [
      `Turn ${board.turn} of ${calendar.at(-1)?.turn}, ${segment}: ${board.phase}.`,
      !prize && `Score ${board.score}.`,
      board.declared.length > 0 && `Attacks are declared on ${board.declared.join(", ")}.`,
      "A hex is named by its column from the west, then its row from the south.",
    ]
      .filter(Boolean)
      .join(" "),
    objectives: [...aims, ...places],
    pieces,
  };
}
