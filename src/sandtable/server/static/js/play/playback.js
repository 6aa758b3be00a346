/** Showing new steps one event at a time, at a pace that a person can follow. */

import { show } from "../dom.js";
import { pointsOf, slide, strike, trail } from "./effects.js";
import { Timeline, patched } from "./timeline.js";

/** @import { Board, GameEvent, Side, Step, View } from "../types" */
/** @import { Log } from "./log.js" */
/** @import { Screen } from "./screen.js" */

export class Playback {
  timeline = new Timeline();
  #steps = this.timeline.steps;
  /** @type {(() => void) | null} */
  #wake = null;
  #still = matchMedia("(prefers-reduced-motion: reduce)");
  /** Set by any input, and cleared when the player next acts. */
  skipping = false;
  /** How many times the usual pace, or Infinity. */
  speed = 1;

  /** @param {Screen<any, any>} screen @param {Log} log @param {View} view The first view.
   * @param {number} seen How many of its steps to show at once. The rest wait for `play`. */
  constructor(screen, log, view, seen) {
    this.screen = screen;
    /** @type {import("../board/table.js").Table} */
    this.table = screen.table;
    this.log = log;
    this.board = view.board;
    this.#record(view.log.slice(0, seen), view.board);
    if (seen === view.played) return;
    this.board = this.timeline.boardAfter(this.timeline.last);
    log.markNew();
  }

  /** Every action that has been played. */
  get actions() {
    return this.#steps.flatMap((step) => step.action ?? []);
  }

  skip() {
    this.skipping = true;
    this.#wake?.();
  }

  /** Bring the table and the log up to a view. @param {View} view @param {Side[]} own The sides played by hand here. */
  async play(view, own) {
    const from = view.log.findIndex(
      ({ n, action }) => !this.#steps[n] || this.#steps[n].action !== action,
    );
    const fresh = from < 0 ? [] : view.log.slice(from);
    const first = fresh[0]?.n ?? view.played;
    if (first < this.#steps.length) {
      this.#steps.length = first;
      this.log.truncate(first);
      this.#record(fresh, view.board);
      show(this.table.trails);
    } else {
      for (const step of fresh)
        await this.#playStep(step, own, view.setting_up || !this.board.turn);
    }
    this.board = view.board;
    if (!this.screen.reviewing) this.screen.drawBoard(view.board);
  }

  /** @param {Step[]} steps @param {Board} board */
  #record(steps, board) {
    for (const step of steps) this.#steps[step.n] = step;
    this.log.addAll(steps, board);
  }

  /** Whether nothing is to slide. */
  get still() {
    return this.speed === Infinity || this.#still.matches || document.hidden;
  }

  get #instant() {
    return this.skipping || this.still || this.screen.reviewing;
  }

  /** @param {Step} step @param {Side[]} own @param {boolean} settingUp */
  async #playStep(step, own, settingUp) {
    this.#steps[step.n] = step;
    const after = patched(this.board, step.diff);
    // The diff comes only at the end of a step, so moves and losses are shown on a copy meanwhile.
    const shown = this.#instant ? after : structuredClone(this.board);
    for (const event of step.events) {
      this.log.add(step.n, event, after);
      const mine = own.includes(/** @type {Side} */ (event.side));
      if (event.piece && mine && step.side === event.side && event.kind !== "attack")
        show(this.table.trails);
      if (!mine) this.table.trails.append(...trail(this.table, event));
      const dwell = this.screen.dwellOn(event)[mine ? 0 : 1] * (settingUp ? 0.35 : 1);
      if (shown !== after && !this.#instant && (dwell || event.path))
        await this.#animate(event, shown, after, dwell);
    }
    this.board = after;
    if (!this.#instant) this.screen.drawBoard(after);
  }

  /** @param {GameEvent} event @param {Board} shown @param {Board} after @param {number} dwell */
  async #animate(event, shown, after, dwell) {
    const { table } = this;
    this.screen.foresee(event, shown);
    table.draw(shown);
    table.raise(event.piece);
    table.mark("chosen", [event.piece]);
    this.screen.caption(event, after);

    table.camera.reveal(pointsOf(table, event));
    const sliding = slide(table, event, this.speed);
    show(table.effects, strike(table, event));
    await this.#pause(sliding.duration + dwell / this.speed);
    sliding.cancel();
    show(table.effects);
  }

  /** @param {number} milliseconds */
  async #pause(milliseconds) {
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, milliseconds);
    });
    this.#wake = null;
  }
}
