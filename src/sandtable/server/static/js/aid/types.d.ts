/** An aid's view, as `engine/aid_rules.py` and `engine/aid_blocks.py` make it. */

import type { GameEvent, Side } from "../types";

/** A figure of the ledger, which has a `key`, or a question of a form, which has a `name`. */
export type Control = { label: string; look?: string; key?: string; name?: string } & (
  | { kind: "number"; value: number; low: number; high: number; boxes?: number[] }
  | { kind: "numbers"; value: number[] }
  | { kind: "name"; value: string }
  | { kind: "choice"; value: string; choices: Choice[] }
  | { kind: "several"; value: string[]; choices: Choice[] }
);

export interface Choice {
  value: string;
  label: string;
}

export interface Form {
  kind: "form";
  opening: string;
  title: string;
  rule: string;
  button: string;
  fields: Control[];
  odds: { title: string; outcomes: { label: string; chance: number; exact: string }[] } | null;
  typed: number[];
  /** What the next die to type in is for. It is empty when no more are needed. */
  die: string;
  fault: string;
  /** Why each answer that did not fit was dropped, by its name. */
  dropped: Record<string, string>;
  /** The action that the answers make. */
  text: string;
  folded?: boolean;
}

/** A folded form, which is asked for when it is opened. */
export interface Later {
  kind: "later";
  opening: string;
  title: string;
  note: string;
  rule: string;
  minor?: boolean;
}

export interface Button {
  kind: "button";
  label: string;
  action: string;
  pressed?: boolean;
  note?: string;
}

/** All in seconds: when the present turn began, and how long it and the rest should take. */
export interface Forecast {
  kind: "forecast";
  began: number;
  present: number;
  rest: number;
}

export interface Page {
  title: string;
  blocks: Block[];
}

export type Block =
  | Control
  | Form
  | { kind: "text"; text: string }
  | Later
  | Button
  | Forecast
  | { kind: "group"; label: string; buttons: Button[] }
  | {
      kind: "timeline";
      turns: { label: string; tone: string }[];
      now: number;
      key: Record<string, string>;
    }
  | { kind: "card"; title: string; side: Side | ""; rule: string; blocks: Block[] }
  | { kind: "row"; label: string; note: string; side: Side | ""; controls: Block[] }
  | { kind: "table"; columns: string[]; rows: Block[][]; plain?: boolean; tones?: string[] }
  | { kind: "totals"; items: { label: string; value: number; alarm: boolean }[] };

export interface Segment {
  mark: string;
  title: string;
  side: Side | "";
  phases: { title: string; steps: { id: string; title: string; done: boolean }[] }[];
}

export interface Entry {
  n: number;
  events: GameEvent[];
}

export interface AidView {
  id: string;
  step: number;
  edition: number;
  settled: number;
  /** Null on a device that may only watch. */
  side: Side | null;
  undo_side: Side | null;
  prompt: string;
  clock: string;
  checklist: Segment[];
  current: { id: string; text: string; rule: string; blocks: Block[]; lead?: Form } | null;
  /** What shows in place of the steps after the last turn. */
  ending: Block[];
  pages: Page[];
  /** The blocks of the hall display's banner, and then of each column. */
  hall: Block[][] | null;
  /** Whether each action is to end with its time. */
  timed: boolean;
  log: Entry[];
}
