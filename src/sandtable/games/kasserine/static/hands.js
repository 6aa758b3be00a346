/** Turning the mouse and fingers into picks and orders. */

import { explainAt } from "/static/js/play/tips.js";
import { describePoint } from "./ground.js";
import { inInches, onTable } from "./inches.js";
import { toEnemy, toGround } from "./notation.js";

/** @import { Drag } from "/static/js/board/camera.js" */
/** @import { Point } from "/static/js/types" */
/** @import { KasserineScreen } from "./play.js" */
/** @import { Proposal } from "./types" */

const FINGER = 22; // Pixels within which a finger finds a team.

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
    camera.onTap = (at, touch) => this.tap(at, touch);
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
    if (!piece) return toGround(this.intent, this.#snap(at));
    return toEnemy(this.intent, piece, { team: this.table.teamAt(at)?.id });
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
  async tap(at, touch) {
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
      const ground = toGround(intent, this.#snap(at), held);
      const attack = under ? toEnemy(intent, under, { mode: "Assault" }) : null;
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
}
