/** What the player has picked and is pointing at. */

import { Asker } from "./asker.js";
import { Manner } from "./manner.js";

/** @import { Cited } from "/static/js/types" */
/** @import { Roster } from "./roster.js" */
/** @import { Menu, Preview, Proposal, Runs, View } from "./types" */

const COMMANDING = ["deploy", "move", "shoot", "assault", "extra"];
/** In these steps one platoon after another is picked for the player. */
const AIMING = ["shoot", "assault"];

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
}
