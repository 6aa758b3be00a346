/** What lesson scripts share: asking what has happened, and talking a player through an order. */

import { percent } from "../words.js";

/** @import { GameEvent, Odds, Offer, Point, Roll, Teaching } from "../types" */
/** @import { HexScreen } from "./hex-screen.js" */
/** @import { Screen } from "./screen.js" */

export const CLICK = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
export const BRASS = "#buttons .brass";
/** For a card that is shown whenever it applies. */
export const ALWAYS = { aside: true, done: () => false };

/** Whether the player has given an order like this. @param {Screen<any, any>} screen @param {RegExp} like */
export const gave = ({ playback, view }, like) =>
  playback.timeline.steps.some(({ side, action = "" }) => side === view.side && like.test(action));

/** The game's first event of some kinds that has dice.
 * @param {Screen<any, any>} screen @param {string[]} kinds @param {boolean} own The player's, or the enemy's. */
export const rolled = ({ playback, view }, kinds, own = true) =>
  playback.timeline.steps
    .flatMap(({ events }) => events)
    .find(({ kind, side, rolls }) => kinds.includes(kind) && rolls && own === (side === view.side));

/** An event's dice, with those that needed the same thrown together. @param {GameEvent} event */
export function diceOf({ rolls = [] }) {
  /** @type {Map<string, Roll>} */
  const alike = new Map();
  for (const { label, faces, successes } of rolls) {
    const roll = alike.get(label) ?? { label, faces: [], successes: [] };
    roll.faces.push(...faces);
    roll.successes.push(...successes);
    alike.set(label, roll);
  }
  return [...alike.values()];
}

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
    return table.counter(piece)
      ? { ask: `${CLICK} your *${title}*.`, spots: counter(piece), orders }
      : {
          ask: `${CLICK} *${title}* in the tray.`,
          control: `.tray [data-piece="${piece}"]`,
          orders,
        };
  }
  if (choice.mode && !offer.aside) return press("#buttons [aria-pressed=true]");
  if (target) {
    const ask = `${CLICK} the enemy *${view.board.pieces[target].title}*.`;
    return { ask, spots: counter(target), orders };
  }
  if (hex)
    return { ask: `${CLICK} hex *${hex}*, under the arrow.`, spots: [table.locate(hex)], orders };
  return press(buttonFor(offer.text));
}
