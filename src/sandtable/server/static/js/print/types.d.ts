/** What the server sends for paper, and what a game adds to it. */

import type { Bounds, Side } from "../types";

export interface Chart {
  title: string;
  rule: string;
  header: string[];
  rows: string[][];
  notes: string[];
  boxes: string[];
  roomy: boolean;
}

export interface Marker {
  label: string;
  copies: number;
  symbol: string;
  side: Side | "";
  back: string;
}

export interface Kit {
  game: string;
  title: string;
  summary: string;
  /** Whether the game has a print.js. */
  draws: boolean;
  drawings: any;
  markers: Marker[];
  tracks: Chart[];
  forces: Chart[][];
  reference: Chart[];
  paper: "a4" | "letter";
  parts: string[];
  /** Millimetres for each unit of the drawing, at playing size. */
  scale: number;
  size: string;
}

export interface Drawing {
  layers: SVGElement[];
  box: Bounds;
}

/** `overview` and `playing` lie over the map on one page and at playing size.
 * A part of `layers` that belongs to only one of them names it in `data-only`. */
export interface PaperMap extends Drawing {
  overview?: SVGElement[];
  playing?: SVGElement[];
  /** What is tiled, if it is less than `box`. */
  played?: Bounds;
  /** A selector for what play needs. The tiles cover only that. */
  needed?: string;
  key?: (Drawing & { label: string })[];
}

/** Each counter is one face or two, drawn as on screen: 48 units square, about the origin. */
export interface Batch {
  title: string;
  counters: SVGElement[][];
}

/** What a game's static/print.js exports. Each function takes the kit's `drawings`. */
export interface PrintModule {
  drawMap(drawings: any): PaperMap;
  drawCounters?(drawings: any): Batch[];
  /** A counter's side in the units of the map, if it is not one that fills a hex. */
  COUNTER?: number;
  /** Rulers and templates, in millimetres, within a page of this width and height. */
  drawTools?(drawings: any, scale: number, room: [number, number]): SVGElement[];
}
