/** The play page's controller: it sends a player's orders, and turns views into pictures.
 * A game's own screen extends it, and fills in the methods at the end. */

import { Refusal } from "../api.js";
import { byId, html } from "../dom.js";
import { levelOf } from "../levels.js";
import { NAMES } from "../words.js";
import { firstUnseen, noteSeen } from "./absence.js";
import { Log, dice, sentence } from "./log.js";
import { Playback } from "./playback.js";
import { drawButtons, drawSeat, say } from "./prompt.js";
import { offerAgain, showResult } from "./result.js";

/** @import { Table } from "../board/table.js" */
/** @import { Child } from "../dom.js" */
/** @import { Board, Cited, GameEvent, Report, Scenery, Side, View } from "../types" */
/** @import { Button } from "./prompt.js" */
/** @import { Session } from "./session.js" */

/** @param {View} view */
function waitingFor({ to_act, automatic, vacant, handed_over, side, seats, prompt, rematch }) {
  if (!to_act) return `${prompt.title}${side && rematch ? " A rematch is offered." : ""}`;
  if (handed_over.includes(to_act))
    return to_act === side
      ? "The computer has your seat. The menu gives it back."
      : `The ${NAMES[to_act]} have handed their seat to the computer.`;
  if (automatic) {
    const level = levelOf(seats[to_act]);
    return html(
      "span",
      { class: "thinking" },
      `The computer${level && ` (${level})`} is thinking.`,
    );
  }
  return vacant.includes(to_act)
    ? `Waiting for a player to take the ${NAMES[to_act]}.`
    : `${side ? `You have the ${NAMES[side]}.` : "You are watching."} ${prompt.title}`;
}

/** @template {Table} [T=Table] @template {View} [V=View] */
export class Screen {
  /** True while new steps are being shown. */
  playing = false;
  /** True between the actions of a run, so that the decisions in between are not offered. */
  #running = false;
  /** True while an earlier board is shown. `view` is then of that board, and takes no orders. */
  reviewing = false;
  /** Told when the game moves on behind a review. */
  onNews = () => {};
  /** Told when a decision is offered or withdrawn. */
  onState = () => {};
  /** @type {(() => void)[]} Told after each drawing of a decision, and when new steps begin to play. */
  listeners = [];
  /** True while a lesson dictates the orders, so that no others are proposed. */
  dictated = false;
  /** @type {Map<number, number>} How many steps there were before each run, by how many after. */
  #runs = new Map();
  #wasMine = false;
  #resultSeen = false;
  /** @type {V} The newest view whose steps have been played. */
  #live;
  /** @type {Refusal | null} */
  #lost = null;

  /** @param {Session} session @param {T} table */
  constructor(session, table) {
    this.session = session;
    this.table = table;
    this.view = this.#live = /** @type {V} */ (session.view);
    this.scenery = /** @type {Scenery} */ (session.view.scenery);
    this.options = session.view.options ?? {};
    this.playback = new Playback(this, new Log(), this.view, firstUnseen(this.view));
    session.onView = (view) => this.#present(/** @type {V} */ (view));
    session.onLine = (refusal) => {
      this.#lost = refusal;
      this.draw();
    };
  }

