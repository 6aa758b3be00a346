/** Keeping the action in view. */

import { grow } from "/static/js/board/sketch.js";
import { sceneOf } from "./effects.js";
import { INCH, boxOf, drawn, holds, middleOf } from "./inches.js";
import { standing } from "./roster.js";

/** @import { Bounds, Point } from "/static/js/types" */
/** @import { Intent } from "./intent.js" */
/** @import { KasserineTable } from "./table.js" */
/** @import { Board, GameEvent } from "./types" */

const TOOLS = 64; // Pixels at the map's edge that buttons may cover.
const PHONE = matchMedia("(max-width: 60rem)");

export class Follower {
  /** @type {Bounds | null} What was in view before the camera drew back to show events. */
  #left = null;
  /** The stage for which the camera was last brought to the player's troops. */
  #followed = "";

  /** @param {KasserineTable} table */
  constructor(table) {
    this.table = table;
    let before = Infinity;
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.height < before - TOOLS && PHONE.matches) this.#clearOfTools();
      before = contentRect.height;
    }).observe(table.camera.element);
  }

  /** A lesson, a hint or a review has taken room from the map, and may have pushed troops out. */
  #clearOfTools() {
    const { board, camera, surround } = this.table;
    const { x, width, height } = surround.seen;
    const teams = Object.values(board?.pieces ?? {}).flatMap(standing);
    const points = teams.map(({ at }) => drawn(at)).filter((at) => at[0] > x && at[0] < x + width);
    const margin = 2 * INCH + TOOLS / camera.scale;
    if (points.length && boxOf(points).height < height)
      camera.reveal(
        points.map(([, y]) => [x + width / 2, y]),
        margin,
      );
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
    const due = intent.actors.filter((id) => view.board.pieces[id].place === "due");
    const places = (due.length ? due : intent.actors).flatMap((id) => table.anyCounter(id) ?? []);
    const moment = [view.board.turn, view.to_act, view.stage].join();
    const spot = view.menu.mines?.[0] ?? view.menu.post;
    if (spot) table.camera.reveal([drawn(spot)], 8 * INCH);
    else if (places.length && this.#followed !== moment) this.#toTroops(places.map(({ at }) => at));
    this.#followed = moment;
  }

  /** Show them all if they fit, and otherwise their middle. @param {Point[]} points */
  #toTroops(points) {
    const { camera, surround } = this.table;
    const [{ seen }, middle] = [surround, middleOf(points)];
    const { width, height } = grow(boxOf(points), 4 * INCH);
    if (width < seen.width && height < seen.height) camera.reveal(points, 4 * INCH);
    else if (!holds(grow(seen, -3 * INCH), middle))
      camera.reveal([middle], Math.min(seen.width, seen.height) * 0.3);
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
