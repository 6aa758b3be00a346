/** Orders that a lesson can suggest, picked from those on offer. Any other will do as well. */

import { distance } from "/static/js/board/sketch.js";
import { WIDTH } from "/static/js/board/hexes.js";
import { least, press, towards } from "/static/js/play/teaching.js";
import { centre } from "../hexes.js";

/** @import { Offer } from "/static/js/types" */
/** @import { GazalaScreen } from "../play.js" */
/** @typedef {{offer: Offer, hex?: string}} Order */

/** @param {GazalaScreen} screen */
export const crossroads = ({ table }) => Object.keys(table.scenery.map.objectives)[0];

/** @param {GazalaScreen} screen @param {string | undefined} id */
export const isCoy = ({ table }, id) => table.cards[id ?? ""]?.role === "Infantry";

/** @param {GazalaScreen} screen @param {string} hex In hexes. */
const fromGoal = (screen, hex) => distance(centre(hex), centre(crossroads(screen))) / WIDTH;

/** The best of some orders, for the unit that the player has picked if it has any.
 * @param {GazalaScreen} screen @param {Order[]} orders @param {(order: Order) => number} cost */
function best({ choice }, orders, cost) {
  const own = orders.filter(({ offer }) => offer.piece === choice.piece);
  return least(own.length ? own : orders, cost);
}

/** A way towards the crossroads, which is left for a Coy.
 * @param {GazalaScreen} screen @param {(offer: Offer) => unknown} wanted */
export function onward(screen, wanted) {
  const { actions, board, mover } = screen.view;
  const taken = Object.values(board.pieces).flatMap((p) => (p.place === "map" ? p.hex : []));
  const near = new Set(actions.map(({ piece, hex, aside }) => !aside && `${piece} ${hex}`));
  const orders = actions
    .filter((offer) => !offer.aside && !offer.target && wanted(offer))
    .flatMap((offer) => {
      // A click on a hex that an Advance reaches would not March.
      const far = offer.leads?.flatMap(({ hexes }) => hexes) ?? [];
      const hexes = offer.hex
        ? [offer.hex]
        : far.filter((hex) => !near.has(`${offer.piece} ${hex}`));
      return hexes.map((hex) => ({ offer, hex }));
    })
    .filter(({ offer: { piece = "" }, hex }) => {
      const from = !mover && board.pieces[piece].hex;
      const nearer = !from || fromGoal(screen, hex) < fromGoal(screen, from) - 0.5;
      return nearer && !taken.includes(hex) && (isCoy(screen, piece) || fromGoal(screen, hex) > 0);
    });
  return best(screen, orders, ({ hex = "" }) => fromGoal(screen, hex));
}

/** The likeliest shot. @param {GazalaScreen} screen */
export function shot(screen) {
  const orders = screen.view.actions.flatMap((offer) => (offer.range ? { offer } : []));
  return best(screen, orders, ({ offer }) => -(offer.odds?.headline.chance ?? 0));
}

/** Something sensible for any decision. @param {GazalaScreen} screen @returns {Order} */
export function anything(screen) {
  const { actions } = screen.view;
  // Guns, which cannot Advance, are better left behind.
  const mobile = new Set(actions.flatMap(({ piece, mode }) => (mode === "Advance" ? piece : [])));
  const ordering = actions.some(({ label }) => label === "March");
  return (
    shot(screen) ??
    onward(screen, ({ piece }) => !ordering || mobile.has(piece)) ?? {
      offer: actions.find(({ declines }) => declines) ?? actions[0],
    }
  );
}

/** Why an order is worth giving. @param {GazalaScreen} screen @param {Order} order */
export function purpose(screen, { offer }) {
  const { pieces } = screen.view.board;
  const unit = pieces[offer.piece ?? ""]?.title;
  if (!unit) return "No unit has a shot or a way forward, so pass play on.";
  if (offer.mode === "Shell") return `Your ${unit} can shell a far target that another unit sees.`;
  if (offer.odds) return `Your ${unit} has a shot. Losses weaken the enemy, and may pin it.`;
  return isCoy(screen, offer.piece)
    ? `Only infantry can hold the crossroads, so bring ${unit} nearer.`
    : `Your ${unit} has no target yet. Bring it up to guard your infantry.`;
}

/** @param {GazalaScreen} screen @param {string} text @param {Order | undefined | false} order */
export function talkThrough(screen, text, order) {
  if (!order) return null;
  const { offer, hex } = order;
  // A tap only previews, and a button that asks "are you sure" is brass.
  const step = screen.confirming ? press("#buttons .brass") : towards(screen, offer, hex);
  return { text, ...step };
}
