/** Opens the play page and wires its inputs to the screen. */

import { loadGame, takeSeats } from "../api.js";
import { distance } from "../board/camera.js";
import { centre, hexAt } from "../board/hexes.js";
import { Table } from "../board/table.js";
import { byId } from "../dom.js";
import { listenToKeys, pointAt } from "./keys.js";
import { drawSeat, say } from "./prompt.js";
import { drawForces } from "./rail.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";

/** @import { Point, Scenery } from "../types" */

const BACK = "sandtable.back.";
const SPEED = "sandtable.speed";

/** @param {EventTarget | null} target @param {string} attribute */
const named = (target, attribute) =>
  /** @type {Element} */ (target).closest(`[${attribute}]`)?.getAttribute(attribute) ?? null;

/** @param {Screen} screen */
function listenToMap(screen) {
  const { camera, scenery } = screen.table;
  /** @param {Point} at */
  const spot = (at) => {
    const piece = screen.table.pieceAt(at);
    // A click inside a hex whose sides are on offer means the nearest of them.
    const inside = hexAt(scenery.map, at);
    const sides = [...screen.choice.hexes]
      .filter(([, pick]) => inside && pick.offer.edge?.[0] === inside)
      .map(([hex]) => hex);
    const [side] = sides.sort((a, b) => distance(centre(a), at) - distance(centre(b), at));
    const hex = screen.view.board.pieces[piece ?? ""]?.hex ?? side ?? inside;
    return hex ? { hex, piece } : null;
  };
  // The press that skips an animation must not also answer the decision that then appears.
  let skipped = false;
  camera.element.addEventListener("pointerdown", () => {
    skipped = screen.playing;
    if (skipped) screen.playback.skip();
  });
  camera.onTap = (at, touch) => {
    if (skipped) return;
    const where = spot(at);
    screen.cursor = false;
    screen.choice.pointer = touch ? null : where;
    if (where) screen.activate(where.hex, where.piece, touch);
    else screen.cancel();
  };
  camera.onHover = (at) => {
    const where = at && spot(at);
    if (JSON.stringify(where) === JSON.stringify(screen.choice.pointer)) return;
    screen.cursor = false;
    screen.choice.pointer = where;
    screen.drawPointer();
  };
  camera.element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    screen.cancel();
  });
  byId("zoom-in").onclick = () => camera.zoom(1.3);
  byId("zoom-out").onclick = () => camera.zoom(1 / 1.3);
  byId("zoom-fit").onclick = () => camera.fit();
}

/** @param {Screen} screen */
function listenToPanels(screen) {
  const rail = byId("rail");
  byId("undo").onclick = () => screen.undo();
  // The second half of a double click would land on the next decision's button.
  byId("buttons").addEventListener(
    "click",
    (event) => event.detail === 2 && !screen.choice.confirming && event.stopPropagation(),
    true,
  );
  byId("trays").onclick = (event) => {
    const piece = named(event.target, "data-piece");
    if (!piece) return;
    screen.choose(piece === screen.choice.piece && screen.choice.actors.length > 1 ? null : piece);
    const [first] = screen.choice.hexes.keys();
    if (event.detail === 0 && first) {
      pointAt(screen, first);
      screen.drawPointer();
    }
  };
  rail.onpointerover = (event) => screen.table.mark("named", [named(event.target, "data-names")]);
  rail.onclick = (event) => {
    const piece = named(event.target, "data-names");
    if (piece) screen.choose(piece);
    if (piece || named(event.target, "data-closes")) rail.classList.remove("open");
  };
  byId("open-rail").onclick = byId("unit-strip").onclick = () => rail.classList.toggle("open");
  const tabs = [...rail.querySelectorAll("[role=tab]")];
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      for (const each of tabs) {
        each.setAttribute("aria-selected", String(each === tab));
        byId(each.getAttribute("aria-controls") ?? "").hidden = each !== tab;
      }
      drawForces(screen.table, screen.view.board);
    });
  }
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  speed.value = localStorage.getItem(SPEED) ?? "1";
  screen.playback.speed = Number(speed.value);
  speed.onchange = () => {
    screen.playback.speed = Number(speed.value);
    localStorage.setItem(SPEED, speed.value);
  };
}

/** A game of a campaign leads back to the page that opened it. @param {string} id @param {string | null} path */
function offerWayBack(id, path) {
  if (path && /^\/c\/[\w/]+$/.test(path)) localStorage.setItem(BACK + id, path);
  const back = localStorage.getItem(BACK + id);
  for (const link of back ? document.querySelectorAll("[data-way-out]") : []) {
    link.setAttribute("href", back ?? "");
    link.textContent = "Back to the campaign";
  }
}

async function main() {
  const { id = "", game = "" } = document.body.dataset;
  const given = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  offerWayBack(id, given.get("back"));
  const [session, module] = await Promise.all([
    takeSeats(id, given.getAll("invite")).then((tokens) => Session.open(id, tokens)),
    loadGame(game),
  ]);
  const map = /** @type {SVGSVGElement} */ (document.querySelector("#map"));
  const screen = new Screen(
    session,
    new Table(map, module, /** @type {Scenery} */ (session.view.scenery)),
  );
  listenToMap(screen);
  listenToPanels(screen);
  listenToKeys(screen);
  await session.watch();
}

main().catch((error) => {
  drawSeat("Error", null);
  say(error.message);
});
