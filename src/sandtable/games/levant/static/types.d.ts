/** What the server sends of a game of Levant. */

import type * as shared from "/static/js/types";
import type { Cited, Side } from "/static/js/types";

/** An SP or a REPL that has left play has no `side`. */
export interface Piece extends shared.Piece {
  steps?: number;
  fed?: string;
  /** The box in which a piece that is due will arrive. */
  to?: string;
}

export interface Engagement {
  hex: string;
  party: string[];
  backing: string[];
}

export interface Board extends shared.Board {
  segment: string;
  score: number;
  tally: { label: string; points: number }[];
  standing: string;
  pieces: Record<string, Piece>;
  allied_places: string[];
  sources: Record<string, { level: number; capacity: number; serves: Side[] }>;
  declared: string[];
  combat?: Engagement;
  convoy?: Engagement;
}

export interface Card {
  title: string;
  label: string;
  kind: "line" | "artillery" | "aa" | "fighter" | "bomber" | "naval" | "sp" | "repl" | "group";
  traits: (Cited & { name: string })[];
  mobility?: "foot" | "horse" | "motor";
  allowance?: number;
  /** By the steps left. */
  strength?: number[];
  support?: number;
  bomb?: number;
  range?: number;
  light?: boolean;
  tank?: boolean;
  commando?: boolean;
}

export interface Scenery extends shared.Scenery {
  map: Parameters<typeof import("./terrain.js").drawTerrain>[0];
  forces: Record<Side, { name: string }>;
  /** By id, but by title for an SP or a REPL. */
  cards: Record<string, Card>;
  boxes: { id: string; name: string; side: Side }[];
  sources: { name: string; hex: string; track: number[]; port: boolean }[];
  calendar: { turn: number; name: string; units: string[]; stores: string[] }[];
  sequence: { letter: string; name: string; side: Side | ""; phases: string[] }[];
  aims: Cited[];
  points: Record<string, number>;
  prize: string;
  /** The places that are Allied at the start of the war. */
  homes: string[];
  units_per_point: number;
  terrain: Record<string, string>;
}

export interface Logistics {
  capacity: number;
  needed: number;
  unfed: number;
  used: Record<string, number>;
  unsafe: string[];
  units: Record<string, Cited & { cut: boolean; route?: string[] }>;
  /** For each hex with an SP, the hexes that have a Supply Line to it. */
  lines: Record<string, string[]>;
}

export interface Offer extends shared.Offer {
  /** The units that an SP would supply. */
  serves?: string[];
}

export interface View extends shared.HexView {
  board: Board;
  stage: string;
  actions: Offer[];
  proposal: {
    text: string;
    label: string;
    verb: string;
    about?: string;
    declines?: boolean;
    risky?: boolean;
    column?: string;
  }[];
  /** The standing instruction that covers this decision. */
  routine: { name: string; label: string; chores: string[] } | null;
  /** For line and for support units, by hex. `any` stands for an empty one. */
  room: Record<string, [number, number]>;
  /** Null in a review. */
  supply: Record<Side, Logistics> | null;
  allowances: Record<string, number>;
  surrender_needs: number | null;
}
