/** Giving orders on a hex map: pick a piece, then a hex or a target. */

import { request } from "../api.js";
import { byId, renew } from "../dom.js";
import { Choice } from "./choice.js";
import { steer } from "./cursor.js";
import { listenToPointer } from "./hex-pointer.js";
import { advice, buttons, pointedAt } from "./hex-prompt.js";
import { OddsCard } from "./odds.js";
import { clearOverlay, drawOverlay } from "./overlay.js";
import { drawUnit, markTrays } from "./panels.js";
import { Screen } from "./screen.js";

/** @import { HexTable } from "../board/table.js" */
/** @import { Cited, HexView, Offer } from "../types" */
/** @import { Pick } from "./choice.js" */
/** @import { UnitCard } from "./panels.js" */
/** @import { Session } from "./session.js" */

/** @template {HexTable} [T=HexTable] @template {HexView} [V=HexView] @extends {Screen<T, V>} */
export class HexScreen extends Screen {
  /** True while the keys, and not the mouse, steer the pointer. */
  cursor = false;
  /** Whether a counter can be dragged to give its order. */
  drags = false;

  /** @param {Session} session @param {T} table */
  constructor(session, table) {
    super(session, table);
    this.choice = new Choice(this.view, table, []);
    this.odds = new OddsCard(table, (pick) => this.pin(pick));
    table.camera.onMove = () => this.odds.place(this.choice);
    listenToPointer(this);
  }

  takeUpView() {
    const { pointer } = this.choice;
    this.choice = this.newChoice(this.mine ? this.view.actions : []);
    if (this.cursor && pointer && !this.choice.suggested)
      this.choice.pointer = { hex: pointer.hex, piece: this.piecesIn(pointer.hex)[0] ?? null };
  }

  /** @param {V} view @param {V["board"]} board @returns {V} */
  viewOf(view, board) {
    const nothing = { notes: {}, mover: null, unseen: {}, command: [], odds: null };
    return { ...super.viewOf(view, board), ...nothing };
  }

  /** @param {Offer[]} offers */
  newChoice(offers) {
    return new Choice(this.view, this.table, offers);
  }

  clearDecision() {
    clearOverlay(this.table);
    this.odds.hide();
  }

  drawDecision() {
    markTrays(this.choice.piece, this.choice.actors);
    this.drawPointer();
  }

  /** Draw the parts that follow the pointer. */
  drawPointer() {
    if (this.playing) return;
    const { table, choice } = this;
    const id = choice.pointer?.piece ?? choice.piece;
    drawOverlay(table, choice, this.cursor);
    drawUnit(this.scenery, id ? this.unitCard(id) : null);
    this.odds.draw(choice);
    renew(byId("hint"), choice.pointer && pointedAt(this, choice.pointer));
  }

  /** @param {string} _hex @returns {string[]} */
  describeHex(_hex) {
    return [];
  }

  /** @param {string} _id @returns {UnitCard | null} */
  unitCard(_id) {
    return null;
  }

  advice() {
    return advice(this.choice);
  }

  get confirming() {
    return this.choice.confirming !== null;
  }

  buttons() {
    return buttons(this);
  }

  /** @param {string} key @param {KeyboardEvent} event */
  pressKey(key, event) {
    return steer(this, key, event);
  }

  /** @param {string} hex */
  piecesIn(hex) {
    return Object.keys(this.view.board.pieces).filter(
      (id) => this.table.counter(id) && this.view.board.pieces[id].hex === hex,
    );
  }

  /** Keep the chosen piece and what it can reach in view. */
  follow() {
    const { piece, pinned, hexes } = this.choice;
    const counters = [piece, pinned?.offer.target]
      .flatMap((id) => this.table.counter(id) ?? [])
      .map(({ at }) => at);
    const idle = piece
      ? [...hexes.keys()]
      : this.choice.actors.flatMap((id) => this.view.board.pieces[id].hex ?? []);
    const points = counters.length ? counters : idle.map(this.table.grid.centre);
    this.table.camera.reveal(points, pinned ? 48 : 90);
  }

  /** @param {string | null} piece */
  choose(piece) {
    if (this.locked) return;
    const { choice } = this;
    choice.choose(piece === choice.held && choice.actors.length > 1 ? null : piece);
    this.draw();
    this.follow();
  }

  /** @param {Pick | null} pick */
  pin(pick) {
    if (this.locked) return;
    this.choice.pin(pick);
    if (!pick && !this.cursor) this.choice.pointer = null;
    this.draw();
    if (pick?.offer.odds) this.follow();
  }

  cancel() {
    this.choice.cancel();
    this.draw();
  }

  /** @param {Cited} refusal */
  refuse(refusal) {
    Object.assign(this.choice, { refusal, pinned: null });
    this.draw();
  }

  /** Commit a pick, or preview it if it needs a second look. @param {Pick} pick @param {boolean} touch */
  take(pick, touch) {
    const needsSecond = pick.offer.odds || pick.offer.risky;
    const second = this.choice.isPinned(pick) && !this.choice.suggested;
    if (!touch && (!needsSecond || second)) this.commit(pick);
    else this.pin(pick);
  }

  /** A click, a tap or Enter on a hex. A tap only previews, so that a stray one commits nothing.
   * @param {string} hex @param {string | null} piece @param {boolean} touch */
  activate(hex, piece, touch) {
    if (this.locked) return;
    const { choice } = this;
    const [pick, why] = [choice.pickAt(hex, piece), choice.whyNot(piece)];
    if (pick) this.take(pick, touch);
    else if (why) this.refuse(why);
    else if (piece) this.pickUp(hex, piece);
    else if (choice.actors.includes(choice.piece ?? "")) this.#explain(hex);
    else this.cancel();
  }

  /** Choose a piece or, if it is chosen already, the next of its stack. @param {string} hex @param {string} piece */
  pickUp(hex, piece) {
    const { choice } = this;
    const stacking = choice.hexes.get(hex);
    const stack = this.piecesIn(hex);
    const next = stack.length > 1 ? stack[(stack.indexOf(piece) + 1) % stack.length] : null;
    choice.choose(piece === choice.held ? next : piece);
    if (!choice.piece) choice.cancel();
    choice.stacking = stacking ?? null;
    this.draw();
  }

  /** Ask why the chosen piece cannot go to a hex. @param {string} hex */
  async #explain(hex) {
    const { choice } = this;
    const [like] = choice.hexes.values();
    if (!like?.hex) return this.cancel();
    const text = like.then ?? like.offer.text;
    const action = encodeURIComponent(text.replace(new RegExp(`${like.hex}$`), hex));
    const answer = await request("GET", `/games/${this.view.id}/check?action=${action}`).catch(
      () => ({}),
    );
    if (choice !== this.choice) return undefined;
    return this.refuse(
      answer.reason
        ? { text: answer.reason, rule: answer.rule }
        : { text: `${hex} is not one of the dotted hexes.`, rule: this.view.prompt.rule },
    );
  }

  /** @param {Pick} pick */
  async commit({ offer, then }) {
    if (!(await this.act(offer.text)) || !then) return;
    const next = [...this.choice.hexes.values()].find((pick) => pick.offer.text === then);
    if (next?.offer.risky)
      this.pin(next); // Its route is known only now, and the player must see its dangers.
    else if (next) await this.act(then);
  }
}
