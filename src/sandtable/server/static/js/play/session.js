/** The line to the server: sending this browser's requests, and hearing of every other change. */

import { Refusal, request } from "../api.js";

/** @import { Tokens } from "../api.js" */
/** @import { Side, View } from "../types" */

const RETRY = 1500;

export class Session {
  /** @type {Promise<void>} Views are shown one after another. */
  #showing = Promise.resolve();
  #poll = new AbortController();
  /** True from a request until its answer is on the screen, so that nothing is sent twice. */
  busy = false;

  /** @type {(view: View) => Promise<void>} */
  onView = async () => {};
  /** @type {(refusal: Refusal | null) => void} Told when the server is lost, and when it is back. */
  onLine = () => {};

  /** @param {Tokens} tokens @param {View} view The newest view that has arrived. */
  constructor(tokens, view) {
    this.tokens = tokens;
    this.view = view;
    // A browser allows few connections to one server, so a hidden tab gives its own up.
    document.addEventListener("visibilitychange", () => this.#poll.abort());
  }

  /** @param {string} id @param {Tokens} tokens */
  static async open(id, tokens) {
    const first = await request("GET", `/games/${id}?since=0`, { token: Object.values(tokens)[0] });
    const session = new Session(tokens, first);
    session.view = {
      ...(await session.#asSideToAct(first, 0)),
      scenery: first.scenery,
      options: first.options,
    };
    return session;
  }

  /** @param {Side | null} side */
  holds(side) {
    return side !== null && side in this.tokens;
  }

  /** Send a request for a seat, and wait until its answer has been shown.
   * @param {"actions" | "undo" | "auto-setup"} what @param {Side} side @param {object} details */
  async send(what, side, details = {}) {
    const { id, step, settled } = this.view;
    this.busy = true;
    try {
      const body = { step, ...details };
      await this.#receive(
        await request("POST", `/games/${id}/${what}?since=${settled}`, {
          body,
          token: this.tokens[side],
        }),
      );
    } finally {
      this.busy = false;
    }
  }

  /** Follow the game until it is over or gone. */
  async watch() {
    let lost = false;
    while (!this.view.over) {
      this.#poll = new AbortController();
      const { signal } = this.#poll;
      const { id, step, settled, side } = this.view;
      try {
        if (document.hidden)
          await new Promise((resolve) => signal.addEventListener("abort", resolve));
        const path = `/games/${id}?since=${settled}${lost ? "" : `&after=${step}`}`;
        const view = await request("GET", path, {
          token: side ? this.tokens[side] : undefined,
          signal,
        });
        if (lost) this.onLine(null);
        lost = false;
        await this.#receive(view);
      } catch (error) {
        if (signal.aborted) continue;
        if (!(error instanceof Refusal)) throw error;
        lost = true;
        this.onLine(error);
        if (error.status === 404 || error.status === 401) return;
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      }
    }
  }

  /** @param {View} arrived */
  async #receive(arrived) {
    const view =
      arrived.step > this.view.step ? await this.#asSideToAct(arrived, this.view.settled) : arrived;
    if (view.step > this.view.step) {
      this.view = view;
      this.#showing = this.#showing.then(() => this.onView(view));
    }
    await this.#showing;
  }

  /** With two people at one screen, the screen belongs to whoever is to act.
   * @param {View} view @param {number} since @returns {Promise<View>} */
  async #asSideToAct(view, since) {
    if (!view.to_act || view.to_act === view.side || !this.holds(view.to_act)) return view;
    const other = await request("GET", `/games/${view.id}?since=${since}`, {
      token: this.tokens[view.to_act],
    });
    return this.#asSideToAct(other, since);
  }
}
