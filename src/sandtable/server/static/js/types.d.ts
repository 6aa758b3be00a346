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
  /** Whether the player wants it. Otherwise every outcome but the first is wanted. */
  good?: boolean;
}

export interface Figure {
  label: string;
  value: string;
}

export interface Odds {
  title: string;
  /** The dice in a phrase. */
  throw: string;
  /** A word or two to show on the target, in place of the chance. */
  badge?: string;
  legend?: string;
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
  /** Its button is brass, since little else can be done. */
  expected?: boolean;
  /** What its button does, if its label holds no term that says so. */
  tip?: string;
  /** Picking it on the map needs a second click. */
  risky?: boolean;
  /** Its button asks this before it acts. */
  confirm?: string;
  /** It is also a line in the list of picks, with `brief` beneath it and the counter that it is `about`. */
  listed?: boolean;
  brief?: string;
  about?: string;
  /** Another offer for its hex comes first. */
  far?: boolean;
  cost?: number;
  /** The hexes before its own, back to the piece or to another offer's hex. */
  via?: string[];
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
  result?: string;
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
  hex?: string;
  states?: string[];
}

export interface Board {
  turn: number;
  phase: string;
  pieces: Record<string, Piece>;
}

export interface Scenery {
  title: string;
  summary: string;
}

/** All of a view that can change without a step. */
export interface Seating {
  id: string;
  step: number;
  /** It rises with every change, a line of chat too. */
  edition: number;
  seats: Record<Side, string>;
  /** The sides whose set-up is left to the computer. */
  delegated: Side[];
  /** The invited seats that nobody has taken. */
  vacant: Side[];
  handed_over: Side[];
  /** Whether the computer is making the present decision. */
  automatic: boolean;
  /** Whether it is a game of a campaign. */
  club: boolean;
  /** Whether this seat may ask the coach for hints. */
  hints: boolean;
  /** Whether its scenario differs from the one that the server ships. */
  altered: boolean;
  rematch: string | null;
  messages: number;
  dice: {
    since: number;
    commitment?: string;
    stirs?: { step: number; side: Side; entropy: string }[];
  };
}

export interface View extends Seating {
  scenario: string;
  resigned: Side | null;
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
  log: Step[];
  /** These two come only with the first view. */
  scenery?: Scenery;
  options?: Record<string, string>;
}

export interface HexView extends View {
  notes: Record<string, { barred?: Cited; cost?: number; targets?: Record<string, Cited> }>;
  mover?: string | null;
  unseen?: Record<string, string[]>;
  command?: string[];
  /** Those of the roll that the decision leads up to. */
  odds?: Odds | null;
}

/** An action in players' words, and what to mark on the map. `path` ends at its place. */
export interface Phrase {
  action: string;
  text: string;
  pieces: string[];
  path: string[];
  target: string;
}

/** One order, whose steps are played in turn. `then` is how it may go on after its roll. */
export interface Advice {
  steps: Phrase[];
  then: Phrase | null;
  chance: number;
  reason: string;
}

export interface Hint {
  best: Advice;
  runner_up: Advice | null;
  /** Behind each chance. */
  playouts: number;
}

export interface TurningPoint {
  step: number;
  kind: "mistake" | "bad luck" | "good luck" | "resignation";
  /** What it added to its side's chance. */
  swing: number;
  title: string;
  text: string;
}

/** The coach's review so far. `chances` and `luck` are the Axis's, by step. */
export interface Analysis {
  steps: number;
  chances: number[];
  luck: Record<number, number>;
  luck_error: number;
  examined: number[];
  mistakes: TurningPoint[];
  turning_points: TurningPoint[];
  totals: Record<Side, { luck: number; play: number; mistakes: number; worst: number }>;
  summary: string;
  coverage: string;
  progress: number;
  done: boolean;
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
  /** For a game whose forces are built from its options. Only the game reads them. */
  forces: Partial<Record<Side, unknown>>;
}

export interface Summary {
  id: string;
  game: string;
  title: string;
  seats: Record<Side, string>;
  updated: string;
  turn: number;
  resigned?: Side | null;
  vacant?: Side[];
  rematch?: string | null;
  /** How it stands, if the scores do not say. */
  standing?: string | null;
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

export interface Terrain {
  under: SVGElement;
  over: SVGElement;
  bounds: Bounds;
  /** What the camera opens on, if not the whole map. */
  home?: Bounds;
}

/** What a game's static/game.js exports, for the pages that choose a game. */
export interface GameModule {
  drawThumbnail(map: any, cropped: boolean): { layers: SVGElement[]; box: Bounds };
  drawForce?(force: any, side: Side, inFull: boolean): HTMLElement[];
  /** The game that each script of static/lessons/ is taught on. `first` is the first battle. */
  LESSONS?: Record<
    string,
    { scenario: string; seats: Record<Side, string>; options?: object; seed?: number }
  >;
}

/** What a game's static/play.js exports. */
export interface PlayModule {
  open(
    session: import("./play/session.js").Session,
    map: SVGSVGElement,
  ): import("./play/screen.js").Screen<any, any>;
  GLOSSARY?: Glossary;
}

/** A key is a term and its other forms, between bars. One in lower case is also found with a capital. */
export type Glossary = Record<string, [text: string, rule: string]>;

/** The board in words. */
export interface Report {
  standing: string;
  objectives: Cited[];
  pieces: {
    id: string;
    side: Side;
    title: string;
    place: string;
    terrain: string;
    state: string;
  }[];
}

/** What a lesson's card says and points at just now. Stars mark bold text. */
export interface Teaching {
  text: string;
  /** The next thing to do. */
  ask?: string;
  /** These replace the card's own. */
  title?: string;
  rule?: string;
  spots?: Point[];
  /** A selector. */
  control?: string;
  rolls?: Roll[];
  /** The actions that the card's button plays, under its `label`. */
  orders?: string[];
  label?: string;
}

export interface LessonCard<S> {
  title: string;
  rule?: string;
  /** Nothing, while the card does not fit the game. */
  teach(screen: S): Teaching | false | null | undefined;
  /** Whether its task has been done. A card without one is read, and has a Next button. */
  done?(screen: S): unknown;
  /** It is not counted as a step. */
  aside?: boolean;
  /** It hands the game over. */
  last?: boolean;
}

/** What a script of static/lessons/ exports as `SCRIPT`. The first unfinished card that fits is shown. */
export interface LessonScript<S> {
  cards: LessonCard<S>[];
  /** Whether it allows only its own orders. */
  dictates?: boolean;
}
