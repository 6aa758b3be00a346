/** What the player has picked and is pointing at, and the action that this amounts to. */

import { distance } from "/static/js/board/sketch.js";
import { Asker } from "./asker.js";
import { clamp, middleOf, onTable } from "./inches.js";
import { Manner } from "./manner.js";
import { pointOf, standing } from "./roster.js";

/** @import { Cited, Point } from "/static/js/types" */
/** @import { Roster } from "./roster.js" */
/** @import { Aiming, Menu, Preview, Proposal, Runs, View } from "./types" */

const COMMANDING = ["deploy", "move", "shoot", "assault", "extra"];
/** In these steps one platoon after another is picked for the player. */
const AIMING = ["shoot", "assault"];
/** @type {Record<string, string>} */
const LABELS = {
  mines: "Lay the mines",
  demolition: "Post the team",
  deploy: "Place",
  move: "Give the order",
  extra: "Press on",
  consolidate: "Advance",
};

export class Intent {
  /** @type {string | null} A platoon or a company, of either side. */
  unit = null;
  /** @type {string | null} */
  team = null;
  /** Whether single teams are picked. */
  byTeams = false;
  /** Whether the point of an arrival is being picked. */
  entering = false;
  /** The minefield's long axis. */
  axis = "y";
  manner = new Manner();
  /** @type {Menu} */
  menu = {};
  /** @type {Runs | undefined} Where the chosen team can go. */
  teamArea;
  /** @type {Proposal | null} */
  proposal = null;
  /** @type {Cited | null} */
  refusal = null;
  /** @type {string | null} The action whose button waits for a second press. */
  doubted = null;
  onMenu = () => {};
  /** @type {(flipped: boolean) => void} Told whether the proposal has become, or ceased to be, refused. */
  onPreview = () => {};
  #mine = false;

  /** @param {Roster} roster @param {View} view */
  constructor(roster, view) {
    this.roster = roster;
    this.view = view;
    this.menus = new Asker(view.id);
    this.previews = new Asker(view.id);
  }

