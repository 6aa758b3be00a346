/** Convoy on the pages that choose a game. */

import { svg } from "/static/js/dom.js";

export function drawThumbnail() {
  const box = { x: 0, y: 0, width: 600, height: 360 };
  return { layers: [svg("rect", { class: "convoy-sea", ...box })], box };
}
