/** What Levant adds to a choice: stacks that open, stacks that move together, and waypoints. */

import { distance } from "/static/js/board/sketch.js";
import { Choice } from "/static/js/play/choice.js";
import { grid } from "./hexes.js";

/** @import { Pick } from "/static/js/play/choice.js" */
/** @import { Offer, View } from "./types" */
/** @import { LevantTable } from "./table.js" */

/** A hex that a move must go by, with the way there and the cost of each hex beyond.
 * @typedef {{hex: string, path: string[], onward: Record<string, number>}} Waypoint */

export class LevantChoice extends Choice {
  /** @type {Map<string, number>} */
  #gaps = new Map();

  /** @param {View} view @param {LevantTable} table @param {Offer[]} actions */
  constructor(view, table, actions) {
    super(view, table, actions);
    this.stacked = table;
    /** @type {string[]} The pieces that go wherever the chosen one does. */
    this.escort = [];
    this.room = view.room;
    /** @type {Waypoint[]} */
    this.waypoints = [];
    /** Whether the next hex picked is one to go by. */
    this.routing = false;
    /** Whether the map is the menu, so that the list holds only a stack and what is seldom wanted. */
    this.moving = ["movement", "exploitation"].includes(view.stage);
    /** @type {string | null} The hex whose pieces are in the list. */
    this.stack = null;
  }

  /** @param {string | null} piece */
  choose(piece) {
    super.choose(piece);
    this.escort = [];
    this.waypoints = [];
    this.routing = false;
    this.stack = this.view.board.pieces[piece ?? ""]?.hex ?? null;
  }

  /** @param {string[]} party */
  takeAlong([first, ...others]) {
    this.choose(first ?? null);
    this.escort = others;
  }

  get party() {
    return this.piece ? [this.piece, ...this.escort] : [];
  }

  /** Whether all of a stack is to move together. */
  get whole() {
    return this.escort.length > 0 && this.escort.length === this.companions.length;
  }

  /** Take one piece out of a whole stack, and after that add or drop one. @param {string} id */
  toggle(id) {
    const { stack } = this;
    const movers = this.moversIn(stack);
    const party = this.whole ? [] : this.party;
    this.takeAlong(movers.filter((each) => party.includes(each) !== (each === id)));
    this.stack = stack;
  }

  /** The pieces in a hex that can move, from the top. @param {string | null | undefined} hex */
  moversIn(hex) {
    const ids = this.stacked.stacks.get(hex ?? "")?.map(({ id }) => id) ?? [];
    return ids.filter((id) => this.#movesOf(id).length).reverse();
  }

  /** By road or across country. @param {string} id */
  #movesOf(id) {
    return this.byPiece.get(id)?.filter((offer) => offer.via && !offer.aside) ?? [];
  }

  /** The pieces that could go with the chosen one. */
  get companions() {
    const movers = this.moversIn(this.view.board.pieces[this.piece ?? ""]?.hex);
    return movers.includes(this.piece ?? "") ? movers.filter((id) => id !== this.piece) : [];
  }

  get hexes() {
    const picks = super.hexes;
    for (const id of this.escort) {
      const reached = new Set(this.#movesOf(id).map((offer) => offer.hex));
      for (const hex of picks.keys()) if (!reached.has(hex)) picks.delete(hex);
    }
    const party = this.party.map((id) => this.stacked.scenery.cards[id]);
    const lines = party.filter((card) => card?.kind === "line").length;
    const supports = party.filter((card) => card?.strength).length - lines;
    const onward = this.waypoints.at(-1)?.onward;
    for (const [hex, pick] of picks) {
      if (!pick.offer.via) continue;
      const room = this.room[hex] ?? this.room.any;
      if (room[0] < lines || room[1] < supports || (onward && !(hex in onward))) picks.delete(hex);
      else if (onward && !pick.offer.aside) pick.cost = onward[hex];
    }
    return this.moving
      ? new Map([...picks].sort(([a], [b]) => this.#gap(a) - this.#gap(b)))
      : picks;
  }

  /** How far a hex is from the enemy. The keys go through the nearest hexes first. @param {string} hex */
  #gap(hex) {
    const known = this.#gaps.get(hex);
    if (known !== undefined) return known;
    const points = [...this.stacked.stacks]
      .filter(([, stack]) =>
        stack.some(({ card, piece }) => card.strength && piece.side !== this.view.to_act),
      )
      .map(([held]) => grid.centre(held));
    const gap = Math.round(Math.min(...points.map((at) => distance(at, grid.centre(hex)))));
    this.#gaps.set(hex, gap);
    return gap;
  }

  /** A closed stack is picked only as a hex, so that a click never takes a counter unseen.
   * @param {string} hex @param {string | null} piece @returns {Pick | null} */
  pickAt(hex, piece) {
    const open = this.stacked.fanned === hex;
    const alone = this.stacked.stacks.get(hex)?.length === 1;
    const target = open || alone ? this.targets.get(piece ?? "")?.[0] : null;
    return (open ? null : this.hexes.get(hex)) ?? target ?? null;
  }

  /** @param {Offer} offer */
  routeOf(offer) {
    if (!offer.via) return offer.path;
    const last = this.waypoints.at(-1);
    if (!last) return this.#cheapest(offer);
    const start = this.view.board.pieces[this.piece ?? ""].hex;
    // Only the server knows the last leg, so it is drawn straight.
    return [...(start ? [start] : []), ...last.path, offer.hex ?? ""];
  }

  /** @param {Offer} offer @returns {string[]} */
  #cheapest(offer) {
    const { via = [], hex = "", far, aside } = offer;
    const before = this.byPiece
      .get(offer.piece ?? "")
      ?.find(
        (other) => other.via && other.hex === via[0] && other.far === far && other.aside === aside,
      );
    return [...(before ? this.#cheapest(before).slice(0, -1) : []), ...via, hex];
  }

  /** The actions that a pick stands for. @param {Offer} offer */
  actionsFor(offer) {
    if (!offer.via) return [offer.text];
    const stops = this.waypoints.map(({ hex }) => hex).filter((hex) => hex !== offer.hex);
    const moves = [
      offer,
      ...this.escort.flatMap((id) => this.#movesOf(id).find(({ hex }) => hex === offer.hex) ?? []),
    ];
    return moves.map(({ text }) => (stops.length ? `${text} via ${stops.join(" ")}` : text));
  }

  cancel() {
    this.routing = false;
    if (this.waypoints.length && !this.pinned) this.waypoints.pop();
    else super.cancel();
  }
}
