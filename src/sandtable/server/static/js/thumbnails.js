/** Draws the map in each picture that names a scenario. `data-map` is where to ask for another. */

import { loadGame, request } from "./api.js";
import { show } from "./dom.js";

/** @type {Promise<{id: string, map: any}[]> | undefined} */
let scenarios;

/** @param {string} id */
async function offeredMap(id) {
  scenarios ??= request("GET", "/scenarios");
  return (await scenarios)?.find((each) => each.id === id)?.map;
}

export async function drawThumbnails() {
  try {
    for (const picture of document.querySelectorAll("svg[data-scenario]:empty")) {
      const id = picture.getAttribute("data-scenario") ?? "";
      const path = picture.getAttribute("data-map");
      const map = await (path ? request("GET", path) : offeredMap(id));
      const game = await loadGame(id.split("/")[0]);
      // Its file may have gone since the page was made, or the picture changed meanwhile.
      if (!map || !picture.matches(`[data-scenario="${CSS.escape(id)}"]:empty`)) continue;
      const { layers, box } = game.drawThumbnail(map, picture.hasAttribute("data-cropped"));
      picture.setAttribute("viewBox", [box.x, box.y, box.width, box.height].join(" "));
      show(picture, layers);
      await new Promise((resolve) => setTimeout(resolve)); // Let the page answer a click meanwhile.
    }
  } catch (error) {
    scenarios = undefined;
    throw error;
  }
}
