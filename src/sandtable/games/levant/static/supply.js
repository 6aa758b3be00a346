/** Supply on the map. */

import { pathOf } from "/static/js/board/hexes.js";
import { byId, renew, svg, symbol } from "/static/js/dom.js";
import { NAMES, opponent } from "/static/js/words.js";
import { grid } from "./hexes.js";

/** @import { Side } from "/static/js/types" */
/** @import { LevantScreen } from "./play.js" */
/** @import { Scenery, View } from "./types" */

/** The overlay comes on by itself in these. */
const STAGES = ["general supply", "supply sps"];

export class SupplyOverlay {
  /** @type {Side | "" | null} Whose supply to show, if the player has said. */
  #asked = null;
  #button = byId("show-supply");

  /** @param {LevantScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.#button.onclick = () => {
      const shown = this.#shown;
      this.#asked = !shown ? screen.viewer : shown === screen.viewer ? opponent(shown) : "";
      screen.drawPointer();
    };
  }

  get #shown() {
    const { mine, view, viewer } = this.screen;
    return (this.#asked ?? (mine && STAGES.includes(view.stage) && viewer)) || null;
  }

  /** @param {string | null} id A piece whose route or range to show in any case. */
  draw(id) {
    const { table, view } = this.screen;
    const side = this.#shown;
    renew(table.routes, drawSupply(table.scenery, view, side, id));
    renew(this.#button, side ? NAMES[side] : "Supply");
    this.#button.ariaPressed = String(side !== null);
    this.#button.toggleAttribute("disabled", !view.supply);
  }
}

/** @param {(string[] | undefined)[]} routes @param {string} className */
function drawRoutes(routes, className) {
  const d = routes.map((route) => (route ? pathOf(route.map(grid.centre)) : "")).join("");
  const ends = new Set(routes.flatMap((route) => route?.at(-1) ?? []));
  const rings = [...ends].map(grid.centre).map(([cx, cy]) => svg("circle", { cx, cy, r: 37 }));
  return svg(
    "g",
    { class: `supply-route ${className}` },
    svg("path", { class: "casing", d }),
    svg("path", { d }),
    rings,
  );
}

/** One side's whole supply, if it is switched on, and the route or the range of one piece.
 * @param {Scenery} scenery @param {View} view @param {Side | null} side @param {string | null} id */
function drawSupply({ map }, { supply, board }, side, id) {
  if (!supply) return [];
  const marks = [];
  if (side) {
    const { unsafe, units } = supply[side];
    const wanting = Object.keys(units).filter(
      (each) => units[each].cut || board.pieces[each].states?.includes("oos"),
    );
    const fed = Object.keys(units).filter((each) => !wanting.includes(each));
    const hexes = [...new Set(wanting.map((each) => board.pieces[each].hex ?? ""))];
    marks.push(
      svg("path", { class: "unsafe", d: grid.areaOf(unsafe) }),
      drawRoutes(
        fed.map((each) => units[each].route),
        "",
      ),
      svg("path", { class: "wanting", d: grid.areaOf(hexes) }),
      ...hexes.map(grid.centre).map(([x, y]) => symbol("state-no-supply", x, y - 36, 20)),
    );
  }
  const piece = board.pieces[id ?? ""];
  const own = piece?.side && supply[piece.side];
  const range = piece?.title === "SP" && own?.lines[piece.hex ?? ""];
  if (range) {
    marks.push(
      svg("path", { class: "supply-range", d: grid.areaOf(range) }),
      svg("path", { class: "supply-edge", d: grid.outlineOf(map, range) }),
    );
  }
  if (own?.units[id ?? ""]) marks.push(drawRoutes([own.units[id ?? ""].route], "one"));
  return marks;
}
