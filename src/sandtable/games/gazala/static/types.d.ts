/** What the server sends of a game of Gazala. */

import type * as shared from "/static/js/types";
import type { Side } from "/static/js/types";
import type { GazalaMap } from "./terrain.js";

export interface Piece extends shared.Piece {
  stands: number;
  hqs?: string[];
}

export interface Board extends shared.Board {
  smoke: string[];
  mined: string[];
  mined_boxes: string[];
  barred: string[];
  wire: [string, string][];
  impulses: { side: Side; hq: string }[];
  impulse: number;
  points: number;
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
  /** What it is in a plain word, such as "Tanks". */
  role: string;
  makeup: string;
  quality: string;
  reece: boolean;
  wrecks: boolean;
  /** Its figures with one stand left, with two, and so on. */
  figures: shared.Figure[][];
  traits: (shared.Cited & { name: string })[];
}

export interface Force {
  name: string;
  hqs: Record<string, number>;
  units: Card[];
}

export interface HexMap extends GazalaMap {
  objectives: Record<string, number>;
}

export interface Scenery extends shared.Scenery {
  turns: number;
  total: number;
  north: Side;
  phases: string[];
  map: HexMap;
  forces: Record<Side, Force>;
  victory: (shared.Cited & { points: number })[];
  terrain: Record<string, string>;
}

export interface View extends shared.HexView {
  board: Board;
}
