/** Where the camera looks while the player decides. */

import { distance } from "/static/js/board/sketch.js";
import { grid } from "./hexes.js";

/** @import { LevantScreen } from "./play.js" */

const NEAR = 380; // Map units from the middle of an army, within which its units are one front.

/** The hex that the decision is about, if any. @param {LevantScreen} screen */
function subject({ levant: choice, view, proposed }) {
  const { pieces, combat, convoy } = view.board;
  const offer = view.actions.find(({ text }) => text === proposed[0]?.text);
  const [first] = choice.moving ? [] : [...choice.hexes.keys(), ...choice.targets.keys()];
  return (
    choice.pinned?.offer.hex ??
    pieces[choice.piece ?? ""]?.hex ??
    (combat ?? convoy ?? offer)?.hex ??
    (first in pieces ? pieces[first].hex : first) ??
    (choice.piece ? [...choice.hexes.keys()][0] : null)
  );
}

/** The places of most of the player's army, without its far-flung columns. @param {LevantScreen} screen */
function front({ view }) {
  const own = Object.values(view.board.pieces).filter(
    ({ side, steps }) => steps && side === view.side,
  );
  const points = own.flatMap(({ hex }) => hex ?? []).map(grid.centre);
  /** @param {number} axis */
  const median = (axis) => points.map((at) => at[axis]).sort((a, b) => a - b)[points.length >> 1];
  return points.filter((at) => distance(at, [median(0), median(1)]) < NEAR);
}

/** @param {LevantScreen} screen @param {boolean} fresh Whether a new stage has just begun. */
export function follow(screen, fresh) {
  const hex = subject(screen);
  if (hex) screen.table.camera.reveal([grid.centre(hex)], 110);
  else if (fresh) screen.table.camera.reveal(front(screen));
}
