/** The mouse and the finger on a hex map. */

import { distance } from "../board/sketch.js";
import { byId } from "../dom.js";
import { pointAt } from "./cursor.js";
import { explainAt } from "./tips.js";

/** @import { Drag } from "../board/camera.js" */
/** @import { Point } from "../types" */
/** @import { HexScreen } from "./hex-screen.js" */

/** @param {HexScreen} screen */
export function listenToPointer(screen) {
  const { camera } = screen.table;
  // The press that skips an animation must not also answer the decision that then appears.
  let skipped = false;
  camera.element.addEventListener("pointerdown", () => (skipped = screen.playing), true);
  camera.onTap = (at, touch) => skipped || tap(screen, at, touch);
  camera.onHover = (at) => hover(screen, at);
  camera.onGrab = (from, { pointerType }) =>
    screen.drags && !skipped ? grab(screen, from, pointerType !== "mouse") : null;
  camera.element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    camera.letGo();
    screen.cancel();
  });
  // A tray's piece that was picked by key takes the cursor to its first hex.
  byId("stage").addEventListener("click", ({ detail, target }) => {
    const [first] = screen.choice.hexes.keys();
    if (detail || !first || !(/** @type {Element} */ (target).closest(".tray .piece"))) return;
    pointAt(screen, first);
    screen.drawPointer();
  });
}

/** @param {HexScreen} screen @param {Point} at */
function spot({ table, choice, view }, at) {
  const { grid, size } = table;
  const piece = table.pieceAt(at);
  // A click inside a hex whose sides are on offer means the nearest of them.
  const inside = grid.hexAt(size, at);
  const [side] = [...choice.hexes]
    .filter(([, pick]) => inside && pick.offer.edge?.[0] === inside)
    .map(([hex]) => hex)
    .sort((a, b) => distance(grid.centre(a), at) - distance(grid.centre(b), at));
  const hex = view.board.pieces[piece ?? ""]?.hex ?? side ?? inside;
  return hex ? { hex, piece } : null;
}

/** @param {HexScreen} screen @param {Point} at @param {boolean} touch */
function tap(screen, at, touch) {
  const { choice } = screen;
  const where = spot(screen, at);
  screen.cursor = false;
  choice.pointer = touch ? null : where;
  if (touch && where && !where.piece && !choice.piece && !choice.hexes.size)
    explainAt(screen.describeHex(where.hex).join(" "), screen.table.camera.toScreen(at));
  if (where) screen.activate(where.hex, where.piece, touch);
  else screen.cancel();
}

/** @param {HexScreen} screen @param {Point | null} at */
function hover(screen, at) {
  const where = at && spot(screen, at);
  if (JSON.stringify(where) === JSON.stringify(screen.choice.pointer)) return;
  screen.cursor = false;
  screen.choice.pointer = where;
  screen.drawPointer();
}

/** A drag is never a stray click, so only odds or a danger wait for a second look.
 * A finger's may have been meant to pan, and only previews.
 * @param {HexScreen} screen @param {Point} from @param {boolean} touch @returns {Drag | null} */
function grab(screen, from, touch) {
  const { choice } = screen;
  const start = spot(screen, from);
  if (screen.locked || !start?.piece || !choice.actors.includes(start.piece)) return null;
  choice.choose(start.piece);
  screen.pin(null);
  return {
    move: (at) => hover(screen, at),
    end(at) {
      const end = at && spot(screen, at);
      if (touch) hover(screen, null);
      if (!end || end.hex === start.hex || screen.choice.piece !== start.piece) return;
      const pick = screen.choice.pickAt(end.hex, end.piece) ?? screen.choice.hexes.get(end.hex);
      if (!pick) screen.activate(end.hex, end.piece, touch);
      else if (touch || pick.offer.odds || pick.dangerous) screen.pin(pick);
      else screen.commit(pick);
    },
  };
}
