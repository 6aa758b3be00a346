/** Gazala on the play page. */

import { HexTable } from "/static/js/board/table.js";
import { byId, renew, symbol } from "/static/js/dom.js";
import { explained } from "/static/js/play/glossary.js";
import { HexScreen } from "/static/js/play/hex-screen.js";
import { drawCounter } from "./counter.js";
import { centre, grid } from "./hexes.js";
import { describeHex, drawMarkers, drawObjectives } from "./markers.js";
import {
  account,
  drawBar,
  drawForces,
  drawGoals,
  drawStatus,
  drawTrays,
  unitCard,
} from "./rail.js";
import { report } from "./report.js";
import { drawTerrain } from "./terrain.js";

export { GLOSSARY } from "./glossary.js";

/** @import { GameEvent, Offer, PlayModule } from "/static/js/types" */
/** @import { Board, Card, Scenery, View } from "./types" */

const STACKED_SCALE = 0.8;
const STACKED_SPREAD = [22, 19];
const DWELL = /** @type {Record<string, [number, number]>} */ ({
  attack: [850, 1200],
  mines: [850, 1200],
  destroyed: [500, 700],
  morale: [500, 600],
  rally: [300, 350],
  repulse: [400, 500],
  declare: [0, 450],
  move: [0, 150],
  place: [0, 250],
  march: [0, 0],
  dig: [0, 300],
  arrival: [200, 200],
  score: [500, 500],
  end: [900, 900],
  heading: [200, 200],
  impulses: [400, 400],
  tie: [0, 250],
  initiative: [0, 0],
  dust: [0, 0],
  hq: [0, 150],
  commit: [0, 100],
});
/** For a roll that changes nothing. */
const GLANCE = /** @type {Record<string, [number, number]>} */ ({
  attack: [550, 700],
  mines: [550, 700],
  morale: [200, 250],
});

class GazalaTable extends HexTable {
  /** @param {SVGSVGElement} element @param {Scenery} scenery */
  constructor(element, scenery) {
    super(element, drawTerrain(scenery.map), grid, scenery.map);
    this.scenery = scenery;
    /** @type {Record<string, Card>} */
    this.cards = Object.fromEntries(
      Object.values(scenery.forces).flatMap((force) => force.units.map((card) => [card.id, card])),
    );
  }

  /** @param {string} hex */
  isMarked(hex) {
    return hex in this.scenery.map.objectives;
  }

  /** @param {Board} board */
  draw(board) {
    const { map } = this.scenery;
    const pieces = Object.entries(board.pieces);
    const onMap = pieces.filter(([, piece]) => piece.place === "map");
    const wrecks = pieces
      .filter(([id, piece]) => piece.place === "destroyed" && this.cards[id].wrecks)
      .map(([, { hex = "" }]) => symbol("marker-wreck", ...centre(hex), 26, 26, { opacity: 0.7 }));
    renew(this.markers, wrecks, drawMarkers(board, map));
    renew(this.badges, drawObjectives(map, new Set(onMap.map(([, piece]) => piece.hex ?? ""))));
    this.lay(
      onMap.map(([id, piece]) => {
        const stack = onMap.filter(([, other]) => other.hex === piece.hex).map(([other]) => other);
        // The one beneath lies lower, so that its name and pips show.
        const shift = stack.length > 1 ? 0.5 - stack.indexOf(id) / (stack.length - 1) : 0;
        const [x, y] = centre(piece.hex ?? "");
        return {
          id,
          at: [x + shift * STACKED_SPREAD[0], y + shift * STACKED_SPREAD[1]],
          scale: stack.length > 1 ? STACKED_SCALE : 1,
          look: JSON.stringify([piece.stands, piece.states, piece.hqs, shift > 0]),
          draw: () => drawCounter(this.cards[id], piece, { rimmed: true, beneath: shift > 0 }),
        };
      }),
    );
  }
}

