/** The play page's one controller: it turns a player's picks into requests, and views into pictures. */

import { Refusal, request } from "../api.js";
import { centre } from "../board/hexes.js";
import { byId, renew } from "../dom.js";
import { NAMES, capital, soloSide } from "../words.js";
import { drawBar } from "./bar.js";
import { Choice } from "./choice.js";
import { Log, dice, sentence } from "./log.js";
import { OddsCard } from "./odds.js";
import { clearOverlay, drawOverlay } from "./overlay.js";
import { Playback } from "./playback.js";
import { advice, drawButtons, drawSeat, say } from "./prompt.js";
import { drawForces, drawObjectives, drawTrays, drawUnit, markTrays } from "./rail.js";
import { showResult } from "./result.js";

/** @import { Table } from "../board/table.js" */
/** @import { Board, GameEvent, Offer, Side, View } from "../types" */
/** @import { Pick } from "./choice.js" */
/** @import { Button } from "./prompt.js" */
/** @import { Session } from "./session.js" */

export class Screen {
  /** True while new steps are being shown. */
  playing = false;
  /** True while the keys, and not the mouse, steer the pointer. */
  cursor = false;
  /** @type {Refusal | null} */
  #lost = null;

  /** @param {Session} session @param {Table} table */
  constructor(session, table) {
    this.session = session;
    this.table = table;
    this.view = session.view;
    this.options = session.view.options ?? {};
    this.choice = this.#newChoice();
    this.odds = new OddsCard(table, (pick) => this.pin(pick));
    this.playback = new Playback(
      table,
      new Log(),
      this.view,
      (board) => this.#drawBoard(board),
      (event, board) => this.#caption(event, board),
    );
    table.camera.onMove = () => this.odds.place(this.choice);
    session.onView = (view) => this.#present(view);
    session.onLine = (refusal) => {
      this.#lost = refusal;
      this.draw();
    };
    this.#drawBoard(this.view.board);
    this.#settle();
  }

