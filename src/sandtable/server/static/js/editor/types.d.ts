/** What a game tells the editor. A game's static/editor/main.js exports an `Editable` as `GAME`. */

import type { Drag } from "../board/camera.js";
import type { Child } from "../dom.js";
import type { Point, Terrain } from "../types";
import type { Controls } from "./controls.js";
import type { Desk } from "./desk.js";
import type { Form } from "./form.js";

/** A whole scenario, with the common data under it. Only its game and the server know its shape. */
export type Data = any;
export type Path = (string | number)[];
export type Drawing = Child | Child[];
export type Choices = [value: string | number, label: string, picture?: Child][];

export interface Fault {
  key: string;
  message: string;
  /** Its field, and its places on the map. */
  path: Path;
  places: Point[];
}

/** Where the picture of a paper map lies: its middle, map units to a pixel, and degrees clockwise. */
export interface Placement {
  id: string;
  at: Point;
  scale: number;
  turn: number;
  strength: number;
}

/** A scenario's file, as the server opens it. Only one of the user's own has a name and an edition. */
export interface Opened {
  source: string;
  data: Data;
  name: string | null;
  edition: string | null;
}

/** The data that a file lies over, and what each key means, with `*` for any entry. */
export interface Background {
  common: Data;
  meanings: Record<string, string>;
}

export interface Handle {
  at: Point;
  move(data: Data, to: Point): void;
  remove?(data: Data): void;
  /** It lies between two points, and moving it makes another. */
  adds?: boolean;
}

/** Something on the map that can be picked. Its form is the card at its path. */
export interface Thing {
  path: Path;
  name: string;
  at: Point;
  /** It is picked within this distance of `at`, unless it says what it `holds`. */
  reach?: number;
  holds?(at: Point): boolean;
  /** One that `holds` ground is dragged only once chosen, unless it is small. */
  small?: boolean;
  /** Where else it can be dragged by, once chosen. */
  grips?(at: Point): boolean;
  handles?: Handle[];
  move?(data: Data, from: Point, to: Point): void;
  remove?(data: Data): void;
  draw?(chosen: boolean): Drawing;
}

export interface Tool {
  name: string;
  /** A path to stroke, in a square of 24. */
  icon: string;
  hint(): string;
  /** It works on the ground, so what stands there fades. */
  ground?: boolean;
  options?(controls: Controls): Child[];
  /** Where the keyboard's cursor can rest, if not where the game says. */
  snap?(at: Point): Point | null;
  tap(at: Point): void;
  grab?(from: Point): Drag | null;
  /** What it shows while it is in hand. */
  marks?(pointer: Point | null): Drawing;
  /** Take back the last tap of a shape that is not yet made, and say whether there was one. */
  back?(): boolean;
  /** Keep what has been drawn so far, since another tool is being taken. */
  leave?(): void;
  /** End whatever takes several taps, and say whether there was any. */
  finish?(): boolean;
}

export interface Editable {
  /** The two measures of a map. */
  sizes: { label: string; least: number; most: number; usual: number }[];
  sizeOf(data: Data): number[];
  resize(data: Data, size: number[]): void;
  /** Turn the common data into the least scenario that can be played. */
  blank(data: Data, size: number[]): void;
  /** What `drawTerrain` takes. The map is drawn again only when this changes. */
  mapOf(data: Data): any;
  drawTerrain(map: any): Terrain;
  /** The middle of the hex, or the whole inch, at a point. */
  snap(data: Data, at: Point): Point | null;
  /** How the data names a point. */
  spot(data: Data, at: Point): any;
  describe(data: Data, at: Point): string;
  /** The points that a text names. */
  locate(data: Data, text: string): Point[];
  /** What is drawn but cannot be picked. */
  notes?(data: Data): Drawing;
  /** From the lowest to the highest. */
  things(data: Data): Thing[];
  tools(desk: Desk): Tool[];
  tabs: Record<string, (form: Form, data: Data) => Child[]>;
  /** The keys of the common data that have no better form than their bare figures. */
  figures: string[];
  /** Those of `figures` that hold kinds of thing, to which a copy can be added. */
  kinds?: string[];
  /** Bring what follows from the rest up to date, after any change. */
  tidy?(data: Data): void;
  /** A nearer path for a fault, if its message says more than its key. */
  blame?(data: Data, path: Path, message: string): Path | null;
  /** A fault's message, with the names that the forms use. */
  reword?(data: Data, message: string): string;
  /** The card that holds a path's field, if it is not one that the path leads through. */
  homeOf?(data: Data, path: Path): Path | null;
}
