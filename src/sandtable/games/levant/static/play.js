/** Levant on the play page. */

import { byId, html, renew } from "/static/js/dom.js";
import { explained } from "/static/js/play/glossary.js";
import { HexScreen } from "/static/js/play/hex-screen.js";
import { NAMES, opponent, ruleLink } from "/static/js/words.js";
import { describeHex, hexName, unitCard } from "./cards.js";
import { LevantChoice } from "./choice.js";
import { grid } from "./hexes.js";
import { ON_THE_MAP, drawPicks } from "./picks.js";
import { account, drawBar, drawBoxes, forcesTab, sequenceTab, victoryTab } from "./rail.js";
import { report } from "./report.js";
import { drawSupply, portTracks, supplyTab } from "./supply.js";
import { LevantTable } from "./table.js";

export { GLOSSARY } from "./glossary.js";

/** @import { Pick } from "/static/js/play/choice.js" */
/** @import { Session } from "/static/js/play/session.js" */
/** @import { GameEvent, PlayModule } from "/static/js/types" */
/** @import { Board, Offer, Scenery, View } from "./types" */

/** The overlay comes on by itself in these. */
const SUPPLY_STAGES = ["general supply", "supply sps"];
/** @type {Record<string, [number, number]>} */
const DWELL = {
  move: [0, 120],
  advance: [0, 200],
  retreat: [0, 300],
  combat: [1300, 1600],
  bombardment: [1300, 1400],
  passage: [1000, 1000],
  surrender: [1600, 1600],
  event: [1200, 1200],
  heading: [250, 350],
  ...Object.fromEntries(
    ["supply", "ready", "rearm", "convert", "land", "delay", "cargo", "pool", "support"].map(
      (kind) => [kind, [0, 0]],
    ),
  ),
  ...Object.fromEntries(
    [
      "oos",
      "arrival",
      "release",
      "declare",
      "attackers",
      "sortie",
      "fly",
      "general",
      "movement",
      "marker",
      "interdict",
    ].map((kind) => [kind, [0, 400]]),
  ),
};

/** @extends {HexScreen<LevantTable, View>} */
export class LevantScreen extends HexScreen {
  /** @type {import("/static/js/types").Side | "" | null} Whose supply to show, if the player has said. */
  #overlay = null;
  /** @type {Offer | null} The line of the list that is pointed at. */
  #looked = null;
  /** Whether the next hex picked is one to go by. */
  #routing = false;

  /** @param {Session} session @param {LevantTable} table */
  constructor(session, table) {
    super(session, table);
    byId("show-supply").onclick = () => {
      const shown = this.#supplyShown;
      this.#overlay = !shown ? this.#viewer : shown === this.#viewer ? opponent(shown) : "";
      this.drawPointer();
    };
  }

