/** What lesson scripts share: asking what has happened, and talking a player through an order. */

import { percent } from "../words.js";
import { pooled } from "./log.js";

/** @import { GameEvent, Odds, Offer, Point, Teaching } from "../types" */
/** @import { HexScreen } from "./hex-screen.js" */
/** @import { Screen } from "./screen.js" */

export const CLICK = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
export const BRASS = "#buttons .brass";
/** For a card that is shown whenever it applies. */
export const ALWAYS = { aside: true, done: () => false };

/** Whether the last input was a key. */
export let byKeys = false;
for (const name of ["keydown", "pointerdown"])
  addEventListener(name, () => (byKeys = name === "keydown"), true);

/** Whether the player has given an order like this. @param {Screen<any, any>} screen @param {RegExp} like */
export const gave = ({ playback, view }, like) =>
  playback.timeline.steps.some(({ side, action = "" }) => side === view.side && like.test(action));

/** The game's first event of some kinds that has dice.
 * @param {Screen<any, any>} screen @param {string[]} kinds @param {boolean} own The player's, or the enemy's. */
export const rolled = ({ playback, view }, kinds, own = true) =>
  playback.timeline.steps
    .flatMap(({ events }) => events)
    .find(({ kind, side, rolls }) => kinds.includes(kind) && rolls && own === (side === view.side));

/** @param {GameEvent} event */
export const diceOf = ({ rolls = [] }) => pooled(rolls);

/** @param {Odds} odds */
export const chanceOf = ({ headline }) => `*${percent(headline.chance)}* ${headline.label}`;

/** @template T @param {T[]} items @param {(item: T) => number} cost @returns {T | undefined} */
export const least = (items, cost) => items.toSorted((a, b) => cost(a) - cost(b))[0];

/** Ask for a button to be pressed, by the name that it shows. @param {string} control */
export function press(control) {
  const label = document.querySelector(control)?.firstChild?.textContent;
  return label
    ? { ask: `Press *${label}*.`, control }
    : { ask: "The line marked *Your move* says what to do." };
}

/** @param {string} action */
export const buttonFor = (action) => `#buttons [data-action="${action}"]`;

/** The next thing to do on a hex map for an order, whatever has been picked so far.
 * @param {HexScreen<any, any>} screen @param {Offer} offer @param {string} [hex] Where it leads.
 * @returns {Omit<Teaching, "text">} */
export function towards(screen, offer, hex = offer.hex) {
  const { choice, table, view } = screen;
  /** @param {string} id @returns {Point[]} */
  const counter = (id) => [table.counter(id)?.at ?? table.locate(view.board.pieces[id].hex)];
  const { piece, target } = offer;
  const orders = [offer.text];
  if (choice.pinned) return press(BRASS);
  if (piece && piece !== choice.piece) {
    const { title } = view.board.pieces[piece];
    const byKey = byKeys && `Press *N* until your *${title}* is picked.`;
    if (table.counter(piece))
      return { ask: byKey || `${CLICK} your *${title}*.`, spots: counter(piece), orders };
    const control = `.tray [data-piece="${piece}"]`;
    return { ask: byKey || `${CLICK} *${title}* in the tray.`, control, orders };
  }
  if (choice.mode && !offer.aside) return press("#buttons [aria-pressed=true]");
  if (target) {
    const enemy = `the enemy *${view.board.pieces[target].title}*`;
    const ask = byKeys
      ? `Press *T* to aim, or take the cursor to ${enemy} and press *Enter*.`
      : `${CLICK} ${enemy}.`;
    return { ask, spots: counter(target), orders };
  }
  if (hex) {
    const ask = byKeys
      ? `Take the cursor to *${hex}* with the arrow keys, and press *Enter*.`
      : `${CLICK} hex *${hex}*, under the arrow.`;
    return { ask, spots: [table.locate(hex)], orders };
  }
  return press(buttonFor(offer.text));
}
