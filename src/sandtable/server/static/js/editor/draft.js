/** The scenario as it stands, and every step back and forward from there. */

/** @import { Data, Placement } from "./types" */
/** @typedef {{data: Data, picture: Placement | null}} State */
/** @typedef {{label: string, text: string}} Step */

const MOST_STEPS = 500;
const MOST_TEXT = 50_000_000; // Characters, in all the steps.

export class Draft {
  /** @type {Step[]} */
  past = [];
  /** @type {Step[]} */
  future = [];
  #text;
  /** @type {{id: unknown, past: Step[], future: Step[], text: string} | null} */
  #gesture = null;

  /** @param {State} state */
  constructor(state) {
    this.#text = JSON.stringify(state);
    this.state = state;
  }

  /**
   * The changes of one gesture, such as a drag or the typing of a name, make one step. Each
   * replaces the one before, so it is given the state in which the gesture began.
   * @template T
   * @param {string} label @param {(state: State) => T} make @param {unknown} [gesture]
   */
  change(label, make, gesture = {}) {
    if (this.#gesture?.id !== gesture)
      this.#gesture = { id: gesture, past: this.past, future: this.future, text: this.#text };
    const { past, future, text } = /** @type {{past: Step[], future: Step[], text: string}} */ (
      this.#gesture
    );
    const state = JSON.parse(text);
    const made = make(state);
    this.#text = JSON.stringify(state);
    this.state = state;
    const room = Math.min(MOST_STEPS, Math.ceil(MOST_TEXT / text.length));
    const same = this.#text === text;
    this.past = same ? past : [...past, { label, text }].slice(-room);
    this.future = same ? future : [];
    return made;
  }

  undo() {
    return this.#step(this.past, this.future);
  }

  redo() {
    return this.#step(this.future, this.past);
  }

  /** Return the label of the step taken, if there was one. @param {Step[]} from @param {Step[]} to */
  #step(from, to) {
    const step = from.pop();
    if (!step) return null;
    to.push({ label: step.label, text: this.#text });
    this.#text = step.text;
    this.#gesture = null;
    this.state = JSON.parse(step.text);
    return step.label;
  }
}