  start() {
    this.session.listeners.push(() => {
      offerAgain(this.session);
      if (this.locked || this.#live !== this.session.view) return;
      if (this.#wasMine !== this.due) this.#settle();
      else if (!this.mine) this.draw();
    });
    document.addEventListener("visibilitychange", () => this.reviewing || noteSeen(this.view));
    this.drawBoard(this.playback.board);
    if (this.playback.board === this.view.board) this.#settle();
    else this.session.showAgain();
  }

  /** Whether somebody at this screen is to decide. */
  get due() {
    return this.session.holds(this.#live.to_act) && !this.#live.automatic;
  }

  /** Whether that decision is on offer. */
  get mine() {
    return this.due && !this.reviewing;
  }

  get locked() {
    return this.playing || this.session.busy || this.#running;
  }

  /** @param {V} view */
  async #present(view) {
    this.playing = true;
    byId("say").ariaLive = "off"; // It shows each event, and the narrator speaks them.
    if (!this.reviewing) {
      document.body.dataset.state = "playing";
      this.clearDecision();
    }
    this.onState();
    this.tell();
    const byHand = /** @type {Side[]} */ (Object.keys(this.session.tokens)).filter(
      (side) => !this.#live.delegated.includes(side),
    );
    await this.playback.play(view, byHand);
    this.#live = view;
    if (!this.reviewing) this.view = view;
    this.playing = false;
    byId("say").ariaLive = "polite";
    if (!this.#running) this.#settle();
  }

  /** Show a view whose steps have all been played. */
  #settle() {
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
    this.view = this.viewOf(this.#live, board);
    this.drawBoard(board);
    this.#drawView();
  }

  returnToGame() {
    this.reviewing = this.playback.skipping = false;
    this.clearDecision();
    this.view = this.#live;
    this.drawBoard(this.view.board);
    this.#settle();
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
    if (this.playing || this.#running) return;
    this.onState();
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

  /** Take back the last action or, if it ended a run, as much of the run as can be. */
  async undo() {
    const to = this.#runs.get(this.view.played) ?? this.view.played - 1;
    while (this.view.played > to && this.session.holds(this.view.undo_side)) {
      this.#runs.delete(this.view.played);
      if (!(await this.send("undo", this.view.undo_side))) return;
    }
  }

  /** Play one action, and say whether it was accepted. @param {string} action */
  act(action) {
    return this.send("actions", this.view.to_act, { action });
  }

  /** Play several actions in turn, up to the first that is refused. @param {string[]} actions */
  async run(actions) {
    if (this.locked || this.reviewing) return;
    this.#running = true;
    const before = this.#live.played;
    let refusal = null;
    try {
      for (const action of actions)
        refusal ??= await this.#request("actions", this.#live.to_act, { action });
    } finally {
      this.#running = false;
      if (this.#live.played > before) this.#runs.set(this.#live.played, before);
      this.#settle();
    }
    if (refusal) this.refuse(refusal);
  }

  /** @param {"actions" | "undo" | "auto-setup"} what @param {Side | null} side @param {object} [details] */
  async send(what, side, details) {
    if (this.locked || this.reviewing || !side) return false;
    const refusal = await this.#request(what, side, details);
    if (refusal) this.refuse(refusal);
    return !refusal;
  }

  /** @param {"actions" | "undo" | "auto-setup"} what @param {Side | null} side @param {object} [details]
   * @returns {Promise<Cited | null>} */
  async #request(what, side, details) {
    if (!side || !this.session.holds(side)) return null;
    this.playback.skipping = false;
    if (!this.reviewing) document.body.dataset.state = "sending";
    try {
      await this.session.send(what, side, details);
      return null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { text: error.message, rule: error.rule };
    }
  }

  /** Draw the table, the bar and the trays. It is also called between animated steps. @param {V["board"]} board */
  drawBoard(board) {
    this.table.draw(board);
  }

  /** A view of an earlier board, without what holds only for the present one.
   * @param {V} view @param {V["board"]} board @returns {V} */
  viewOf(view, board) {
    return { ...view, board, actions: [], over: false };
  }

  /** Draw the rail's open tab. */
  drawPanels() {}

  /** Forget what was picked, since a new view is now the present one. */
  takeUpView() {}

  /** Show what can be done, and what has been picked. */
  drawDecision() {}

  clearDecision() {}

  /** Keep the action in view. */
  follow() {}

  /** Pick a piece that was named in a tray or in the rail. @param {string | null} _piece */
  choose(_piece) {}

  /** Say why an order was not taken. @param {Cited} _refusal */
  refuse(_refusal) {}

  /** Whether a button waits for its second press. */
  get confirming() {
    return false;
  }

  /** Act on a key that the page itself has no use for, and say whether it did.
   * @param {string} _key @param {KeyboardEvent} _event */
  pressKey(_key, _event) {
    return false;
  }

  /** Bring a copy of the board up to an event, before its step's diff arrives.
   * @param {GameEvent} _event @param {V["board"]} _board */
  foresee(_event, _board) {}

  /** Milliseconds to dwell on each kind of event: the player's own, then anyone else's.
   * @returns {Record<string, [number, number]>} */
  get dwell() {
    return {};
  }

  /** What to tell the player whose move it is. @returns {Child[]} */
  advice() {
    return [];
  }

  /** @returns {Button[]} */
  buttons() {
    return [];
  }

  /** The board in words. @returns {Report} */
  report() {
    return { standing: `Turn ${this.view.board.turn}.`, objectives: [], pieces: [] };
  }

  /** How the game came to its result. @returns {Child[]} */
  account() {
    return [];
  }
}
