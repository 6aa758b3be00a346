/** Levant on the play page. */

import { byId, renew } from "/static/js/dom.js";
import { explained } from "/static/js/play/glossary.js";
import { HexScreen } from "/static/js/play/hex-screen.js";
import { describeHex, unitCard } from "./cards.js";
import { LevantChoice } from "./choice.js";
import { DWELL, foresee, silentStep } from "./events.js";
import { follow } from "./follow.js";
import { grid } from "./hexes.js";
import { portTracks, supplyTab } from "./logistics.js";
import { drawPicks } from "./picks.js";
import { advice, buttons } from "./prompt.js";
import { account, drawBar, drawBoxes, forcesTab, sequenceTab, victoryTab } from "./rail.js";
import { report } from "./report.js";
import { SupplyOverlay } from "./supply.js";
import { LevantTable } from "./table.js";

export { GLOSSARY } from "./glossary.js";

/** @import { Pick } from "/static/js/play/choice.js" */
/** @import { GameEvent, PlayModule, Side } from "/static/js/types" */
/** @import { Board, Offer, Scenery, View } from "./types" */

/** @extends {HexScreen<LevantTable, View>} */
export class LevantScreen extends HexScreen {
  /** @type {Offer | null} The line of the list that is pointed at. */
  #looked = null;
  #supply = new SupplyOverlay(this);
  /** The stage at which the camera last looked. */
  #followed = "";

  /** The choice, with Levant's additions. */
  get levant() {
    return /** @type {LevantChoice} */ (this.choice);
  }

  get viewer() {
    return this.view.side ?? this.view.to_act ?? "allies";
  }

  get dwell() {
    return DWELL;
  }

  /** @param {Offer[]} offers */
  newChoice(offers) {
    this.#looked = null;
    const [before, choice] = [this.levant, new LevantChoice(this.view, this.table, offers)];
    // What is left of a stack stays in the list, since its move usually comes next.
    if (before.moving && choice.moving) choice.stack ??= before.stack;
    return choice;
  }

  /** Supply is traced by the server, for the present position alone.
   * @param {View} view @param {Board} board @returns {View} */
  viewOf(view, board) {
    const nothing = {
      stage: "",
      proposal: [],
      routine: null,
      supply: null,
      allowances: {},
      surrender_needs: null,
    };
    return { ...super.viewOf(view, board), ...nothing };
  }

  /** @param {Board} board */
  drawBoard(board) {
    const { scenery } = this.table;
    super.drawBoard(board);
    drawBar(scenery, board);
    drawBoxes(scenery, board);
    renew(byId("status"), portTracks(scenery, board));
  }

  drawPanels() {
    const tabs = { turn: sequenceTab, supply: supplyTab, forces: forcesTab, victory: victoryTab };
    for (const [name, draw] of Object.entries(tabs))
      if (!byId(name).hidden)
        renew(byId(name), explained(draw(this.table.scenery, this.view, this.viewer)));
  }

  clearDecision() {
    super.clearDecision();
    this.table.fanned = null;
    renew(this.table.routes);
    byId("picks").inert = true;
  }

  drawDecision() {
    byId("picks").inert = false;
    drawPicks(this);
    super.drawDecision();
  }

