/** Gazala on the pages that choose a game: its maps in small, and its combat groups. */

import { html } from "/static/js/dom.js";
import { counterIcon } from "./counter.js";
import { drawObjectives } from "./markers.js";
import { drawTerrain } from "./terrain.js";

/** @import { Side } from "/static/js/types" */
/** @import { Force, HexMap } from "./types" */

export const LESSONS = {
  first: {
    scenario: "gazala/vital-crossroads",
    seats: { allies: "human", axis: "scripted" },
    options: { north: "axis" },
  },
};

const FRAME = 36; // The map's margin and frame.

/** @param {HexMap} map @param {boolean} cropped */
export function drawThumbnail(map, cropped) {
  const { under, over, bounds } = drawTerrain(map);
  const trim = cropped ? FRAME : 0;
  const [width, height] = [bounds.width - 2 * trim, bounds.height - 2 * trim];
  const box = { x: bounds.x + trim, y: bounds.y + trim, width, height };
  return { layers: [under, over, ...drawObjectives(map, new Set())], box };
}

/** @param {Force} force @param {Side} side @param {boolean} inFull */
export function drawForce(force, side, inFull) {
  const items = force.units.map((card) => {
    const marks = [card.quality !== "Average" && card.quality, card.reece && "Reece"]
      .filter(Boolean)
      .join(", ");
    const figures = card.figures[card.stands - 1]
      .map(({ label, value }) => `${label} ${value}`)
      .join(" · ");
    const text = html(
      "span",
      {},
      html("b", {}, card.makeup),
      marks && html("em", {}, ` ${marks}`),
      inFull && html("small", {}, figures),
    );
    return html("li", {}, counterIcon(card, side), text);
  });
  const leaders = `${items.length} units, led by ${Object.keys(force.hqs).join(" + ")}`;
  const list = html("ul", { class: "units" }, items);
  return inFull ? [html("p", { class: "soft" }, leaders), list] : [list];
}
