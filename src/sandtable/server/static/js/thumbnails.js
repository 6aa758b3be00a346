/** Draws the map in each picture that names a scenario. `data-map` is where to ask for another. */

import { loadGame, request } from "./api.js";
import { show } from "./dom.js";

/** @type {Promise<{id: string, map: any}[]> | undefined} */
let scenarios;

/** @param {string} id */
async function offeredMap(id) {
  scenarios ??= request("GET", "/scenarios").catch((error) => {
    scenarios = undefined;
    throw error;
  });
  return (await scenarios)?.find((each) => each.id === id)?.map;
}

const undrawn = () => document.querySelectorAll("svg[data-scenario]:empty");

/** @param {Element} picture */
async function draw(picture) {
  const id = picture.getAttribute("data-scenario") ?? "";
  const path = picture.getAttribute("data-map");
  const [map, game] = await Promise.all([
    path ? request("GET", path) : offeredMap(id),
    loadGame(id.split("/")[0]),
  ]);
  await new Promise((resolve) => setTimeout(resolve)); // Let the page answer a click meanwhile.
  // Its file may have gone since the page was made, or the picture changed meanwhile.
  if (!map || !picture.matches(`[data-scenario="${CSS.escape(id)}"]:empty`)) return;
  const { layers, box } = game.drawThumbnail(map, picture.hasAttribute("data-cropped"));
  picture.setAttribute("viewBox", [box.x, box.y, box.width, box.height].join(" "));
  show(picture, layers);
}

export const drawThumbnails = () => Promise.all([...undrawn()].map(draw));

/** Draw each only as it nears the screen, for a page with many. @param {(error: Error) => void} complain */
export function drawThumbnailsInView(complain) {
  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        watcher.unobserve(target);
        draw(target).catch(complain);
      }
    },
    { rootMargin: "300px" },
  );
  for (const picture of undrawn()) watcher.observe(picture);
}
