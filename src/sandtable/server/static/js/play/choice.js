/** What the player has chosen so far, and what the view's offers then allow. */

/** @import { HexTable } from "../board/table.js" */
/** @import { Cited, HexView, Offer } from "../types" */

/**
 * An offer as picked on the map. `then` is the action to follow it, if its roll allows.
 * @typedef {{offer: Offer, label: string, hex?: string, note?: string, then?: string, dot?: string, cost?: number, dangerous?: boolean}} Pick
 */

/** @param {Offer} offer */
const isAttack = (offer) => offer.odds && offer.target;
/** @param {Offer} offer */
const merit = (offer) =>
  (offer.range ? 2 : 0) + (offer.odds?.headline.chance ?? 0) - (offer.path ? 1e-6 : 0);
/** @param {Offer} a @param {Offer} b */
const byMerit = (a, b) => merit(b) - merit(a);

export class Choice {
  /** @type {string | null} The piece that is chosen, which may be one that is only being looked at. */
  piece = null;
  /** @type {string | null} */
  mode = null;
  /** @type {Pick | null} What the brass button would commit. */
  pinned = null;
  /** @type {{hex: string, piece: string | null} | null} Where the mouse or the key cursor is. */
  pointer = null;
  /** @type {Cited | null} Why the last thing tried cannot be done. */
  refusal = null;
  /** @type {Pick | null} The move that a click on a friend may have meant. */
  stacking = null;
  /** @type {Offer | null} The button that is waiting for its second press. */
  confirming = null;
  /** Whether the page made the choice, so that a click on it means "yes" and not "again". */
  suggested = false;

  /** @param {HexView} view @param {HexTable} table @param {Offer[]} actions */
  constructor(view, table, actions) {
    this.view = view;
    this.table = table;
    /** @type {Map<string, Offer[]>} Those that need no piece are under "". */
    this.byPiece = new Map();
    for (const offer of actions) {
      const own = this.byPiece.get(offer.piece ?? "");
      if (own) own.push(offer);
      else this.byPiece.set(offer.piece ?? "", [offer]);
    }
    this.actions = actions;
    /** The pieces that have something to do. */
    this.actors = [
      ...new Set(
        actions.filter((offer) => offer.piece && !offer.minor).map((offer) => offer.piece ?? ""),
      ),
    ];
    if (this.actors.length === 1) this.choose(this.actors[0]);
    else if (view.mover) this.suggest(actions.filter(isAttack).sort(byMerit)[0]?.piece);
  }

  /** Choose a piece for the player. @param {string | undefined} piece */
  suggest(piece) {
    this.choose(piece ?? null);
    this.suggested = true;
  }

  /** The piece that the player chose. */
  get held() {
    return this.suggested ? null : this.piece;
  }

  /** @param {Pick | null} pick */
  pin(pick) {
    this.pinned = pick;
    this.refusal = this.stacking = this.confirming = null;
    this.suggested = false;
  }

  /** @param {string | null} piece */
  choose(piece) {
    this.piece = piece;
    this.mode = null;
    // In the middle of an order the question is whether to fire, so the best shot is shown at once.
    const [best] = this.view.mover ? this.offers.filter(isAttack).sort(byMerit) : [];
    this.pin(best ? pickOf(best) : null);
    this.suggested = Boolean(best);
    const modes = this.asides;
    if (modes.length && !this.offers.some((offer) => !offer.aside && !offer.declines))
      this.mode = modes[0];
  }

  get offers() {
    return [
      ...((this.piece && this.byPiece.get(this.piece)) || []),
      ...(this.byPiece.get("") ?? []),
    ];
  }

  get buttons() {
    return this.offers.filter(
      (offer) => !offer.hex && !offer.target && !offer.edge && !offer.listed,
    );
  }

  /** The modes that a button switches on. */
  get asides() {
    return [
      ...new Set(this.offers.filter((offer) => offer.aside).map((offer) => offer.mode ?? "")),
    ];
  }

  /** What a click on each hex would pick. Sure offers win over those that need a roll. */
  get hexes() {
    /** @type {Map<string, Pick>} */
    const picks = new Map();
    const offers = this.offers.filter((offer) =>
      this.mode ? offer.mode === this.mode : !offer.aside,
    );
    for (const offer of offers) {
      const hex = offer.edge
        ? this.table.grid.neighbour(this.table.size, ...offer.edge)
        : offer.hex;
      if (hex && !(offer.far && picks.has(hex))) picks.set(hex, { ...pickOf(offer), hex });
    }
    for (const offer of offers) {
      offer.leads?.forEach(({ hexes, then, note, sure, risky }) => {
        for (const hex of hexes.filter((hex) => !picks.has(hex))) {
          const label = `${offer.label.split(",")[0]} to ${hex}`;
          picks.set(hex, {
            offer,
            hex,
            note,
            label,
            then: then + hex,
            dangerous: risky,
            dot: risky ? "far risky" : sure ? "far" : "chancy",
          });
        }
      });
    }
    return picks;
  }

  /** The ways to pick each piece, the likeliest to succeed first, with shots before assaults. */
  get targets() {
    /** @type {Map<string, Pick[]>} */
    const picks = new Map();
    const offers = this.mode ? [] : this.offers.filter((offer) => offer.target);
    for (const offer of offers.sort(byMerit)) {
      picks.set(offer.target ?? "", [...(picks.get(offer.target ?? "") ?? []), pickOf(offer)]);
    }
    return picks;
  }

  /** Every way to attack the hex of a target, stack-mates included. @param {string | undefined} target */
  waysAt(target) {
    const { pieces } = this.view.board;
    return [...this.targets].flatMap(([id, ways]) =>
      pieces[id].hex === pieces[target ?? ""]?.hex ? ways : [],
    );
  }

  /** What a click would pick. @param {string} hex @param {string | null} piece */
  pickAt(hex, piece) {
    const ways = this.targets.get(piece ?? "");
    if (ways) return ways.find((pick) => this.isPinned(pick)) ?? ways[0];
    // While a player is free to choose among pieces on the map, a click on another one chooses it.
    const free =
      !this.view.mover && !this.mode && this.view.board.pieces[this.piece ?? ""]?.place === "map";
    if (piece && piece !== this.piece && (free || (this.actors.includes(piece) && !this.mode)))
      return null;
    return this.hexes.get(hex) ?? null;
  }

  /** The hexes that a move goes through, from where it starts. @param {Offer} offer */
  routeOf(offer) {
    return offer.path;
  }

  /** @param {Pick} pick */
  isPinned(pick) {
    return this.pinned?.offer === pick.offer && (!pick.then || this.pinned.hex === pick.hex);
  }

  /** The pick to preview. */
  get shown() {
    return this.pinned ?? (this.pointer && this.pickAt(this.pointer.hex, this.pointer.piece));
  }

  /** Why the chosen piece cannot fire at another. @param {string | null | undefined} target */
  whyNot(target) {
    return this.view.notes[this.piece ?? ""]?.targets?.[target ?? ""] ?? null;
  }

  /** Step back by one choice. */
  cancel() {
    if (!this.pinned && !this.confirming)
      this.choose(this.mode ? this.piece : this.actors.length === 1 ? this.actors[0] : null);
    this.pin(null);
  }
}

/** @param {Offer} offer @returns {Pick} */
export function pickOf(offer) {
  return { offer, label: offer.label, note: offer.note, dangerous: offer.risky };
}
