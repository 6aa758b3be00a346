/** Giving orders on a hex map: pick a piece, then a hex or a target. */

import { request } from "../api.js";
import { distance } from "../board/camera.js";
import { byId, renew } from "../dom.js";
import { capital } from "../words.js";
import { Choice } from "./choice.js";
import { pointAt, steer } from "./cursor.js";
import { OddsCard } from "./odds.js";
import { clearOverlay, drawOverlay } from "./overlay.js";
import { drawUnit, markTrays } from "./panels.js";
import { advice } from "./prompt.js";
import { Screen } from "./screen.js";
import { explainAt } from "./tips.js";

/** @import { HexTable } from "../board/table.js" */
/** @import { Cited, HexView, Offer, Point } from "../types" */
/** @import { Pick } from "./choice.js" */
/** @import { UnitCard } from "./panels.js" */
/** @import { Button } from "./prompt.js" */
/** @import { Session } from "./session.js" */

/** @template {HexTable} [T=HexTable] @template {HexView} [V=HexView] @extends {Screen<T, V>} */
export class HexScreen extends Screen {
  /** True while the keys, and not the mouse, steer the pointer. */
  cursor = false;

  /** @param {Session} session @param {T} table */
  constructor(session, table) {
    super(session, table);
    this.choice = new Choice(this.view, table, []);
    this.odds = new OddsCard(table, (pick) => this.pin(pick));
    table.camera.onMove = () => this.odds.place(this.choice);
    this.#listen();
  }

  #listen() {
    const { camera } = this.table;
    // The press that skips an animation must not also answer the decision that then appears.
    let skipped = false;
    camera.element.addEventListener("pointerdown", () => (skipped = this.playing), true);
    camera.onTap = (at, touch) => {
      if (skipped) return;
      const where = this.#spot(at);
      this.cursor = false;
      this.choice.pointer = touch ? null : where;
      if (touch && where && !where.piece && !this.choice.piece && !this.choice.hexes.size)
        explainAt(this.describeHex(where.hex).join(" "), camera.toScreen(at));
      if (where) this.activate(where.hex, where.piece, touch);
      else this.cancel();
    };
    camera.onHover = (at) => {
      const where = at && this.#spot(at);
      if (JSON.stringify(where) === JSON.stringify(this.choice.pointer)) return;
      this.cursor = false;
      this.choice.pointer = where;
      this.drawPointer();
    };
    camera.element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      this.cancel();
    });
    // A tray's piece that was picked by key takes the cursor to its first hex.
    byId("stage").addEventListener("click", ({ detail, target }) => {
      const [first] = this.choice.hexes.keys();
      if (detail || !first || !(/** @type {Element} */ (target).closest(".tray .piece"))) return;
      pointAt(this, first);
      this.drawPointer();
    });
  }

  /** @param {Point} at */
  #spot(at) {
    const { grid, size } = this.table;
    const piece = this.table.pieceAt(at);
    // A click inside a hex whose sides are on offer means the nearest of them.
    const inside = grid.hexAt(size, at);
    const [side] = [...this.choice.hexes]
      .filter(([, pick]) => inside && pick.offer.edge?.[0] === inside)
      .map(([hex]) => hex)
      .sort((a, b) => distance(grid.centre(a), at) - distance(grid.centre(b), at));
    const hex = this.view.board.pieces[piece ?? ""]?.hex ?? side ?? inside;
    return hex ? { hex, piece } : null;
  }

  takeUpView() {
    const { pointer } = this.choice;
    this.choice = this.newChoice(this.mine ? this.view.actions : []);
    if (this.cursor && pointer)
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
    renew(byId("hint"), choice.pointer && this.#hint(choice.pointer.hex, choice.pointer.piece));
  }

  /** @param {string} hex @param {string | null} piece */
  #hint(hex, piece) {
    const pick = this.choice.pickAt(hex, piece);
    const pointed = this.view.board.pieces[piece ?? ""];
    const parts = [
      pick && `${pick.label}.${pick.note ? ` ${pick.note}.` : ""}`,
      !pick && (this.choice.whyNot(piece)?.text ?? this.view.notes[piece ?? ""]?.barred?.text),
      ...this.describeHex(hex),
      this.cursor && pointed && `${capital(pointed.side)} ${pointed.title}.`,
    ];
    return parts.filter(Boolean).join(" ");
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
    const { choice, view } = this;
    const { pinned, stacking } = choice;
    /** @type {Button[]} */
    const buttons = [];
    if (pinned) {
      buttons.push({
        label: pinned.label,
        key: "F",
        brass: true,
        action: pinned.offer.text,
        run: () => this.commit(pinned),
      });
    } else if (stacking) {
      const mover = view.board.pieces[stacking.offer.piece ?? ""].title;
      buttons.push({ label: `Stack ${mover} here`, key: "K", run: () => this.commit(stacking) });
    }
    if (!pinned || view.mover) {
      buttons.push(
        ...choice.asides.map((mode) => ({
          label: mode,
          key: mode[0],
          pressed: choice.mode === mode,
          run: () => this.#toggle(mode),
        })),
      );
    }
    for (const offer of choice.buttons.filter((offer) => !pinned || offer.declines)) {
      const label = choice.confirming === offer ? (offer.confirm ?? "") : offer.label;
      buttons.push({
        label,
        key: offer.key,
        brass: choice.confirming === offer,
        action: offer.text,
        run: () => this.#press(offer),
      });
    }
    if (view.setting_up && !pinned) {
      buttons.push({
        label: "Deploy for me",
        key: "A",
        brass: !choice.piece,
        run: () => this.send("auto-setup", view.to_act),
      });
    }
    return buttons;
  }

  /** @param {string} mode */
  #toggle(mode) {
    this.choice.mode = this.choice.mode === mode ? null : mode;
    this.pin(null);
  }

  /** @param {Offer} offer */
  #press(offer) {
    if (!offer.confirm || this.choice.confirming === offer)
      return this.commit({ offer, label: offer.label });
    this.choice.confirming = offer;
    return this.draw();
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
    choice.choose(piece === choice.piece && choice.actors.length > 1 ? null : piece);
    this.draw();
    this.follow();
  }

  /** @param {Pick | null} pick */
  pin(pick) {
    if (this.locked) return;
    Object.assign(this.choice, { pinned: pick, refusal: null, stacking: null, confirming: null });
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
    if (!touch && (!needsSecond || this.choice.isPinned(pick))) this.commit(pick);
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
    choice.choose(piece === choice.piece ? next : piece);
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
