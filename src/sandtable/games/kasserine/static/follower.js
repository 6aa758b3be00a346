/** Keeping the action in view. */

import { grow } from "/static/js/board/sketch.js";
import { sceneOf } from "./effects.js";
import { INCH, boxOf, drawn, holds, middleOf } from "./inches.js";
import { standing } from "./roster.js";

/** @import { Bounds } from "/static/js/types" */
/** @import { Intent } from "./intent.js" */
/** @import { KasserineTable } from "./table.js" */
/** @import { Board, GameEvent } from "./types" */

const TOOLS = 64; // Pixels at the map's edge that buttons may cover.

export class Follower {
  /** @type {Bounds | null} What was in view before the camera drew back to show events. */
  #left = null;
  /** The stage for which the camera was last brought to the player's troops. */
  #followed = "";

  /** @param {KasserineTable} table */
  constructor(table) {
    this.table = table;
  }

  /** @param {Intent} intent */
  toDecision(intent) {
    const [{ table }, { view }] = [this, intent];
    if (this.#left) table.camera.show(this.#left);
    this.#left = null;
    // The odds may just have taken room from the map, which `seen` does not yet show.
    const asked = table.counter(intent.aiming ? intent.unit : view.mover);
    if (asked) table.camera.reveal([asked.at], 4 * INCH + TOOLS / table.camera.scale);
    if (intent.unit) return;
    const { seen } = table.surround;
    const due = intent.actors.filter((id) => view.board.pieces[id].place === "due");
    const places = (due.length ? due : intent.actors).flatMap((id) => table.anyCounter(id) ?? []);
    const middle = middleOf(places.map(({ at }) => at));
    const moment = [view.board.turn, view.to_act, view.stage].join();
    const spot = view.menu.mines?.[0] ?? view.menu.post;
    if (spot) table.camera.reveal([drawn(spot)], 8 * INCH);
    else if (places.length && !holds(grow(seen, -3 * INCH), middle) && this.#followed !== moment)
      table.camera.reveal([middle], Math.min(seen.width, seen.height) * 0.3);
    this.#followed = moment;
  }

  /** @param {(string | undefined)[]} ids */
  toPieces(ids) {
    const points = ids.flatMap((id) => this.table.anyCounter(id) ?? []).map(({ at }) => at);
    const { seen } = this.table.surround;
    if (!points.every((at) => holds(seen, at))) this.table.camera.reveal(points, 4 * INCH);
  }

  /** @param {GameEvent} event @param {Board} board */
  toEvent(event, board) {
    const { table } = this;
    const { seen } = table.surround;
    const scene = sceneOf(event, board);
    if (scene.every((point) => holds(grow(seen, -3 * INCH), point))) return;
    // Drawing back is calmer than chasing each event about the table.
    this.#left ??= seen;
    const teams = Object.values(board.pieces).flatMap(standing);
    table.camera.show(grow(boxOf([...scene, ...teams.map(({ at }) => drawn(at))]), 8 * INCH));
  }
}
