/** Kasserine on the play page. */

import { grow } from "/static/js/board/sketch.js";
import { byId, renew, show } from "/static/js/dom.js";
import { explained } from "/static/js/play/glossary.js";
import { drawUnit } from "/static/js/play/panels.js";
import { say } from "/static/js/play/prompt.js";
import { openRail } from "/static/js/play/rail.js";
import { Screen } from "/static/js/play/screen.js";
import { unitCard } from "./card.js";
import { refill } from "./controls.js";
import { enact, foresee, paceOf } from "./effects.js";
import { Follower } from "./follower.js";
import { Hands } from "./hands.js";
import { INCH, boxOf, drawn } from "./inches.js";
import { Intent } from "./intent.js";
import { Keyboard } from "./keyboard.js";
import { orderGiven } from "./manner.js";
import { restated, toEnemy, toGround } from "./notation.js";
import { drawOrders } from "./orders.js";
import { drawPick, drawPointing } from "./overlay.js";
import { advice, buttons } from "./prompt.js";
import { forcesTab, stopsTab } from "./rail.js";
import { report } from "./report.js";
import { standing } from "./roster.js";
import { Survey } from "./survey.js";
import { KasserineTable, NEAR } from "./table.js";
import { drawBar, timetableTab } from "./timeline.js";
import { account, victoryTab } from "./victory.js";

export { GLOSSARY } from "./glossary.js";

/** @import { Session } from "/static/js/play/session.js" */
/** @import { Cited, PlayModule, Side, Step } from "/static/js/types" */
/** @import { Aiming, Board, GameEvent, Proposal, Scenery, View } from "./types" */

/** @extends {Screen<KasserineTable, View>} */
export class KasserineScreen extends Screen {
  /** @type {string | null} The piece under the mouse. */
  #glanced = null;
  /** @type {Map<number, Step>} The steps that have arrived and are still to be shown. */
  #coming = new Map();
  #pace = paceOf(this.view.log.slice(this.playback.actions.length + 1));

  /** @param {Session} session @param {KasserineTable} table */
  constructor(session, table) {
    super(session, table);
    this.roster = table.roster;
    this.intent = new Intent(this.roster, this.view);
    this.survey = new Survey(this.view.id, () => this.#drawMarks());
    this.follower = new Follower(table);
    this.hands = new Hands(this);
    this.keyboard = new Keyboard(this);
    // A late answer must not replace a button that is being pressed.
    this.intent.onMenu = () => {
      if (this.playing) return;
      if (byId("orders").matches(":active")) return void setTimeout(this.intent.onMenu, 50);
      if (this.mine && document.body.dataset.state === "deciding") say(this.advice());
      this.drawDecision();
      this.tell();
    };
    this.intent.onPreview = (flipped) => {
      const pinned = this.intent.proposal?.pinned;
      if (flipped && pinned) return this.draw();
      this.#drawPointing();
      if (pinned) this.tell();
    };
    session.listeners.push(() => this.#setPace());
    table.onZoom = () => this.#drawMarks();
    byId("timeline").onclick = () => {
      byId("tab-timetable").click();
      openRail("tab-timetable");
    };
  }

  /** @param {Board} board */
  drawBoard(board) {
    super.drawBoard(board);
    drawBar(this.roster, board);
  }

  drawPanels() {
    const { roster, view } = this;
    if (!byId("forces").hidden)
      renew(byId("forces"), forcesTab(roster, view.board, view.side ?? "allies"));
    if (!byId("timetable").hidden) renew(byId("timetable"), timetableTab(roster, view.board));
    if (!byId("victory").hidden) renew(byId("victory"), explained(victoryTab(roster, view.board)));
    if (!byId("stops").hidden)
      refill(
        byId("stops"),
        stopsTab(view, this.mine, (action) => this.act(action)),
      );
  }

  takeUpView() {
    this.hands.cursor = null;
    this.glanceAt(null);
    this.survey.forget();
    this.intent.takeUp(this.view, this.mine);
  }

  drawDecision() {
    drawOrders(this);
    this.#drawCard();
    this.#drawMarks();
  }

  #drawCard() {
    const unit = this.#glanced ?? this.intent.unit;
    drawUnit(this.scenery, unitCard(this.roster, this.view.board, unit));
  }

  #drawMarks() {
    if (this.playing) return;
    drawPick(this);
    drawPointing(this);
  }

