/** What a game's own screen may fill in. `Screen` calls these. */

import { NAMES } from "../words.js";

/** @import { Table } from "../board/table.js" */
/** @import { Child } from "../dom.js" */
/** @import { Cited, GameEvent, Report, Side, View } from "../types" */
/** @import { Button } from "./prompt.js" */

/** @type {Record<string, string>} */
const DECLINING = { done: "do no more", pass: "pass" };

/** @template {Table} T @template {View} V */
export class ScreenParts {
  /** @param {T} table @param {V} view */
  constructor(table, view) {
    this.table = table;
    this.view = view;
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

  /** Two events in a row as one line of the log, if they are parts of one deed.
   * @param {GameEvent} _earlier @param {GameEvent} _later @returns {GameEvent | null} */
  fold(_earlier, _later) {
    return null;
  }

  /** Milliseconds to dwell on each kind of event: the player's own, then anyone else's.
   * @returns {Record<string, [number, number]>} */
  get dwell() {
    return {};
  }

  /** @param {GameEvent} event */
  dwellOn(event) {
    return this.dwell[event.kind] ?? [500, 700];
  }

  /** What to tell the player whose move it is. @returns {Child[]} */
  advice() {
    return [];
  }

  /** @returns {Button[]} */
  buttons() {
    return [];
  }

  /** A review's caption for a step that has no events. @param {Side} side @param {string} action */
  silentStep(side, action) {
    return `The ${NAMES[side]} ${DECLINING[action] ?? "make a choice, which takes effect later"}.`;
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
