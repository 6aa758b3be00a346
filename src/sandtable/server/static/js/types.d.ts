/** What the server sends. The browser draws these and holds no rules. */

export type Side = "axis" | "allies";
export type Point = [x: number, y: number];

export interface Cited {
  text: string;
  rule: string;
}

export interface Outcome {
  label: string;
  chance: number;
  /** The chance as a fraction. */
  exact: string;
}

export interface Odds {
  title: string;
  /** The dice in a phrase. */
  throw: string;
  headline: Outcome;
  outcomes: Outcome[];
  factors: { label: string; value: string; rule: string }[];
  also: (Outcome & { rule: string })[];
}

/** Hexes that an action's roll may open up. The action for one is `then` and the hex. */
export interface Lead {
  hexes: string[];
  then: string;
  note: string;
  /** Any roll opens them up. */
  sure: boolean;
  risky: boolean;
}

/** One legal action. With a `hex`, `target` or `edge` it is picked on the map, and otherwise it is a button. */
export interface Offer {
  text: string;
  label: string;
  /** It is offered while this piece is chosen. */
  piece?: string;
  mode?: string;
  hex?: string;
  target?: string;
  edge?: [hex: string, side: string];
  /** Its hexes are lit only when its mode is switched on. */
  aside?: boolean;
  /** It does not count as something that its piece can do. */
  minor?: boolean;
  /** It passes up the decision. */
  declines?: boolean;
  /** Picking it on the map needs a second click. */
  risky?: boolean;
  /** Its button asks this before it acts. */
  confirm?: string;
  key?: string;
  note?: string;
  path?: string[];
  range?: number;
  leads?: Lead[];
  odds?: Odds;
}

export interface Roll {
  label: string;
  faces: number[];
  successes: boolean[];
}

export interface GameEvent {
  kind: string;
  text: string;
  rule: string;
  side?: Side;
  rolls?: Roll[];
  piece?: string;
  target?: string;
  lost?: number;
  hex?: string;
  path?: string[];
}

export interface Step {
  n: number;
  side?: Side;
  action?: string;
  events: GameEvent[];
  diff: object;
}

export interface Piece {
  title: string;
  side: Side;
  place: string;
  stands: number;
  hex?: string;
  states?: string[];
  hqs?: string[];
}

export interface Board {
  turn: number;
  phase: string;
  scores: Record<Side, number>;
  tally: Record<Side, { label: string; points: number }[]>;
  pieces: Record<string, Piece>;
}

export interface Card {
  id: string;
  name: string;
  title: string;
  label: string;
  ordinal: number;
  symbol: string;
  stands: number;
  makeup: string;
  quality: string;
  reece: boolean;
  wrecks: boolean;
  /** Its figures with one stand left, with two, and so on. */
  figures: { label: string; value: string }[][];
  traits: (Cited & { name: string })[];
}

export interface Force {
  name: string;
  hqs: Record<string, number>;
  units: Card[];
}

export interface HexMap {
  columns: number;
  rows: number;
  terrain: Record<string, string>;
  objectives: Record<string, number>;
}

export interface Scenery {
  title: string;
  summary: string;
  turns: number;
  total: number;
  north: Side;
  phases: string[];
  map: HexMap;
  forces: Record<Side, Force>;
  victory: (Cited & { points: number })[];
  terrain: Record<string, string>;
}

export interface View {
  id: string;
  step: number;
  scenario: string;
  seats: Record<Side, string>;
  delegated: Side[];
  side: Side | null;
  to_act: Side | null;
  undo_side: Side | null;
  over: boolean;
  winner: Side | null;
  setting_up: boolean;
  played: number;
  settled: number;
  board: Board;
  prompt: Cited & { title: string };
  actions: Offer[];
  mover: string | null;
  unseen: Record<string, string[]>;
  command: string[];
  notes: Record<string, { barred?: Cited; cost?: number; targets?: Record<string, Cited> }>;
  log: Step[];
  /** These two come only with the first view. */
  scenery?: Scenery;
  options?: Record<string, string>;
}

export interface Field {
  name: string;
  label: string;
  side: Side | "";
  value: string;
  choices: { value: string; label: string }[];
}

export interface Form {
  fields: Field[];
  forces: Record<Side, Force>;
}

export interface Summary {
  id: string;
  game: string;
  title: string;
  seats: Record<Side, string>;
  updated: string;
  turn: number;
  to_act: Side | null;
  winner: Side | null;
  scores: Record<Side, number>;
}

export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What a game's static/game.js exports. */
export interface GameModule {
  drawTerrain(map: any): { under: SVGGElement; over: SVGGElement; bounds: Bounds };
  drawObjectives(map: any, occupied: Set<string>): SVGElement[];
  drawMarkers(board: any, map: any): SVGElement[];
  /** What is in a hex besides its terrain and pieces. */
  describeHex(board: any, map: any, hex: string): string[];
  drawStatus(board: any): HTMLElement[];
  /** The name and meaning of each state that a piece can be in. */
  STATES: Record<string, Cited & { name: string }>;
  /** The name of each place off the map, and whether its pieces lie in a tray. */
  PLACES: Record<string, { name: string; tray: boolean }>;
}
