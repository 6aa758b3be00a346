/** The play page's controller, which turns views into pictures. A game's own screen extends it. */

import { byId } from "../dom.js";
import { NAMES } from "../words.js";
import { firstUnseen, noteSeen } from "./absence.js";
import { Log, dice, sentence } from "./log.js";
import { Playback } from "./playback.js";
import { drawButtons, drawSeat, say, waitingFor } from "./prompt.js";
import { offerAgain, showResult } from "./result.js";
import { ScreenParts } from "./screen-parts.js";
import { Sender } from "./sender.js";

/** @import { Refusal } from "../api.js" */
/** @import { Table } from "../board/table.js" */
/** @import { Board, GameEvent, Scenery, Side, View } from "../types" */
/** @import { Session } from "./session.js" */

/** @template {Table} [T=Table] @template {View} [V=View] @extends {ScreenParts<T, V>} */
export class Screen extends ScreenParts {
  /** True while new steps are being shown. */
  playing = false;
  /** True while an earlier board is shown. `view` is then of that board, and takes no orders. */
  reviewing = false;
  /** Told when the game moves on behind a review. */
  onNews = () => {};
  /** @type {(() => void)[]} Told after each drawing of a decision, and when new steps begin to play. */
  listeners = [];
  /** True while a lesson dictates the orders, so that no others are proposed. */
  dictated = false;
  /** @type {Sender} */
  #sender = new Sender(this);
  #wasMine = false;
  #resultSeen = false;
  /** @type {Refusal | null} */
  #lost = null;

  /** @param {Session} session @param {T} table */
  constructor(session, table) {
    super(table, /** @type {V} */ (session.view));
    this.session = session;
    /** The newest view whose steps have been played. */
    this.live = this.view;
    this.scenery = /** @type {Scenery} */ (session.view.scenery);
    this.options = session.view.options ?? {};
    this.playback = new Playback(this, new Log(this.fold), this.view, firstUnseen(this.view));
    session.onView = (view) => this.#present(/** @type {V} */ (view));
    session.onLine = (refusal) => {
      this.#lost = refusal;
      this.draw();
    };
  }

  start() {
    this.session.listeners.push(() => {
      offerAgain(this.session);
      if (this.locked || this.live !== this.session.view) return;
      if (this.#wasMine !== this.due) this.settle();
      else if (!this.mine) this.draw();
    });
    document.addEventListener("visibilitychange", () => this.reviewing || noteSeen(this.view));
    this.drawBoard(this.playback.board);
    if (this.playback.board === this.view.board) this.settle();
    else this.session.showAgain();
  }

  /** Whether somebody at this screen is to decide. */
  get due() {
    return this.session.holds(this.live.to_act) && !this.live.automatic;
  }

  /** Whether that decision is on offer. */
  get mine() {
    return this.due && !this.reviewing;
  }

  get locked() {
    return this.playing || this.session.busy || this.#sender.running;
  }

  /** @param {V} view */
  async #present(view) {
    this.playing = true;
    byId("say").ariaLive = "off"; // It shows each event, and the narrator speaks them.
    if (!this.reviewing) {
      document.body.dataset.state = "playing";
      this.clearDecision();
    }
    this.tell();
    const byHand = /** @type {Side[]} */ (Object.keys(this.session.tokens)).filter(
      (side) => !this.live.delegated.includes(side),
    );
    await this.playback.play(view, byHand);
    this.live = view;
    if (!this.reviewing) this.view = view;
    this.playing = false;
    byId("say").ariaLive = "polite";
    if (!this.#sender.running) this.settle();
  }

  /** Show a view whose steps have all been played. */
  settle() {
    this.#wasMine = this.due;
    document.title = `${this.due ? "Your move · " : ""}${this.scenery.title} · Sandtable`;
    if (this.reviewing) return this.onNews();
    noteSeen(this.view);
    this.#drawView();
    this.follow();
    if (this.view.over && !this.#resultSeen) this.#showResult();
  }

  #drawView() {
    this.takeUpView();
    this.drawPanels();
    this.draw();
  }

  /** Show an earlier board in place of the game, which goes on behind it. @param {V["board"]} board */
  lookBack(board) {
    this.reviewing = true;
    document.body.dataset.state = "review";
    this.playback.skip();
    drawButtons([]);
    this.clearDecision();
    this.view = this.viewOf(this.live, board);
    this.drawBoard(board);
    this.#drawView();
  }

  returnToGame() {
    this.reviewing = this.playback.skipping = false;
    this.clearDecision();
    this.view = this.live;
    this.drawBoard(this.view.board);
    this.settle();
  }

  #showResult() {
    this.#resultSeen = true;
    showResult(this.session, this.options, this.account());
  }

  /** @param {GameEvent} event @param {Board} board */
  caption(event, board) {
    drawSeat(event.side ? NAMES[event.side] : `Turn ${board.turn || 1}`, event.side ?? null);
    say(sentence(event, board), event.rolls && dice(event.rolls));
    if (!byId("buttons").querySelector("[data-key=Space]"))
      drawButtons([{ label: "Skip", key: "Space", run: () => this.playback.skip() }]);
    byId("undo").toggleAttribute("disabled", true);
  }

  draw() {
    if (this.playing || this.#sender.running) return;
    if (this.reviewing) this.drawDecision();
    else this.#drawPrompt();
    this.tell();
  }

  tell() {
    for (const listener of this.listeners) listener();
  }

  #drawPrompt() {
    const { view, mine } = this;
    const alone = Object.keys(this.session.tokens).length === 1;
    if (this.#lost) {
      drawSeat("Offline", null);
      say(this.#lost.message, this.#lost.status ? "" : " Trying again.");
    } else if (mine) {
      drawSeat(alone ? "Your move" : NAMES[view.to_act ?? "axis"], view.to_act);
      say(this.advice());
    } else {
      drawSeat(view.to_act ? NAMES[view.to_act] : "Over", view.to_act);
      say(waitingFor(view));
    }
    const result = { label: "Result", brass: true, run: () => this.#showResult() };
    drawButtons(this.#lost ? [] : view.over ? [result] : mine ? this.buttons() : []);
    byId("undo").toggleAttribute(
      "disabled",
      !this.session.holds(view.undo_side) || Boolean(this.#lost),
    );
    this.drawDecision();
    document.body.dataset.step = String(view.step);
    document.body.dataset.state = this.#lost
      ? "offline"
      : view.over
        ? "over"
        : mine
          ? "deciding"
          : "waiting";
  }

  undo() {
    return this.#sender.undo();
  }

  /** Play one action, and say whether it was accepted. @param {string} action */
  act(action) {
    return this.send("actions", this.view.to_act, { action });
  }

  /** @type {Sender["run"]} */
  run(actions) {
    return this.#sender.run(actions);
  }

  /** @type {Sender["send"]} */
  send(what, side, details) {
    return this.#sender.send(what, side, details);
  }
}