  /** @param {View} view @param {boolean} mine */
  takeUp(view, mine) {
    const { stage, board, to_act, played } = this.view;
    const same = view.stage === stage && view.board.turn === board.turn && view.to_act === to_act;
    [this.view, this.#mine] = [view, mine];
    this.menus.forget();
    this.previews.forget();
    this.entering = false;
    // Until the new menu comes, the order that was just given stands in for its plan.
    const { plans, notes } = (view.played > played && this.proposal?.preview) || {};
    this.menu = { ...this.menu, plans, notes };
    this.proposal = this.refusal = this.doubted = null;
    const spent = { move: "went", shoot: "fired" }[view.stage] ?? "";
    const left = this.members.filter((id) => !view.board.pieces[id].states?.includes(spent));
    if (!same || !left.length || view.mover || (this.aiming && !this.actors.includes(left[0])))
      return this.choose(mine ? (view.mover ?? this.#nextToAim(same ? this.unit : null)) : null);
    if (view.played < played)
      this.manner = new Manner(view.board.pieces[left[0]].order, board.night);
    this.#askMenu();
  }

  /** @param {string | null} last */
  #nextToAim(last) {
    const ids = Object.keys(this.view.board.pieces);
    const ready = this.aiming ? this.actors : [];
    return ready.find((id) => ids.indexOf(id) > ids.indexOf(last ?? "")) ?? ready[0] ?? null;
  }

  get aiming() {
    return AIMING.includes(this.view.stage);
  }

  /** What is pointed at, or else the standing order. @returns {Partial<Preview>} */
  get shown() {
    return this.proposal?.preview?.legal ? this.proposal.preview : this.menu;
  }

  get members() {
    return this.roster.membersOf(this.view.board, this.unit);
  }

  /** Whether the player can give orders to a platoon now. @param {string | null | undefined} id */
  commands(id) {
    const { stage, board, to_act, mover } = this.view;
    if (!this.#mine || board.pieces[id ?? ""]?.side !== to_act) return false;
    return COMMANDING.includes(stage) || id === mover;
  }

  /** The platoons that have something left to do. */
  get actors() {
    const { actions, board, stage } = this.view;
    const ids =
      stage === "deploy" ? Object.keys(board.pieces) : actions.map(({ piece }) => piece ?? "");
    return [...new Set(ids)].filter((id) => this.commands(id));
  }

  get companies() {
    const { roster, view } = this;
    const ids = [...roster.companies.keys()];
    return ids.filter((id) => this.commands(roster.membersOf(view.board, id)[0]));
  }

  /** The picked platoon's company, or else the one after that which is picked. */
  get nextCompany() {
    const { companies, unit, view } = this;
    const own = this.commands(unit) && view.board.pieces[unit ?? ""].company;
    return own || companies[(companies.indexOf(unit ?? "") + 1) % companies.length];
  }

  /** The arrivals that have nowhere to go, as companies where a whole one is meant. */
  get adrift() {
    const { board, stage } = this.view;
    const ids = (stage === "move" ? this.actors : []).filter((id) => {
      const { place, order = "" } = board.pieces[id];
      return place === "due" && /^(hold|dig)/.test(order);
    });
    const units = ids.map((id) => {
      const { company = id } = board.pieces[id];
      const members = this.roster.membersOf(board, company);
      const whole = members.every(
        (each) => ids.includes(each) || board.pieces[each].place === "off",
      );
      return whole ? company : id;
    });
    return [...new Set(units)];
  }

  /** @param {string | null} unit @param {string | null} team */
  choose(unit, team = null) {
    const { board, stage, menu } = this.view;
    if (unit !== this.unit || !unit) {
      this.unit = unit;
      this.manner = new Manner(board.pieces[this.members[0]]?.order, board.night);
      const teams = Object.values(board.pieces[unit ?? ""]?.teams ?? {});
      if (stage === "deploy" && teams.some(({ carrier }) => carrier)) this.manner.toggle("mounted");
      this.menu = this.#mine ? menu : {};
    }
    this.team = team;
    this.entering = false;
    this.byTeams &&= unit !== null;
    this.proposal = this.refusal = this.doubted = null;
    this.teamArea = undefined;
    this.#askMenu();
  }

  #askMenu() {
    const { unit, team, view } = this;
    if (!COMMANDING.includes(view.stage)) this.menu = this.#mine ? view.menu : {};
    else if (this.commands(this.members[0]))
      this.menus.ask("check", { action: `pick ${unit}` }, (/** @type {Menu} */ menu) => {
        if (unit !== this.unit) return;
        this.menu = menu;
        if (team && view.stage === "move")
          this.menus.ask("check", { action: `${team} to formation` }, ({ area }) => {
            if (team === this.team) this.teamArea = area;
            this.onMenu();
          });
        this.onMenu();
      });
  }

  /** @param {Proposal | null} proposal */
  propose(proposal) {
    const before = this.proposal;
    // The old picture stays up until the new one comes, or a drag would flicker.
    const alike = before?.target === proposal?.target && before?.mode === proposal?.mode;
    this.proposal = proposal && { ...proposal, preview: alike ? before?.preview : undefined };
    if (!proposal) return;
    this.refusal = null;
    this.previews.ask("check", { action: proposal.text }, (/** @type {Preview} */ preview) => {
      const now = this.proposal;
      if (!now || now.target !== proposal.target || now.mode !== proposal.mode) return;
      const flipped = (now.preview?.legal ?? true) !== preview.legal;
      now.preview = { choices: now.preview?.choices, ...preview }; // A refusal lists none.
      this.onPreview(flipped);
    });
  }

  /** The action for a point of the table. @param {Point} at @param {string} [held] The platoon that is dragged there.
   * @returns {Proposal | null} */
  toGround(at, held) {
    const { stage } = this.view;
    const { ground, switches = [], entries = [] } = this.menu;
    if (!ground) return null;
    const label = LABELS[stage];
    if (this.entering) {
      const points = entries.map(
        ([x, low, high]) => /** @type {Point} */ ([x, clamp(at[1], low, high)]),
      );
      const [entry] = points.sort((a, b) => distance(a, at) - distance(b, at));
      return entry
        ? { text: `${this.unit} enter ${entry}`, label: "Arrive here", at: entry }
        : null;
    }
    if (this.team) {
      const text = `${this.team} ${stage === "deploy" ? "place" : "to"} ${at} ${this.manner.face}`;
      return { text: text.trim(), label, at };
    }
    const start = ground.replace("{}", String(this.#anchor(at, held)));
    if (stage === "mines" || stage === "demolition")
      return { text: stage === "mines" ? `${start} ${this.axis}` : start, label, at };
    return { text: this.manner.after(start, switches), label, at };
  }

  /** The action that sends the unit to an objective. A company gathers there. @param {Point} at */
  toGoal(at) {
    const { ground = "", switches = [] } = this.menu;
    const others = switches.filter((name) => name !== "gather");
    const start = ground.replace("{}", others.length < switches.length ? `${at} gather` : `${at}`);
    return this.manner.after(start, others);
  }

  /** An order names a minefield's corner, and the destination of a company's first platoon.
   * @param {Point} at @param {string} [held] */
  #anchor(at, held) {
    const { map, figures } = this.roster.scenery;
    const { board, stage } = this.view;
    if (stage === "mines") {
      const half = (figures.mine_sections * figures.mine_section_size) / 2;
      return onTable(map, this.axis === "x" ? [at[0] - half, at[1]] : [at[0], at[1] - half]);
    }
    const pieces = this.members
      .map((id) => board.pieces[id])
      .filter(({ place }) => place !== "off");
    const gathers =
      this.manner.switches.has("gather") || pieces.some(({ place }) => place === "due");
    const points = pieces.flatMap((piece) => [pointOf(piece) ?? at]);
    if (pieces.length < 2 || gathers) return at;
    const from = pointOf(board.pieces[held ?? ""]) ?? middleOf(points);
    return onTable(
      map,
      [0, 1].map((n) => at[n] + points[0][n] - from[n]),
    );
  }

  /** The action for an enemy platoon. @param {string} target @param {Aiming} aiming
   * @returns {Proposal | null} */
  toEnemy(target, { mode, team, picks = {}, unfolded } = {}) {
    const { aims = [], targets = {}, switches = [] } = this.menu;
    const piece = this.view.board.pieces[target];
    const named = [mode, targets[target]?.mode].flatMap((name) =>
      aims.filter((aim) => aim.mode === name),
    );
    const aim = named[0] ?? aims[0];
    if (!aim || piece.side === this.view.to_act || !standing(piece).length) return null;
    const needed = this.view.stage === "air_attack" ? standing(piece)[0].id : target;
    const start = aim.text.replace(
      "{}",
      aim.teams ? (team ?? targets[target]?.team ?? needed) : target,
    );
    const own = switches.filter((name) => name !== "gather" && name !== "night");
    const words = [start, ...Object.values(picks)].filter(Boolean).join(" ");
    const text = aim.mode === "Assault" ? this.manner.after(start, own) : words;
    return { text, label: `${aim.mode}: ${target}`, target, team, picks, unfolded, mode: aim.mode };
  }

  /** The actions that give the standing orders again in a changed manner. @param {string} changed */
  restated(changed) {
    const { board, stage } = this.view;
    const switches = this.menu.switches?.filter((name) => name !== "gather") ?? [];
    if (changed === "gather" || !["deploy", "move"].includes(stage)) return [];
    if (this.team) {
      const team = board.pieces[this.unit ?? ""].teams?.[this.team];
      const at = /** @type {Point} */ (team?.to?.slice(0, 2) ?? team?.at);
      return changed === "facing" ? [this.toGround(at)?.text ?? ""] : [];
    }
    return this.members.flatMap((id) => {
      const piece = board.pieces[id];
      const [verb, object] = piece.order?.split(" ") ?? [];
      if (piece.place === "off") return [];
      if (stage === "deploy") return this.manner.after(`${id} place ${pointOf(piece)}`, switches);
      if (verb === "move" || verb === "assault")
        return this.manner.after(`${id} ${verb} ${object}`, switches);
      const inPlace = ["facing", "recall", "rear", "keep"].includes(changed);
      return inPlace && verb === "hold" ? this.manner.after(`${id} hold`, switches) : [];
    });
  }
}
