/** Turning the mouse, fingers and keys into picks and orders. */

import { byId } from "/static/js/dom.js";
import { explainAt } from "/static/js/play/tips.js";
import { describePoint } from "./ground.js";
import { drawn, inInches, onTable } from "./inches.js";
import { ARRIVED } from "./news.js";
import { pointOf } from "./roster.js";

/** @import { Drag } from "/static/js/board/camera.js" */
/** @import { Point } from "/static/js/types" */
/** @import { KasserineScreen } from "./play.js" */
/** @import { Proposal } from "./types" */

const FINGER = 22; // Pixels within which a finger finds a team.
const STRIDE = 6; // Inches for an arrow key with Shift.
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Hands {
  /** @type {Point | null} The keyboard's. */
  cursor = null;

  /** @param {KasserineScreen} screen */
  constructor(screen) {
    this.screen = screen;
    this.table = screen.table;
    this.intent = screen.intent;
    this.survey = screen.survey;
    const { camera } = this.table;
    camera.onTap = (at, touch) => this.#tap(at, touch);
    camera.onHover = (at) => this.#hover(at);
    camera.onGrab = (from, event) => this.#grab(from, event);
    camera.element.oncontextmenu = (event) => {
      event.preventDefault();
      if (/** @type {PointerEvent} */ (event).pointerType !== "touch") this.cancel();
    };
  }

  /** @param {Point} at */
  #snap(at) {
    return onTable(this.table.scenery.map, inInches(at));
  }

  /** @param {Point} at @param {string | null} piece What lies there. */
  #proposalAt(at, piece) {
    if (!piece) return this.intent.toGround(this.#snap(at));
    return this.intent.toEnemy(piece, { team: this.table.teamAt(at)?.id });
  }

  /** An arrival stands for its whole company, unless that is picked already. @param {string | null} piece */
  #unitOf(piece) {
    const { adrift, members, view } = this.intent;
    const { company = "" } = view.board.pieces[piece ?? ""] ?? {};
    return adrift.includes(company) && !members.includes(piece ?? "") ? company : piece;
  }

  /** @param {Point | null} at */
  #hover(at) {
    const { intent, screen, table } = this;
    if (this.survey.measuring) return at && this.survey.stretch(this.#snap(at));
    if (screen.locked || intent.proposal?.pinned) return;
    const piece = at && table.pieceAt(at);
    table.camera.element.classList.toggle("grabbing", intent.commands(piece));
    screen.glanceAt(piece);
    const proposal = at && this.#proposalAt(at, piece);
    if (proposal?.text !== intent.proposal?.text) screen.propose(proposal);
  }

  /** @param {Point} at @param {boolean} touch */
  async #tap(at, touch) {
    const { intent, screen, table } = this;
    if (this.survey.measuring) return this.survey.tap(this.#snap(at));
    if (screen.locked) return;
    this.cursor = null;
    await intent.menus.asking;
    const piece = table.pieceAt(at, touch ? FINGER : undefined);
    const [before, proposal] = [intent.proposal, this.#proposalAt(at, piece)];
    const team = intent.byTeams && intent.commands(piece) && table.teamAt(at, FINGER)?.id;
    if (!piece && !proposal && !intent.unit)
      explainAt(describePoint(table.scenery.map, this.#snap(at)), table.camera.toScreen(at));
    if (team) screen.choose(piece, team);
    else if (!proposal) screen.choose(piece === intent.unit ? null : this.#unitOf(piece));
    else if (!touch && !proposal.target) screen.commit(proposal);
    else if (!touch && before?.pinned && before.target === proposal.target) screen.commit(before);
    else screen.propose({ ...proposal, pinned: true });
  }

  /** @param {Point} from @param {PointerEvent} event @returns {Drag | null} */
  #grab(from, event) {
    const { intent, screen, survey, table } = this;
    if (survey.measuring) {
      survey.begin(this.#snap(from));
      return {
        move: (at) => survey.stretch(this.#snap(at)),
        end: (at) => at && survey.tap(this.#snap(at)),
      };
    }
    const touch = event.pointerType !== "mouse";
    const held = table.pieceAt(from, touch ? FINGER : undefined);
    if (!held || screen.locked || !intent.commands(held)) return null;
    const team = (intent.byTeams || event.shiftKey) && table.teamAt(from, FINGER)?.id;
    this.cursor = null;
    if (team || intent.team || !intent.members.includes(held))
      screen.choose(this.#unitOf(held), team || null);
    /** @param {Point} at @returns {Proposal | null} */
    const proposalAt = (at) => {
      const under = intent.team ? null : table.pieceAt(at, 0);
      const ground = intent.toGround(this.#snap(at), held);
      const attack = under ? intent.toEnemy(under, { mode: "Assault" }) : null;
      return attack && (attack.mode === "Assault" || !ground) ? attack : ground;
    };
    /** @type {Point | null} */
    let last = null;
    const point = () => {
      const proposal = last && proposalAt(last);
      if (last && proposal?.text !== intent.proposal?.text) screen.propose(proposal);
    };
    intent.menus.asking?.then(point);
    return {
      move: (at) => {
        last = at;
        table.camera.reveal([at], 16 / table.camera.scale);
        point();
      },
      end: async (at) => {
        last = null;
        await intent.menus.asking;
        const proposal = at && proposalAt(at);
        if (proposal && !touch && !proposal.target) screen.commit(proposal);
        else screen.propose(proposal && { ...proposal, pinned: true });
      },
    };
  }

  cancel() {
    const { intent, screen, survey } = this;
    this.table.camera.letGo();
    this.cursor = null;
    if (survey.measuring) survey.toggleRuler();
    else if (intent.proposal?.pinned) screen.propose(null);
    else screen.choose(intent.team && intent.unit);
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
    else if (key === "Escape") this.cancel();
    else if (key === "R") survey.toggleRuler();
    else if (key === "V") survey.toggleSight();
    else if (key === "N") this.#next(step);
    else if (key === "T") this.#nextTarget(step);
    else if (key === "W") this.#nextWay(step);
    else if (key === "C" && screen.mine && intent.view.stage === "move")
      screen.choose(intent.nextCompany);
    else if (key === "Enter" && this.cursor) {
      if (survey.measuring) survey.tap(this.cursor);
      else this.#tap(drawn(this.cursor), true);
    } else if (!button) return false;
    else if (!event.repeat && !screen.locked) button.click();
    return true;
  }

  /** Those that wait for orders come first. @param {number} step */
  #next(step) {
    const { intent, screen } = this;
    const piece = intent.view.board.pieces[intent.unit ?? ""];
    this.cursor = null;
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
      [...ids].filter((id) => intent.toEnemy(id)),
      intent.proposal?.target,
      step,
    );
    this.cursor = null;
    screen.aim(target);
  }

  /** @param {number} step */
  #nextWay(step) {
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
      this.cursor ??
      team?.to ??
      team?.at ??
      piece?.to ??
      pointOf(piece) ??
      inInches([x + width / 2, y + height / 2]);
    this.cursor = onTable(table.scenery.map, [from[0] + by[0], from[1] + by[1]]);
    table.camera.reveal([drawn(this.cursor)]);
    const proposal = survey.measuring ? null : intent.toGround(this.cursor, intent.members[0]);
    survey.stretch(this.cursor);
    screen.glanceAt(proposal ? null : table.pieceAt(drawn(this.cursor)));
    screen.propose(proposal && { ...proposal, pinned: true });
  }
}

/** @param {string[]} ids @param {string | null | undefined} present @param {number} step */
function after(ids, present, step) {
  const index = ids.indexOf(present ?? "");
  return ids.at(index < 0 ? Math.min(step, 0) : (index + step) % ids.length) ?? null;
}