/** @extends {HexScreen<GazalaTable, View>} */
export class GazalaScreen extends HexScreen {
  drags = true;

  /** A call for reinforcements or a retreat begins with a unit picked, so that one click can answer it.
   * @param {Offer[]} offers */
  newChoice(offers) {
    const choice = super.newChoice(offers);
    const calling = this.view.board.phase === "Reinforcements" && !this.view.mover;
    if (calling || offers[0]?.mode === "Retreat") choice.suggest(choice.actors[0]);
    return choice;
  }

  get dwell() {
    return DWELL;
  }

  /** An event's text stresses whatever it changes. @param {GameEvent} event */
  dwellOn(event) {
    const idle = !event.lost && !event.text.includes("*");
    return (idle && GLANCE[event.kind]) || super.dwellOn(event);
  }

  /** A tie comes up in many turns, so it can be left to the computer on the spot. */
  buttons() {
    const usual = super.buttons();
    if (!this.view.actions.some(({ text }) => text === "reverse")) return usual;
    const run = () =>
      this.session
        .ask("POST", "instructions", { instructions: { tie: "computer" } })
        .catch(({ message }) => this.refuse({ text: message, rule: "" }));
    const tip =
      "The computer settles your ties from now on. Standing instructions, in the menu, gives them back.";
    return [...usual, { label: "Stop asking", key: "S", tip, run }];
  }

  /** @param {Board} board */
  drawBoard(board) {
    super.drawBoard(board);
    drawBar(this.table.scenery, board);
    drawTrays(this.table.scenery, board);
    renew(byId("status"), explained(drawStatus(board)));
  }

  drawPanels() {
    if (!byId("forces").hidden) drawForces(this.table.scenery, this.view.board);
    drawGoals(this.table.scenery, this.view.board);
  }

  /** @param {string} id */
  unitCard(id) {
    return unitCard(this.table.cards[id], this.view.board.pieces[id]);
  }

  /** @param {string} hex */
  describeHex(hex) {
    const { map, terrain: effects } = this.table.scenery;
    const terrain = map.terrain[hex] ?? "open";
    const hidden = this.view.unseen?.[this.choice.piece ?? ""]?.includes(hex);
    return [
      `${hex}, ${terrain}: ${effects[terrain] || "no effect"}.`,
      ...describeHex(this.view.board, map, hex),
      ...(hidden ? ["Out of sight."] : []),
    ];
  }

  /** @param {GameEvent} event @param {Board} board */
  foresee(event, board) {
    const piece = board.pieces[event.piece ?? ""];
    if (piece && (event.kind === "place" || event.path))
      Object.assign(piece, { place: "map", hex: event.hex ?? event.path?.at(-1) });
    if (event.kind === "destroyed") piece.place = "destroyed";
    if (event.target && event.lost) board.pieces[event.target].stands -= event.lost;
  }

  /** A March is told with its roll and its dust, and an arrival with its hex.
   * @param {GameEvent} earlier @param {GameEvent} later */
  fold(earlier, later) {
    if (earlier.piece !== later.piece) return null;
    /** @param {string} more */
    const extended = (more) => ({ ...earlier, text: earlier.text.replace(/\.$/, ` ${more}.`) });
    switch (`${earlier.kind} ${later.kind}`) {
      case "march move":
        return { ...later, rolls: earlier.rolls };
      case "move dust":
        return extended("and raises dust");
      case "arrival place":
        return earlier.text.includes("*arrives*") ? extended(`at ${later.hex}`) : null;
      default:
        return null;
    }
  }

  report() {
    return report(this.table.scenery, this.view);
  }

  account() {
    return account(this.table.scenery, this.view);
  }
}

/** @type {PlayModule["open"]} */
export function open(session, map) {
  const scenery = /** @type {Scenery} */ (session.view.scenery);
  return new GazalaScreen(session, new GazalaTable(map, scenery));
}