  #drawPointing() {
    if (!this.playing) drawPointing(this);
  }

  #setPace() {
    for (const step of this.session.view.log) this.#coming.set(step.n, step);
    for (const n of this.#coming.keys()) if (n < this.view.played) this.#coming.delete(n);
    if (this.#coming.size) this.#pace = paceOf([...this.#coming.values()]);
  }

  clearDecision() {
    const { table } = this;
    for (const layer of [table.badges, table.high]) show(layer);
    byId("odds").hidden = true;
    if (!this.session.view.log.at(-1)?.events.length) return;
    for (const layer of [table.wash, table.low, byId("hint"), byId("orders")]) show(layer);
    table.mark("can-act", []);
  }

  follow() {
    if (this.mine) this.follower.toDecision(this.intent);
  }

  /** @param {string | null} unit @param {string | null} team */
  choose(unit, team = null) {
    if (this.locked) return;
    this.glanceAt(null);
    this.intent.choose(unit, team);
    this.draw();
    this.follower.toPieces(this.intent.members.slice(0, 1));
  }

  /** @param {string | null} piece */
  glanceAt(piece) {
    if (piece === this.#glanced) return;
    this.#glanced = piece;
    this.table.mark("named", this.intent.members.includes(piece ?? "") ? [] : [piece]);
    this.#drawCard();
  }

  toggleEntering() {
    this.intent.entering = !this.intent.entering;
    this.intent.propose(null);
    this.draw();
  }

  toggleTeams() {
    const { intent, table } = this;
    const teams = standing(this.view.board.pieces[intent.unit ?? ""]);
    intent.byTeams = !intent.byTeams;
    if (intent.byTeams && table.camera.scale < 1.5 * NEAR)
      table.camera.show(grow(boxOf(teams.map(({ at }) => drawn(at))), 9 * INCH));
    this.choose(intent.unit, intent.byTeams ? teams[0].id : null);
  }

  /** @param {Proposal | null} proposal */
  propose(proposal) {
    const { intent } = this;
    const whole =
      proposal?.pinned ||
      intent.proposal?.pinned ||
      (proposal && intent.refusal) ||
      this.hands.cursor;
    intent.propose(proposal);
    if (whole) this.draw();
    else this.#drawPointing();
    if (proposal?.pinned && proposal.target) this.follower.toPieces([proposal.target]);
  }

  /** Show an attack, and wait for it to be confirmed. @param {string | null} target @param {Aiming} [aiming] */
  aim(target, aiming) {
    const proposal = target ? toEnemy(this.intent, target, aiming) : null;
    this.propose(proposal && { ...proposal, pinned: true });
  }

  /** @param {Proposal} proposal */
  commit({ text }) {
    this.act(text);
  }

  /** Apply a change of manner to what is proposed, or else to the standing orders. @param {string} changed */
  restate(changed) {
    const { intent } = this;
    const { at, target, mode, pinned } = intent.proposal ?? {};
    const again =
      pinned && (target ? toEnemy(intent, target, { mode }) : at && toGround(intent, at));
    const actions = again ? [] : restated(intent, changed);
    if (again) this.propose({ ...again, pinned });
    else if (actions.length) this.run(actions);
    else this.draw();
  }

  /** Ask for a second press of an action's button. @param {string} action */
  doubt(action) {
    if (this.locked) return;
    this.intent.refusal = null;
    this.intent.doubted = action;
    this.draw();
  }

  get confirming() {
    return this.intent.doubted !== null;
  }

  /** @param {Cited} refusal */
  refuse(refusal) {
    this.intent.proposal = null;
    this.intent.refusal = refusal;
    this.draw();
  }

  /** @param {string} key @param {KeyboardEvent} event */
  pressKey(key, event) {
    return this.keyboard.press(key, event);
  }

  /** @param {GameEvent} event @param {Board} board */
  foresee(event, board) {
    const { table } = this;
    const { turn, phase } = board;
    foresee(table.scenery, event, board);
    if (board.turn !== turn || board.phase !== phase) drawBar(this.roster, board);
    this.follower.toEvent(event, board);
  }

  /** @param {GameEvent} event @param {Board} board */
  caption(event, board) {
    super.caption({ ...event, rolls: event.rolls?.slice(0, 2) }, board);
    enact(this.table, event, this.playback.speed);
  }

  get dwell() {
    return this.#pace;
  }

  advice() {
    return advice(this);
  }

  buttons() {
    return buttons(this);
  }

  /** @param {Side} side @param {string} action */
  silentStep(side, action) {
    return orderGiven(this.roster, this.view.board, action) ?? super.silentStep(side, action);
  }

  report() {
    return report(this.roster, this.view.board);
  }

  account() {
    return account(this.roster, this.view, this.playback.timeline.steps.at(-1));
  }
}

/** @type {PlayModule["open"]} */
export function open(session, map) {
  const scenery = /** @type {Scenery} */ (session.view.scenery);
  return new KasserineScreen(session, new KasserineTable(map, scenery));
}
