/** Levant on paper. */

import { svg } from "/static/js/dom.js";
import { NAMES, SIDES } from "/static/js/words.js";
import { drawCounter } from "./counter.js";
import { grid } from "./hexes.js";
import { lengthOf } from "./map/compositor.js";
import { write } from "./map/ink.js";
import { stampRelief } from "./map/relief.js";
import { drawTerrain } from "./terrain.js";

/** @import { Side } from "/static/js/types" */
/** @import { Batch, PaperMap } from "/static/js/print/types" */
/** @import { Card } from "./types" */
/** @typedef {{id: string, side: Side, card: Card}} Unit */
/** @typedef {{map: import("./terrain.js").LevantMap, units: Unit[]}} Drawings */

const LARGE_MAP = 2600; // On one page, a wider map's own names are too small to print.
const IN_PLAY = ".levant-grid path, .levant-entry-name";
const KEY_AND_CREDITS = ".levant-margin.levant-frame-outer, .levant-credit";
/** @type {Record<string, string>} */
const SPENT = { artillery: "Fired", fighter: "Flown", bomber: "Flown", naval: "Sailed" };

/** @param {Drawings} drawings @returns {PaperMap} */
export function drawMap({ map }) {
  const { under, over, bounds } = drawTerrain(map);
  stampRelief(under);
  const large = bounds.width > LARGE_MAP;
  const overview = large ? drawLargeNames(map, bounds.width / 110) : [];
  // A small map's key and credits can be read on its one page, so its tiles go without.
  const needed = large ? `${IN_PLAY}, ${KEY_AND_CREDITS}` : IN_PLAY;
  return { layers: [under, over], box: bounds, overview, needed };
}

/** Names that can be read when the whole map is on one page: cities, then what else has room.
 * @param {Drawings["map"]} map @param {number} size */
function drawLargeNames({ places }, size) {
  /** @type {{x: number, y: number, half: number}[]} */
  const taken = [];
  const citiesFirst = places.toSorted((a, b) => a.kind.localeCompare(b.kind));
  return citiesFirst.flatMap(({ name, hex, kind }) => {
    const [x, middle] = grid.centre(hex);
    const [y, half] = [middle - 0.6 * size, lengthOf(kind, name, size) / 2];
    if (taken.some((o) => Math.abs(o.x - x) < o.half + half && Math.abs(o.y - y) < 1.2 * size))
      return [];
    taken.push({ x, y, half });
    return svg(
      "g",
      { class: "map-layer levant-map" },
      write(`name levant-name-${kind}`, name, [x, y], size),
    );
  });
}

/** The front, and the back of a unit that can be reduced or spent. @param {Unit} unit */
function facesOf({ id, side, card }) {
  const full = (card.strength?.length ?? 1) - 1;
  /** @param {number} steps */
  const face = (steps) => {
    const drawn = drawCounter(card, { title: card.title, side, place: "map", steps });
    const place = { class: "tag-line", transform: "translate(20.5 -2.5) rotate(-90)" };
    if (card.strength) drawn.append(svg("text", place, id.slice(0, 4)));
    return drawn;
  };
  if (full > 1) return [face(full), face(1)];
  if (!SPENT[card.kind]) return [face(full)];
  const back = face(full);
  back.querySelector(".factors")?.replaceChildren(SPENT[card.kind]);
  return [face(full), back];
}

/** @param {Drawings} drawings @returns {Batch[]} */
export function drawCounters({ units }) {
  return SIDES.map((side) => ({
    title: NAMES[side],
    counters: units.filter((unit) => unit.side === side).map(facesOf),
  }));
}
