/** Draws Sandtable's map in each picture that names a scenario. */

import { loadGame, request } from "../api.js";
import { show } from "../dom.js";

const FRAME = 36; // The map's margin and frame.

/** @type {Promise<{id: string, map: any}[]> | undefined} */
let scenarios;

async function drawMaps() {
  for (const picture of document.querySelectorAll("svg[data-scenario]:empty")) {
    const id = picture.getAttribute("data-scenario") ?? "";
    scenarios ??= request("GET", "/scenarios");
    const map = (await scenarios)?.find((each) => each.id === id)?.map;
    const game = await loadGame(id.split("/")[0]);
    const { under, over, bounds } = game.drawTerrain(map);
    const trim = picture.hasAttribute("data-cropped") ? FRAME : 0;
    picture.setAttribute(
      "viewBox",
      [bounds.x + trim, bounds.y + trim, bounds.width - 2 * trim, bounds.height - 2 * trim].join(
        " ",
      ),
    );
    show(picture, under, over, game.drawObjectives(map, new Set()));
  }
}

/** If the laptop did not answer, a live page asks again at its next refresh. */
const draw = () => drawMaps().catch(() => (scenarios = undefined));

document.addEventListener("refreshed", draw);
draw();