  get #choice() {
    return /** @type {LevantChoice} */ (this.choice);
  }

  get #supplyShown() {
    const wanted = this.mine && SUPPLY_STAGES.includes(this.view.stage);
    return (this.#overlay ?? (wanted && this.#viewer)) || null;
  }

  get #viewer() {
    return this.view.side ?? this.view.to_act ?? "allies";
  }

  get dwell() {
    return DWELL;
  }

  /** @param {Offer[]} offers */
  newChoice(offers) {
    this.#looked = null;
    this.#routing = false;
    return new LevantChoice(this.view, this.table, offers);
  }

  /** Supply is traced by the server, for the present position alone.
   * @param {View} view @param {Board} board @returns {View} */
  viewOf(view, board) {
    const nothing = {
      stage: "",
      proposal: [],
      supply: null,
      allowances: {},
      surrender_needs: null,
    };
    return { ...super.viewOf(view, board), ...nothing };
  }

  /** @param {Board} board */
  drawBoard(board) {
    const { scenery } = this.table;
    super.drawBoard(board);
    drawBar(scenery, board);
    drawBoxes(scenery, board);
    renew(byId("status"), portTracks(scenery, board));
  }

  drawPanels() {
    const tabs = { turn: sequenceTab, supply: supplyTab, forces: forcesTab, victory: victoryTab };
    for (const [name, draw] of Object.entries(tabs))
      if (!byId(name).hidden)
        renew(byId(name), explained(draw(this.table.scenery, this.view, this.#viewer)));
  }

  clearDecision() {
    super.clearDecision();
    this.table.fanned = null;
    renew(this.table.routes);
    byId("picks").inert = true;
  }

  drawDecision() {
    byId("picks").inert = false;
    drawPicks(this);
    super.drawDecision();
  }

  drawPointer() {
    if (this.playing) return;
    super.drawPointer();
    const { table, view, choice } = this;
    const id = this.#looked?.about ?? choice.piece;
    renew(table.routes, drawSupply(table.scenery, view, this.#supplyShown, id));
    byId("show-supply").setAttribute("aria-pressed", String(this.#supplyShown !== null));
    renew(byId("show-supply"), this.#supplyShown ? NAMES[this.#supplyShown] : "Supply");
    byId("show-supply").toggleAttribute("disabled", !view.supply);
    table.mark("named", [this.#looked?.about, ...(this.#looked?.serves ?? [])]);
    table.mark("chosen", [
      choice.piece,
      ...this.#choice.escort,
      ...(view.board.combat?.party ?? []),
    ]);
  }

  /** Show on the map what a line of the list is about. @param {Offer | null} offer */
  lookAt(offer) {
    if (this.locked) return;
    const piece = offer?.about ?? offer?.target ?? null;
    const hex = offer?.hex ?? this.view.board.pieces[piece ?? ""]?.hex;
    this.#looked = offer;
    this.choice.pointer = hex ? { hex, piece } : null;
    if (hex) this.table.camera.reveal([grid.centre(hex)], 90);
    this.drawPointer();
  }

  /** @param {string | null} hex */
  #fan(hex) {
    if (hex === this.table.fanned) return;
    this.table.fanned = hex;
    this.table.draw(this.view.board);
    const open = hex ? this.piecesIn(hex).flatMap((id) => this.table.counter(id) ?? []) : [];
    this.table.camera.reveal(
      open.map(({ at }) => at),
      36,
    );
  }

  /** @param {string} hex @param {string | null} piece @param {boolean} touch */
  activate(hex, piece, touch) {
    if (this.locked) return;
    // A click beside an open stack only closes it.
    if (this.table.fanned && !piece) this.cancel();
    else super.activate(hex, piece, touch);
  }

  /** @param {Pick} pick @param {boolean} touch */
  take(pick, touch) {
    if (!this.#routing || !pick.offer.via) return super.take(pick, touch);
    this.#routing = false;
    return this.#goBy(pick.offer);
  }

  /** @param {Offer} offer */
  async #goBy(offer) {
    const choice = this.#choice;
    const action = encodeURIComponent(choice.actionsFor(offer)[0]);
    const answer = await this.session.ask("GET", `check?action=${action}`).catch(() => ({}));
    if (choice !== this.choice || choice.piece !== offer.piece) return;
    if (Object.keys(answer.onward ?? {}).length) {
      choice.waypoints.push({ ...answer, hex: offer.hex });
      this.pin(null);
    } else {
      this.refuse({ text: "The move could go no farther than that hex.", rule: "8.10" });
    }
  }

  /** A click on a stack opens it, unless just one of its pieces can act.
   * @param {string} hex @param {string} piece */
  pickUp(hex, piece) {
    const { choice, table } = this;
    const stack = this.piecesIn(hex);
    const able = stack.filter((id) => choice.actors.includes(id));
    const closed = table.fanned !== hex && stack.length > 1;
    if (this.cursor)
      return super.pickUp(hex, stack.includes(choice.piece ?? "") ? (choice.piece ?? "") : piece);
    const only = closed && able.length === 1 && able[0] !== choice.piece ? able[0] : null;
    this.#fan(closed && !only ? hex : null);
    choice.choose(closed ? only : piece === choice.piece ? null : piece);
    return this.draw();
  }

  /** @param {string | null} piece */
  choose(piece) {
    if (!this.locked) this.#fan(null);
    super.choose(piece);
  }

  cancel() {
    this.#fan(null);
    this.#routing = false;
    super.cancel();
  }

  /** @param {Pick} pick */
  async commit({ offer }) {
    await this.run(this.#choice.actionsFor(offer));
    // The motor pool is taken for a move, which comes next.
    if (offer.piece && offer.minor && !offer.hex && this.choice.piece !== offer.piece) {
      if (this.choice.actors.includes(offer.piece)) this.choose(offer.piece);
    }
  }

  follow() {
    const { choice, view } = this;
    const { pieces, combat, convoy } = view.board;
    const free = ON_THE_MAP.includes(view.stage);
    const [first] = free ? [] : [...choice.hexes.keys(), ...choice.targets.keys()];
    const hex =
      choice.pinned?.offer.hex ??
      pieces[choice.piece ?? ""]?.hex ??
      (combat ?? convoy)?.hex ??
      (first in pieces ? pieces[first].hex : first) ??
      (choice.piece ? [...choice.hexes.keys()][0] : null);
    if (hex) this.table.camera.reveal([grid.centre(hex)], 110);
  }

  /** The proposal, unless it is only to pass. */
  get proposed() {
    return this.dictated ? [] : this.view.proposal.filter(({ declines }) => !declines);
  }

  advice() {
    const { view } = this;
    const { refusal, pinned, piece, actors, waypoints } = this.#choice;
    const title = html("strong", {}, view.prompt.title);
    if (refusal || pinned) return super.advice();
    if (this.#routing) return [title, " Pick a hex for the route to go by. ", ruleLink("8.10")];
    if (waypoints.length) {
      const way = waypoints.map(({ hex = "" }) => hexName(this.table.scenery, hex)).join(", ");
      return [title, ` By way of ${way}: pick where the move ends.`];
    }
    if (this.proposed.length) {
      const words = this.proposed.map(({ label }) => label);
      const listed =
        words.length > 3 ? `${words.length} picks, ticked in the list` : words.join("; ");
      return [
        title,
        ` ${view.prompt.text} `,
        html("em", {}, `Proposed: ${listed}. `),
        ruleLink(view.prompt.rule),
      ];
    }
    const picking =
      ON_THE_MAP.includes(view.stage) || view.stage === "retreat" || !actors.includes(piece ?? "");
    return picking ? super.advice() : [title, ` ${view.prompt.text} `, ruleLink(view.prompt.rule)];
  }

  buttons() {
    const choice = this.#choice;
    const { proposal, stage } = this.view;
    const buttons = super.buttons();
    if (choice.pinned) return buttons;
    if (this.proposed.length) {
      const run = () => this.run(proposal.map(({ text }) => text));
      return [{ label: "Accept", key: "A", brass: true, run }, ...buttons];
    }
    const passing =
      (proposal.length > 0 && stage !== "movement supply") ||
      stage === "arrivals" ||
      stage === "declare";
    if (passing && !this.dictated && buttons.length)
      Object.assign(buttons.at(-1) ?? {}, { brass: true });
    if (!choice.offers.some((offer) => offer.via)) return buttons;
    const { companions, escort, mode } = choice;
    const together = () => {
      choice.escort = escort.length ? [] : companions;
      this.draw();
    };
    const route = () => {
      this.#routing = !this.#routing;
      this.draw();
    };
    return [
      ...(companions.length && !mode
        ? [{ label: "With stack", key: "W", pressed: escort.length > 0, run: together }]
        : []),
      { label: "Via", key: "V", pressed: this.#routing, run: route },
      ...buttons,
    ];
  }

  /** @param {string} id */
  unitCard(id) {
    return unitCard(this.table.scenery, this.view, id);
  }

  /** @param {string} hex */
  describeHex(hex) {
    return describeHex(this.table.scenery, this.view, hex);
  }

  /** @param {GameEvent} event @param {Board} board */
  foresee({ kind, piece: id, path }, board) {
    const piece = board.pieces[id ?? ""];
    if (piece && path) Object.assign(piece, { place: "map", hex: path.at(-1) });
    if (piece && kind === "loss") piece.steps = 1;
    if (piece && kind === "eliminated") Object.assign(piece, { place: "out", hex: undefined });
  }

  report() {
    return report(this.table.scenery, this.view);
  }

  account() {
    return account(this.table.scenery, this.view);
  }
}

/** @type {PlayModule["open"]} */
export function open(session, map) {
  const scenery = /** @type {Scenery} */ (session.view.scenery);
  return new LevantScreen(session, new LevantTable(map, scenery));
}