  drawPointer() {
    if (this.playing) return;
    super.drawPointer();
    const { table, view, choice } = this;
    this.#supply.draw(this.#looked?.about ?? choice.piece);
    table.mark("named", [this.#looked?.about, ...(this.#looked?.serves ?? [])]);
    table.mark("chosen", [...this.levant.party, ...(view.board.combat?.party ?? [])]);
  }

  /** Show on the map what a line of the list is about. @param {Offer | null} offer */
  lookAt(offer) {
    if (this.locked) return;
    const piece = offer?.about ?? offer?.target ?? null;
    const hex = offer?.hex ?? this.view.board.pieces[piece ?? ""]?.hex;
    this.#looked = offer;
    this.choice.pointer = hex ? { hex, piece } : null;
    if (hex) this.table.camera.reveal([grid.centre(hex)], 90);
    this.drawPointer();
  }

  /** @param {string | null} hex */
  #fan(hex) {
    if (hex === this.table.fanned) return;
    this.table.fanned = hex;
    this.table.draw(this.view.board);
    const open = hex ? this.piecesIn(hex).flatMap((id) => this.table.counter(id) ?? []) : [];
    this.table.camera.reveal(
      open.map(({ at }) => at),
      36,
    );
  }

  /** @param {string} hex @param {string | null} piece @param {boolean} touch */
  activate(hex, piece, touch) {
    if (this.locked) return;
    // A click beside an open stack only closes it.
    if (this.table.fanned && !piece) this.cancel();
    else super.activate(hex, piece, touch);
  }

  /** @param {Pick} pick @param {boolean} touch */
  take(pick, touch) {
    if (!this.levant.routing || !pick.offer.via) return super.take(pick, touch);
    this.levant.routing = false;
    return this.#goBy(pick.offer);
  }

  /** @param {Offer} offer */
  async #goBy(offer) {
    const choice = this.levant;
    const action = encodeURIComponent(choice.actionsFor(offer)[0]);
    const answer = await this.session.ask("GET", `check?action=${action}`).catch(() => ({}));
    if (choice !== this.choice || choice.piece !== offer.piece) return;
    if (Object.keys(answer.onward ?? {}).length) {
      choice.waypoints.push({ ...answer, hex: offer.hex });
      this.pin(null);
    } else {
      this.refuse({ text: "The move could go no farther than that hex.", rule: "8.10" });
    }
  }

  /** Have the computer move what has not moved. One Undo takes it all back. */
  async moveTheRest() {
    const { choice } = this;
    if (this.locked) return;
    const answer = await this.session
      .ask("GET", "check?action=done")
      .catch(({ message }) => ({ reason: message }));
    if (choice !== this.choice) return;
    if (answer.moves?.length) await this.run(answer.moves);
    else this.refuse({ text: answer.reason || "The computer would move nothing more.", rule: "" });
  }

  /** A click on a stack picks all of it that can move, or the one piece that can act. If it
   * cannot, or has done so already, it opens the stack.
   * @param {string} hex @param {string} piece */
  pickUp(hex, piece) {
    const { levant: choice, table } = this;
    const stack = this.piecesIn(hex);
    const held = stack.includes(choice.piece ?? "");
    if (this.cursor) return super.pickUp(hex, held ? (choice.piece ?? "") : piece);
    const able = stack.filter((id) => choice.actors.includes(id));
    const closed = table.fanned !== hex && stack.length > 1;
    const group = held ? [] : able.length === 1 ? able : choice.moversIn(hex);
    this.#fan(closed && !group.length ? hex : null);
    choice.takeAlong(closed ? group : piece === choice.piece ? [] : [piece]);
    return this.draw();
  }

  /** @param {string | null} piece */
  choose(piece) {
    if (!this.locked) this.#fan(null);
    super.choose(piece);
  }

  cancel() {
    this.#fan(null);
    super.cancel();
  }

  /** @param {Pick} pick */
  async commit({ offer }) {
    await this.run(this.levant.actionsFor(offer));
    // The motor pool is taken for a move, which comes next.
    if (offer.piece && offer.minor && !offer.hex && this.choice.piece !== offer.piece) {
      if (this.choice.actors.includes(offer.piece)) this.choose(offer.piece);
    }
  }

  follow() {
    const fresh = this.#followed !== this.view.stage && this.mine && !this.dictated;
    this.#followed = this.view.stage;
    follow(this, fresh);
  }

  /** The proposal, unless it is only to pass. */
  get proposed() {
    return this.dictated ? [] : this.view.proposal.filter(({ declines }) => !declines);
  }

  advice() {
    return advice(this) ?? super.advice();
  }

  buttons() {
    return buttons(this, super.buttons());
  }

  /** @param {string} id */
  unitCard(id) {
    return unitCard(this.table.scenery, this.view, id);
  }

  /** @param {string} hex */
  describeHex(hex) {
    return describeHex(this.table.scenery, this.view, hex);
  }

  /** @param {GameEvent} event @param {Board} board */
  foresee(event, board) {
    foresee(event, board);
  }

  /** @param {Side} side @param {string} action */
  silentStep(side, action) {
    return silentStep(this.table.scenery, action) ?? super.silentStep(side, action);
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
  return new LevantScreen(session, new LevantTable(map, scenery));
}
