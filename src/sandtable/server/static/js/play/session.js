/** One game on the server: sending this browser's requests, and hearing of every other change. */

import { Refusal, forget, request } from "../api.js";
import { Line } from "../line.js";

/** @import { Tokens } from "../api.js" */
/** @import { Seating, Side, View } from "../types" */

const LOST_ORDER = "The line dropped. If your order does not appear, give it again.";

export class Session {
  /** @type {Promise<void>} Views are shown one after another. */
  #showing = Promise.resolve();
  #lost = false;
  /** True from a request until its answer is on the screen, so that nothing is sent twice. */
  busy = false;

  /** @type {(view: View) => Promise<void>} */
  onView = async () => {};
  /** @type {(refusal: Refusal | null) => void} Told when the server is lost, and when it is back. */
  onLine = () => {};
  /** @type {(() => void)[]} Told at once of each change, with or without a step. */
  listeners = [];

  /** @param {Tokens} tokens @param {View} view The newest view that has arrived. */
  constructor(tokens, view) {
    this.tokens = tokens;
    this.view = view;
    this.line = new Line(view.id);
  }

  /** @param {string} id @param {Tokens} tokens @returns {Promise<Session>} */
  static async open(id, tokens) {
    let first;
    try {
      first = await request("GET", `/games/${id}?since=0`, { token: Object.values(tokens)[0] });
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 401) throw error;
      forget(id); // The seat has moved to another device.
      return Session.open(id, {});
    }
    const session = new Session(tokens, first);
    session.view = {
      ...(await session.#fitToShow(first, 0)),
      scenery: first.scenery,
      options: first.options,
    };
    return session;
  }

  /** @param {Side | null} side */
  holds(side) {
    return side !== null && side in this.tokens;
  }

  get #token() {
    return this.view.side ? this.tokens[this.view.side] : undefined;
  }

  /** Send an order for a seat, and wait until its answer has been shown.
   * @param {string} what @param {Side} side @param {object} details */
  async send(what, side, details = {}) {
    const { id, step, settled } = this.view;
    const path = `/games/${id}/${what}?since=${settled}&line=${this.line.name}`;
    this.busy = true;
    try {
      const body = what === "resign" ? undefined : { step, ...details };
      await this.#receive(await request("POST", path, { body, token: this.tokens[side] }));
    } catch (error) {
      if (!(error instanceof Refusal) || ![0, 409, 502, 503, 504].includes(error.status))
        throw error;
      // The order may have been played all the same, and only the server can say.
      this.line.reopen();
      throw error.status ? error : new Refusal(0, LOST_ORDER);
    } finally {
      this.busy = false;
    }
  }

  /** Make a request that is not a step of the game, for the seat in view.
   * @param {string} method @param {string} what @param {object} [body] */
  async ask(method, what, body) {
    const path = `/games/${this.view.id}/${what}`;
    const answer = await request(method, path, { body, token: this.#token });
    if ("edition" in answer) this.#receive(answer);
    return answer;
  }

  /** Have the present view played from wherever the screen has got to. */
  showAgain() {
    const { view } = this;
    this.#showing = this.#showing.then(() => this.onView(view));
  }

  /** Follow the game for as long as the page is open and the game is there. */
  watch() {
    return this.line.follow(
      () => ({ token: this.#token, since: this.view.settled, edition: this.view.edition }),
      (message) => this.#hear(message),
      () => this.#catchUp(),
    );
  }

  /** @param {View | Seating} message */
  #hear(message) {
    if (this.#lost) this.onLine(null);
    this.#lost = false;
    if (!("edition" in message)) return;
    this.#receive(message).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      this.line.reopen();
    });
  }

  async #catchUp() {
    const { id, settled, edition } = this.view;
    try {
      const view = await request("GET", `/games/${id}?since=${settled}`, { token: this.#token });
      if (view.edition < edition) return reloadFor("restored");
      this.#hear(view);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === 401) return reloadFor("moved");
      this.#lost = true;
      this.onLine(error);
      return error.status !== 404;
    }
  }

  /** @param {View | Seating} arrived */
  async #receive(arrived) {
    if ("board" in arrived && arrived.step > this.view.step) {
      const view = await this.#fitToShow(arrived, this.view.settled);
      if (view.step > this.view.step) {
        this.view = view;
        this.showAgain();
      }
    } else if (arrived.step === this.view.step && arrived.edition > this.view.edition) {
      const { edition, vacant, handed_over, automatic, rematch, messages, dice } = arrived;
      const news = { edition, vacant, handed_over, automatic, rematch, messages, dice };
      Object.assign(this.view, news);
    } else if (arrived.step > this.view.step) {
      this.line.reopen(); // News of a step whose view has not come.
    }
    for (const listener of this.listeners) listener();
    await this.#showing;
  }

  /** Fetch a view again if it is not for the side to act, who has a screen that two people share,
   * or if its log follows on from a view that is still being fetched.
   * @param {View} view @param {number} since @returns {Promise<View>} */
  async #fitToShow(view, since) {
    const side = this.holds(view.to_act) ? view.to_act : view.side;
    if (side === view.side && (view.log[0]?.n ?? view.played) <= since) return view;
    const token = side ? this.tokens[side] : undefined;
    const other = await request("GET", `/games/${view.id}?since=${since}`, { token });
    return this.#fitToShow(other, since);
  }
}

/** Start afresh, and have the new page say why. @param {"moved" | "restored"} reason */
function reloadFor(reason) {
  location.hash = `because=${reason}`;
  return false;
}
