/** What the server sends for Kasserine. Points are in inches. */

import type * as Shared from "/static/js/types";
import type { Cited, Odds, Point, Side } from "/static/js/types";

export interface Way {
  name: string;
  half_width: number;
  line: Point[];
}
export interface Area {
  name: string;
  kind: string;
  polygon: Point[];
}

export interface TableMap {
  length: number;
  width: number;
  river: Way;
  roads: Way[];
  areas: Area[];
  objectives: Record<string, Point>;
  objective_distance: number;
  entries: Record<string, { stretch: number[]; arrow: Point; open: boolean }>;
  focus: Point[];
}

interface Weapon {
  range: number;
  rate?: number;
  anti_tank: number;
  firepower: number;
}

export interface Kind {
  name: string;
  kind: "infantry" | "gun" | "vehicle";
  mobility: string;
  armour?: number[];
  weapon?: Weapon;
  bombardment?: Weapon;
  traits: string[];
  rates: number[];
}

export interface Company {
  id: string;
  name: string;
  title: string;
  motivation: string;
  training: string;
  green: boolean;
  entry: string;
  turn: number;
  platoons: { id: string; title: string; role: string; teams: Record<string, string> }[];
}

export interface Turn {
  turn: number;
  day: number;
  time: string;
  night: boolean;
  wet: boolean;
  arrivals: string[];
  released: string[];
  flights: string[];
}

export interface Scenery extends Shared.Scenery {
  month: string;
  phases: string[];
  map: TableMap;
  bridge: Point[];
  forces: Record<
    Side,
    { companies: Company[]; flights: { id: string; title: string; turn: number }[] }
  >;
  timetable: Turn[];
  kinds: Record<string, Kind>;
  figures: Record<string, number>;
}

export interface Team {
  place: string;
  at?: Point;
  facing?: number;
  carrier?: string;
  states?: string[];
  /** The end point that its player has fixed. */
  to?: number[];
}

export interface Piece extends Shared.Piece {
  company?: string;
  destroyed?: number;
  order?: string;
  fire?: string;
  to?: Point;
  entry?: Point;
  ranged?: Point;
  assault?: string;
  vision?: number;
  teams?: Record<string, Team>;
}

export interface Board extends Shared.Board {
  side: Side;
  day: number;
  time: string;
  night: boolean;
  wet: boolean;
  scores: Record<Side, number>;
  tally: Record<Side, { label: string; points: number }[]>;
  objectives: Record<string, Side | "contested">;
  companies: Record<string, { states: string[]; lost: number; run: number; night: string }>;
  flights: Record<string, { planes: number; ready: number; aloft: boolean; fight: number }>;
  bridge: boolean;
  pieces: Record<string, Piece>;
  abandoned: Record<string, { at: Point; facing: number }>;
  mines: Point[];
  smoke: Point[];
}

/** Points, as the runs that they make in each column. */
export type Runs = [x: number, low: number, high: number][];

/** One platoon's move in this turn, and its route beyond. */
export interface Plan {
  piece: string;
  teams: Record<string, { at: Point; facing: number; risk?: number }>;
  path: Point[];
  inches: number;
  double: boolean;
  route: Point[];
  /** Where each later turn should end. */
  halts: Point[];
}

export interface Target {
  /** The way of attacking it that comes first. */
  mode: string;
  chance?: number;
  /** The best team to aim at. */
  team?: string;
  line?: Point[];
}

/** What an action would do. */
export interface Preview {
  legal: boolean;
  reason?: string;
  rule?: string;
  notes?: Cited[];
  plans?: Plan[];
  area?: Runs;
  mines?: Point[];
  odds?: Odds;
  lines?: Point[][];
  template?: Point;
  /** Of the demolition team. */
  post?: Point;
  targets?: Record<string, Target>;
  /** Each team's weapons, or the spotters. An option is words for the action, and their label. */
  choices?: { label: string; options: string[][] }[];
}

/** What can be done with the chosen unit, or at a prompt. In a text, {} is what is pointed at. */
export interface Menu extends Partial<Preview> {
  ground?: string;
  entries?: Runs;
  aims?: { mode: string; text: string; teams?: boolean }[];
  orders?: Shared.Offer[];
  switches?: string[];
  /** By objective, the moves that bring a company's platoons into its ring. */
  posts?: Record<string, string[]>;
  fires?: Shared.Offer[];
  /** What each type of plane needs in an air fight. */
  scores?: string[];
}

export interface Measure {
  summary: string;
  blocked?: boolean;
  area?: Runs;
}

export interface View extends Shared.View {
  board: Board;
  stage: string;
  mover: string | null;
  reasons: string[];
  asks: string[];
  menu: Menu;
}

export interface GameEvent extends Shared.GameEvent {
  paths?: Record<string, Point[]>;
  teams?: string[];
  team?: string;
  at?: Point;
  flight?: string;
}

/** How an enemy is to be attacked. */
export interface Aiming {
  mode?: string;
  /** The team at the middle of a template. */
  team?: string;
  /** The option taken for each of the preview's choices. */
  picks?: Record<string, string>;
  /** Whether those choices are on show. */
  unfolded?: boolean;
}

/** An action that is pointed at, and not yet given. */
export interface Proposal extends Aiming {
  text: string;
  label: string;
  at?: Point;
  target?: string;
  /** It waits for the brass button. */
  pinned?: boolean;
  preview?: Preview;
}
