/** Gazala on paper. */

import { svg } from "/static/js/dom.js";
import { SIDES } from "/static/js/words.js";
import { drawCounter } from "./counter.js";
import { drawThumbnail } from "./game.js";
import { centre } from "./hexes.js";
import { drawTerrain } from "./terrain.js";

/** @import { Side } from "/static/js/types" */
/** @import { Batch, PaperMap } from "/static/js/print/types" */
/** @import { Force, HexMap } from "./types" */
/** @typedef {{map: HexMap, forces: Record<Side, Force>}} Drawings */

/** One hex of a small map, for the key. @param {string} label @param {Partial<HexMap>} features */
function sample(label, features) {
  const bare = { id: "key", columns: 3, rows: 3, terrain: {}, abrupt: {} };
  const { under, over } = drawTerrain({ ...bare, roads: [], boxes: [], labels: [], ...features });
  const [x, y] = centre("B2");
  return { label, layers: [under, over], box: { x: x - 40, y: y - 40, width: 80, height: 80 } };
}

/** @param {Drawings} drawings @returns {PaperMap} */
export function drawMap({ map }) {
  const key = [...new Set(Object.values(map.terrain))].map((name) =>
    sample(name[0].toUpperCase() + name.slice(1), { terrain: { B2: name } }),
  );
  if (Object.keys(map.abrupt).length)
    key.push(sample("Abrupt side", { terrain: { B2: "ridge" }, abrupt: { B2: ["SE", "SW"] } }));
  if (map.roads.length) key.push(sample("Road", { roads: [["A2", "B2", "C2"]] }));
  return { ...drawThumbnail(map, false), key };
}

/** Each unit is Ready on the front and Idle on the back. @param {Drawings} drawings @returns {Batch[]} */
export function drawCounters({ forces }) {
  return SIDES.map((side) => ({
    title: `${forces[side].name}: Ready and Idle`,
    counters: forces[side].units.map((card) => {
      const [front, back] = [0, 1].map(() => drawCounter(card, { side, stands: card.stands }));
      back.querySelector(".ink")?.replaceWith(svg("text", { class: "idle-word", y: -5 }, "Idle"));
      return [front, back];
    }),
  }));
}