  /** Whether somebody at this screen is to decide. */
  get #mine() {
    const side = this.view.to_act;
    return side !== null && this.session.holds(side) && !this.view.delegated.includes(side);
  }

  get #locked() {
    return this.playing || this.session.busy;
  }

  #newChoice() {
    return new Choice(this.view, this.table.scenery.map, this.#mine ? this.view.actions : []);
  }

  /** @param {View} view */
  async #present(view) {
    this.playing = true;
    document.body.dataset.state = "playing";
    clearOverlay(this.table);
    this.odds.hide();
    const byHand = /** @type {Side[]} */ (Object.keys(this.session.tokens)).filter(
      (side) => !this.view.delegated.includes(side),
    );
    await this.playback.play(view, byHand);
    const { pointer } = this.choice;
    this.view = view;
    this.choice = this.#newChoice();
    this.choice.pointer =
      this.cursor && pointer
        ? { hex: pointer.hex, piece: this.piecesIn(pointer.hex)[0] ?? null }
        : null;
    this.playing = false;
    this.#settle();
  }

  /** Show a view whose steps have all been played. */
  #settle() {
    drawForces(this.table, this.view.board);
    drawObjectives(this.table, this.view.board);
    this.draw();
    this.follow();
    document.title = `${this.#mine ? "Your move · " : ""}${this.table.scenery.title} · Sandtable`;
    if (this.view.over) this.#showResult();
  }

  #showResult() {
    showResult(this.view, this.table.scenery, this.options, this.view.side !== null);
  }

  /** @param {Board} board */
  #drawBoard(board) {
    this.table.draw(board);
    drawBar(board, this.table.scenery);
    drawTrays(this.table, board);
    renew(byId("status"), this.table.game.drawStatus(board));
  }

  /** @param {GameEvent} event @param {Board} board */
  #caption(event, board) {
    drawSeat(event.side ? NAMES[event.side] : `Turn ${board.turn || 1}`, event.side ?? null);
    say(sentence(event, board), event.rolls && dice(event.rolls));
    if (!byId("buttons").querySelector("[data-key=Space]"))
      drawButtons([{ label: "Skip", key: "Space", run: () => this.playback.skip() }]);
    byId("undo").toggleAttribute("disabled", true);
  }

  draw() {
    if (this.playing) return;
    const { view, choice } = this;
    const alone = Object.keys(this.session.tokens).length === 1;
    if (this.#lost) {
      drawSeat("Offline", null);
      say(this.#lost.message, this.#lost.status ? "" : " Trying again.");
    } else if (this.#mine) {
      drawSeat(alone ? "Your move" : NAMES[view.to_act ?? "axis"], view.to_act);
      say(advice(choice));
    } else {
      drawSeat(view.to_act ? NAMES[view.to_act] : "Over", view.to_act);
      say(view.to_act && soloSide(view.seats) ? "The computer is playing." : view.prompt.title);
    }
    drawButtons(this.#lost ? [] : this.#buttons());
    byId("undo").toggleAttribute(
      "disabled",
      !this.session.holds(view.undo_side) || Boolean(this.#lost),
    );
    markTrays(choice.piece, choice.actors);
    this.drawPointer();
    document.body.dataset.step = String(view.step);
    document.body.dataset.state = this.#lost
      ? "offline"
      : view.over
        ? "over"
        : this.#mine
          ? "deciding"
          : "waiting";
  }

  /** Draw the parts that follow the pointer. */
  drawPointer() {
    if (this.playing) return;
    const { table, view, choice } = this;
    drawOverlay(table, choice, this.cursor);
    drawUnit(table, view.board, choice.pointer?.piece ?? choice.piece);
    this.odds.draw(choice);
    renew(byId("hint"), choice.pointer && this.#hint(choice.pointer.hex, choice.pointer.piece));
  }

  /** @param {string} hex @param {string | null} piece */
  #hint(hex, piece) {
    const { scenery, game } = this.table;
    const pick = this.choice.pickAt(hex, piece);
    const terrain = scenery.map.terrain[hex] ?? "open";
    const parts = [
      pick && `${pick.label}.${pick.note ? ` ${pick.note}.` : ""}`,
      !pick && (this.choice.whyNot(piece)?.text ?? this.view.notes[piece ?? ""]?.barred?.text),
      `${hex}, ${terrain}: ${scenery.terrain[terrain] || "no effect"}.`,
      ...game.describeHex(this.view.board, scenery.map, hex),
      this.view.unseen[this.choice.piece ?? ""]?.includes(hex) && "Out of sight.",
      this.cursor &&
        piece &&
        `${capital(this.view.board.pieces[piece].side)} ${this.view.board.pieces[piece].title}.`,
    ];
    return parts.filter(Boolean).join(" ");
  }

  /** @returns {Button[]} */
  #buttons() {
    const { choice, view } = this;
    if (view.over) return [{ label: "Result", brass: true, run: () => this.#showResult() }];
    if (!this.#mine) return [];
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
        run: () => this.#press(offer),
      });
    }
    if (view.setting_up && !pinned) {
      buttons.push({
        label: "Deploy for me",
        key: "A",
        brass: !choice.piece,
        run: () => this.#send("auto-setup", view.to_act),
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
    this.table.camera.reveal(counters.length ? counters : idle.map(centre), pinned ? 48 : 90);
  }

  /** @param {string | null} piece */
  choose(piece) {
    if (this.#locked) return;
    this.choice.choose(piece);
    this.draw();
    this.follow();
  }

  /** @param {Pick | null} pick */
  pin(pick) {
    if (this.#locked) return;
    Object.assign(this.choice, { pinned: pick, refusal: null, stacking: null, confirming: null });
    if (!pick && !this.cursor) this.choice.pointer = null;
    this.draw();
    if (pick?.offer.odds) this.follow();
  }

  cancel() {
    this.choice.cancel();
    this.draw();
  }

  /** A click, a tap or Enter on a hex. A tap only previews, so that a stray one commits nothing.
   * @param {string} hex @param {string | null} piece @param {boolean} touch */
  activate(hex, piece, touch) {
    if (this.#locked) return;
    const { choice } = this;
    const pick = choice.pickAt(hex, piece);
    if (pick) {
      const needsSecond = pick.offer.odds || pick.offer.risky;
      if (!touch && (!needsSecond || choice.isPinned(pick))) this.commit(pick);
      else this.pin(pick);
    } else if (choice.whyNot(piece)) {
      Object.assign(choice, { refusal: choice.whyNot(piece), pinned: null });
      this.draw();
    } else if (piece) {
      const stacking = choice.hexes.get(hex);
      const stack = this.piecesIn(hex);
      const next = stack.length > 1 ? stack[(stack.indexOf(piece) + 1) % stack.length] : null;
      choice.choose(piece === choice.piece ? next : piece);
      if (!choice.piece) choice.cancel();
      choice.stacking = stacking ?? null;
      this.draw();
    } else if (choice.actors.includes(choice.piece ?? "")) {
      this.#explain(hex);
    } else {
      this.cancel();
    }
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
    choice.pinned = null;
    choice.refusal = answer.reason
      ? { text: answer.reason, rule: answer.rule }
      : { text: `${hex} is not one of the dotted hexes.`, rule: this.view.prompt.rule };
    return this.draw();
  }

  /** @param {Pick} pick */
  async commit({ offer, then }) {
    if (!(await this.#send("actions", this.view.to_act, { action: offer.text })) || !then) return;
    const next = [...this.choice.hexes.values()].find((pick) => pick.offer.text === then);
    if (next?.offer.risky)
      this.pin(next); // Its route is known only now, and the player must see its dangers.
    else if (next) await this.#send("actions", this.view.to_act, { action: then });
  }

  undo() {
    if (this.session.holds(this.view.undo_side)) this.#send("undo", this.view.undo_side);
  }

  /** @param {"actions" | "undo" | "auto-setup"} what @param {Side | null} side @param {object} [details] */
  async #send(what, side, details) {
    if (this.#locked || !side) return false;
    this.playback.skipping = false;
    document.body.dataset.state = "sending";
    try {
      await this.session.send(what, side, details);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.choice.refusal = { text: error.message, rule: error.rule };
      this.draw();
      return false;
    }
  }
}
