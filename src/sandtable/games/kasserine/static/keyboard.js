/** Turning keys into picks and orders. */

import { byId } from "/static/js/dom.js";
import { drawn, inInches, onTable } from "./inches.js";
import { ARRIVED } from "./news.js";
import { toEnemy, toGround } from "./notation.js";
import { pointOf } from "./roster.js";

/** @import { Point } from "/static/js/types" */
/** @import { KasserineScreen } from "./play.js" */

const STRIDE = 6; // Inches for an arrow key with Shift.
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Keyboard {
  /** @param {KasserineScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.table = screen.table;
    this.intent = screen.intent;
    this.survey = screen.survey;
    this.hands = screen.hands;
    byId("zoom-in").addEventListener("click", () => requestAnimationFrame(() => this.#keepPick()));
    addEventListener("keyup", ({ key }) => ["+", "="].includes(key) && this.#keepPick());
  }

  /** A zoom by key or button is about the middle of the view, and would lose what is picked. */
  #keepPick() {
    const { view, members } = this.intent;
    const at = this.hands.cursor ?? pointOf(view.board.pieces[members[0]]);
    const { width, height } = this.table.surround.seen;
    if (at) this.table.camera.reveal([drawn(at)], Math.min(width, height) * 0.4);
  }

  /** @param {string} key @param {KeyboardEvent} event */
  press(key, event) {
    const { intent, screen, survey } = this;
    const step = event.shiftKey ? -1 : 1;
    const focus = /** @type {Element} */ (event.target);
    if (focus.closest("select") && key !== "Escape") return false;
    const button = [...byId("orders").querySelectorAll("button")].find(
      (each) => each.dataset.key === key,
    );
    // These lead up to an Enter, which a button that had the focus would take for itself.
    if (key in ARROWS || ["N", "T", "W"].includes(key)) byId("map").focus({ preventScroll: true });
    if (key in ARROWS) this.#nudge(ARROWS[key].map((n) => n * (event.shiftKey ? STRIDE : 1)));
    else if (key === "Escape") this.hands.cancel();
    else if (key === "R") survey.toggleRuler();
    else if (key === "V") survey.toggleSight();
    else if (key === "N") this.#next(step);
    else if (key === "T") this.#nextTarget(step);
    else if (key === "W") this.#nextWay(step);
    else if (key === "C" && screen.mine && intent.view.stage === "move")
      screen.choose(intent.nextCompany);
    else if (key === "Enter" && this.hands.cursor) {
      if (survey.measuring) survey.tap(this.hands.cursor);
      else this.hands.tap(drawn(this.hands.cursor), true);
    } else if (!button) return false;
    else if (!event.repeat && !screen.locked) button.click();
    return true;
  }

  /** Those that wait for orders come first. @param {number} step */
  #next(step) {
    const { intent, screen } = this;
    const piece = intent.view.board.pieces[intent.unit ?? ""];
    this.hands.cursor = null;
    if (intent.byTeams && piece?.teams) {
      const teams = Object.keys(piece.teams).filter((id) => piece.teams?.[id].place === "table");
      screen.choose(intent.unit, after(teams, intent.team, step));
    } else {
      const waiting = intent.actors.filter((id) =>
        intent.view.reasons.includes(`${id} ${ARRIVED}`),
      );
      screen.choose(after([...new Set([...waiting, ...intent.actors])], intent.unit, step));
    }
  }

  /** Those that it can shoot at come first. @param {number} step */
  async #nextTarget(step) {
    const { intent, screen } = this;
    await intent.menus.asking;
    const ids = new Set([
      ...Object.keys(intent.menu.targets ?? {}),
      ...Object.keys(intent.view.board.pieces),
    ]);
    const target = after(
      [...ids].filter((id) => toEnemy(intent, id)),
      intent.proposal?.target,
      step,
    );
    this.hands.cursor = null;
    screen.aim(target);
  }

  /** @param {number} step */
  async #nextWay(step) {
    await this.intent.menus.asking;
    const { proposal, menu } = this.intent;
    const modes = (menu.aims ?? []).map(({ mode }) => mode);
    const mode = after(modes, proposal?.mode, step) ?? undefined;
    if (proposal?.target) this.screen.aim(proposal.target, { mode, team: proposal.team });
  }

  /** @param {number[]} by */
  async #nudge(by) {
    const { intent, screen, survey, table } = this;
    await intent.menus.asking;
    const piece = intent.view.board.pieces[intent.members[0]];
    const team = piece?.teams?.[intent.team ?? ""];
    const { x, y, width, height } = table.surround.seen;
    const from =
      this.hands.cursor ??
      (intent.view.stage === "move" ? (team ?? piece)?.to : null) ??
      team?.at ??
      pointOf(piece) ??
      intent.menu.post ??
      intent.menu.mines?.at(intent.menu.mines.length / 2) ??
      inInches([x + width / 2, y + height / 2]);
    this.hands.cursor = onTable(table.scenery.map, [from[0] + by[0], from[1] + by[1]]);
    table.camera.reveal([drawn(this.hands.cursor)]);
    const proposal = survey.measuring
      ? null
      : toGround(intent, this.hands.cursor, intent.members[0]);
    survey.stretch(this.hands.cursor);
    screen.glanceAt(proposal ? null : table.pieceAt(drawn(this.hands.cursor)));
    screen.propose(proposal && { ...proposal, pinned: true });
  }
}

/** @param {string[]} ids @param {string | null | undefined} present @param {number} step */
function after(ids, present, step) {
  const index = ids.indexOf(present ?? "");
  return ids.at(index < 0 ? Math.min(step, 0) : (index + step) % ids.length) ?? null;
}
