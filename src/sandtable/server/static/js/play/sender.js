/** Sending a player's orders, singly or in a run, and taking them back. */

import { Refusal } from "../api.js";

/** @import { Cited, Side } from "../types" */
/** @import { Screen } from "./screen.js" */
/** @typedef {"actions" | "undo" | "auto-setup"} Errand */

export class Sender {
  /** True between the actions of a run, so that the decisions in between are not offered. */
  running = false;
  /** @type {Map<number, number>} How many steps there were before each run, by how many after. */
  #runs = new Map();

  /** @param {Screen<any, any>} screen */
  constructor(screen) {
    this.screen = screen;
  }

  /** Take back the last action or, if it ended a run, as much of the run as can be. */
  async undo() {
    const { screen } = this;
    const to = this.#runs.get(screen.view.played) ?? screen.view.played - 1;
    while (screen.view.played > to && screen.session.holds(screen.view.undo_side)) {
      this.#runs.delete(screen.view.played);
      if (!(await screen.send("undo", screen.view.undo_side))) return;
    }
  }

  /** Play several actions in turn, up to the first that is refused. @param {string[]} actions */
  async run(actions) {
    const { screen } = this;
    if (screen.locked || screen.reviewing) return;
    this.running = true;
    screen.playback.skipping = false;
    const before = screen.live.played;
    let refusal = null;
    try {
      for (const action of actions)
        refusal ??= await this.#request("actions", screen.live.to_act, { action });
    } finally {
      this.running = false;
      if (screen.live.played > before) this.#runs.set(screen.live.played, before);
      screen.settle();
    }
    if (refusal) screen.refuse(refusal);
  }

  /** Say whether it was accepted. @param {Errand} what @param {Side | null} side @param {object} [details] */
  async send(what, side, details) {
    const { screen } = this;
    if (screen.locked || screen.reviewing || !side) return false;
    const refusal = await this.#request(what, side, details);
    if (refusal) screen.refuse(refusal);
    return !refusal;
  }

  /** @param {Errand} what @param {Side | null} side @param {object} [details]
   * @returns {Promise<Cited | null>} */
  async #request(what, side, details) {
    const { session, playback, reviewing } = this.screen;
    if (!side || !session.holds(side)) return null;
    if (!this.running) playback.skipping = false; // Skip lasts to the end of a run.
    if (!reviewing) document.body.dataset.state = "sending";
    try {
      await session.send(what, side, details);
      return null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { text: error.message, rule: error.rule };
    }
  }
}
