/** Kasserine in the scenario editor. */

import { spoken } from "/static/js/editor/paths.js";
import { drawn } from "../inches.js";
import { isInside } from "../map/ink.js";
import { drawTerrain } from "../terrain.js";
import { deployed, tidy } from "./platoons.js";
import { TABS } from "./forms.js";
import { blank, locate, mapOf, resize, snap, spot } from "./table.js";
import { things } from "./things.js";
import { tools } from "./tools.js";

/** @type {import("/static/js/editor/types").Editable} */
export const GAME = {
  sizes: [
    { label: "Inches long", least: 24, most: 240, usual: 72 },
    { label: "Inches wide", least: 24, most: 144, usual: 48 },
  ],
  sizeOf: ({ map }) => [map.length, map.width],
  resize,
  blank(data, size) {
    blank(data, size);
    tidy(data);
  },
  mapOf,
  drawTerrain,
  snap,
  spot,
  locate,
  describe(data, at) {
    const area = data.map.areas.findLast((/** @type {any} */ each) =>
      isInside(at, each.polygon.map(drawn)),
    );
    return `${spot(data, at).join(", ")} · ${area ? spoken(area.kind) : "Open"}`;
  },
  things,
  tools,
  tabs: TABS,
  figures: [
    "figures",
    "teams",
    "aircraft",
    "terrain",
    "mobility",
    "training",
    "motivation",
    "nations",
  ],
  kinds: ["teams"],
  tidy,
  // A platoon's point is edited on its company's card.
  homeOf(data, path) {
    const platoon = path[0] === "setup" && deployed(data).find(({ id }) => id === path[1]);
    return platoon ? ["forces", platoon.index, platoon.id] : null;
  },
};
