/** Showing new steps one event at a time, at a pace that a person can follow. */

import { centre } from "../board/hexes.js";
import { arrow, pill } from "../board/marks.js";
import { show, svg } from "../dom.js";

/** @import { Table } from "../board/table.js" */
/** @import { Board, GameEvent, Point, Side, Step, View } from "../types" */
/** @import { Log } from "./log.js" */

const PER_HEX = 160;
/** Milliseconds to dwell on each kind of event: the player's own, then anyone else's. */
const DWELL = /** @type {Record<string, [number, number]>} */ ({
  attack: [1100, 1500],
  mines: [1100, 1300],
  destroyed: [500, 800],
  morale: [600, 750],
  rally: [450, 450],
  move: [0, 250],
  place: [0, 280],
  march: [0, 200],
  arrival: [450, 350],
  score: [800, 800],
  end: [900, 900],
  heading: [300, 300],
  impulses: [700, 700],
  initiative: [0, 0],
  dust: [0, 0],
  hq: [0, 200],
  commit: [0, 100],
});

export class Playback {
  /** @type {Step[]} */
  #steps = [];
  /** @type {(() => void) | null} */
  #wake = null;
  #still = matchMedia("(prefers-reduced-motion: reduce)");
  /** Set by any input, and cleared when the player next acts. */
  skipping = false;
  /** How many times the usual pace, or Infinity. */
  speed = 1;

  /**
   * @param {Table} table
   * @param {Log} log
   * @param {View} view The first view, whose steps are shown at once.
   * @param {(board: Board) => void} drawBoard
   * @param {(event: GameEvent, board: Board) => void} caption
   */
  constructor(table, log, view, drawBoard, caption) {
    this.table = table;
    this.log = log;
    this.board = view.board;
    this.drawBoard = drawBoard;
    this.caption = caption;
    this.#record(view.log, view.board);
  }

  skip() {
    this.skipping = true;
    this.#wake?.();
  }

  /** Bring the table and the log up to a view. @param {View} view @param {Side[]} own The sides played by hand here. */
  async play(view, own) {
    const fresh = view.log.filter((step, i) =>
      view.log
        .slice(0, i + 1)
        .some(({ n, action }) => !this.#steps[n] || this.#steps[n].action !== action),
    );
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
    this.drawBoard(view.board);
  }

  /** @param {Step[]} steps @param {Board} board */
  #record(steps, board) {
    for (const step of steps) {
      this.#steps[step.n] = step;
      for (const event of step.events) this.log.add(step.n, event, board);
    }
  }

  get #instant() {
    return this.skipping || this.speed === Infinity || this.#still.matches || document.hidden;
  }

  /** @param {Step} step @param {Side[]} own @param {boolean} settingUp */
  async #playStep(step, own, settingUp) {
    this.#steps[step.n] = step;
    const after = patched(this.board, step.diff);
    // The diff comes only at the end of a step, so moves and losses are shown on a copy meanwhile.
    const shown = structuredClone(this.board);
    for (const event of step.events) {
      this.log.add(step.n, event, after);
      const mine = own.includes(/** @type {Side} */ (event.side));
      if (event.piece && mine && step.side === event.side && event.kind !== "attack")
        show(this.table.trails);
      if (event.path && !mine)
        this.table.trails.append(arrow(event.path.map(centre), `trail ${event.side}`, 26));
      const dwell = (DWELL[event.kind] ?? [500, 700])[mine ? 0 : 1] * (settingUp ? 0.35 : 1);
      if (!this.#instant && (dwell || event.path)) await this.#animate(event, shown, dwell);
    }
    this.board = after;
    if (!this.#instant) this.drawBoard(after);
  }

  /** @param {GameEvent} event @param {Board} shown @param {number} dwell */
  async #animate(event, shown, dwell) {
    const { table } = this;
    const piece = shown.pieces[event.piece ?? ""];
    if (piece && (event.kind === "place" || event.path))
      Object.assign(piece, { place: "map", hex: event.hex ?? event.path?.at(-1) });
    if (event.kind === "destroyed") piece.place = "destroyed";
    if (event.target && event.lost) shown.pieces[event.target].stands -= event.lost;
    table.draw(shown);
    table.raise(event.piece);
    table.mark("chosen", [event.piece]);
    this.caption(event, shown);

    const actor = table.counter(event.piece);
    const target =
      table.counter(event.target)?.at ??
      (event.hex && event.kind !== "place" ? centre(event.hex) : null);
    const path = event.path?.map(centre) ?? [];
    table.camera.reveal([...path, ...(actor ? [actor.at] : []), ...(target ? [target] : [])]);
    const travel = (Math.max(path.length - 1, 0) * PER_HEX) / this.speed;
    const frames = [...path.slice(0, -1), actor?.at ?? [0, 0]].map(([x, y]) => ({
      transform: `translate(${x}px, ${y}px) scale(${actor?.scale})`,
    }));
    const slide = travel
      ? actor?.element.animate(frames, { duration: travel, easing: "ease-in-out" })
      : null;
    if (actor && target)
      show(
        table.effects,
        event.target !== event.piece && arrow([actor.at, target], "fire", 20, 18),
        outcome(event, target),
      );
    await this.#pause(travel + dwell / this.speed);
    slide?.cancel();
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

/** @param {GameEvent} event @param {Point} at */
function outcome({ lost }, [x, y]) {
  if (lost === undefined) return null;
  const burst = svg("circle", { class: "burst", cx: x, cy: y, r: 30 });
  return svg(
    "g",
    { class: "outcome" },
    lost > 0 && burst,
    pill([x, y], lost ? `−${lost}` : "No loss", lost ? "loss" : "dark"),
  );
}

/** Apply a JSON Merge Patch. @template T @param {T} board @param {object} diff @returns {T} */
function patched(board, diff) {
  const result = /** @type {any} */ ({ ...board });
  for (const [key, value] of Object.entries(diff)) {
    if (value === null) delete result[key];
    else
      result[key] =
        typeof value === "object" && !Array.isArray(value) ? patched(result[key], value) : value;
  }
  return result;
}
