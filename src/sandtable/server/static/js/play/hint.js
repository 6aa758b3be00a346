/** The coach's hint: its button, its card, and its marks on the map. */

import { byId, html, show, svg } from "../dom.js";
import { NAMES, opponent, percent, sideMark } from "../words.js";
import { points } from "./chances.js";
import { marksOf } from "./hint-marks.js";

/** @import { Advice, Hint, Side } from "../types" */
/** @import { Screen } from "./screen.js" */

const FEW = 16; // Playouts, below which a chance may be out by several points.
const MARGIN = 100; // Map units kept around the order, which clears a phone's map buttons.

export class Hints {
  /** @type {number | null} The step that the card is open for. */
  #step = null;
  /** @type {Hint | null} */
  #hint = null;
  #card = byId("advice");
  #layer = svg("g", { class: "marks advised" });

  /** @param {Screen<any, any>} screen */
  constructor(screen) {
    this.screen = screen;
    screen.table.effects.after(this.#layer);
    screen.listeners.push(() => this.#follow());
    byId("ask-hint").hidden = false;
    byId("ask-hint").onclick = () => (this.#step === null ? this.#ask() : this.#close());
    byId("advice-close").onclick = () => this.#close();
    this.#card.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.#close();
    };
    this.#follow();
  }

  /** A hint holds for one decision only. */
  #follow() {
    const { mine, playing, session } = this.screen;
    byId("ask-hint").toggleAttribute("disabled", !mine || playing);
    byId("ask-hint").hidden = session.view.over;
    if (this.#step !== null && (!mine || this.#step !== session.view.step)) this.#close();
  }

  #close() {
    if (this.#card.contains(document.activeElement)) byId("map").focus({ preventScroll: true });
    this.#step = this.#hint = null;
    this.#card.hidden = true;
    byId("ask-hint").ariaExpanded = "false";
    show(this.#layer);
  }

  async #ask() {
    const { session, locked } = this.screen;
    if (locked) return;
    const step = (this.#step = session.view.step);
    this.#card.hidden = false;
    byId("ask-hint").ariaExpanded = "true";
    show(byId("advice-body"), html("p", { class: "thinking" }, "The coach is thinking."));
    show(byId("advice-buttons"));
    // Someone who plays on meanwhile must not find that Enter now plays the hint.
    const idle = new AbortController();
    for (const input of ["keydown", "pointerdown"])
      addEventListener(input, () => idle.abort(), { capture: true, signal: idle.signal });
    try {
      const hint = await session.ask("POST", "hint", { step });
      if (this.#step !== step || this.#hint) return;
      this.#hint = hint;
      this.#draw(hint, hint.best, !idle.signal.aborted);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (this.#step === step) show(byId("advice-body"), html("p", { class: "refusal" }, message));
    } finally {
      idle.abort();
    }
  }

  /** @param {Hint} hint @param {Advice} shown The best order or the runner-up. */
  #draw(hint, shown, focus = true) {
    const { best, runner_up: rival } = hint;
    const side = /** @type {Side} */ (this.screen.view.to_act);
    const gap = rival ? best.chance - rival.chance : 0;
    const worse = gap < 0.01 ? "about as good" : `${points(gap)} worse`;
    show(
      byId("advice-body"),
      html(
        "ol",
        { class: "order" },
        shown.steps.map(({ text }) => html("li", {}, text)),
      ),
      shown.then && html("p", {}, `Then, if the dice allow, ${shown.then.text}.`),
      html("p", {}, shown.reason),
      balance(side, shown.chance, hint.playouts < FEW),
      rival &&
        html(
          "p",
          { class: "soft" },
          shown === best
            ? `Runner-up, ${worse}: ${brief(rival)}.`
            : `This is the runner-up, and ${worse}.`,
        ),
    );
    const onclick = () => this.#play(shown);
    const play = html("button", { type: "button", class: "brass", onclick }, "Play it");
    const other = shown === best ? rival : best;
    show(
      byId("advice-buttons"),
      play,
      other &&
        html(
          "button",
          { type: "button", onclick: () => this.#draw(hint, other) },
          other === best ? "Show the best" : "Show the runner-up",
        ),
    );
    if (focus) play.focus({ preventScroll: true });
    // On a phone the card takes room from the map, whose camera must hear of that first.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => this.#hint === hint && this.#mark(shown)),
    );
  }

  /** @param {Advice} advice */
  async #play({ steps, then }) {
    const { screen } = this;
    if (screen.locked) return;
    this.#close();
    await screen.run(steps.map(({ action }) => action));
    if (then && screen.mine && this.#step === null) this.#ask();
  }

  /** @param {Advice} advice */
  #mark({ steps, then }) {
    const { table } = this.screen;
    const { marks, spots } = marksOf(table, steps, then);
    show(this.#layer, marks);
    // If the whole order will not fit, its first step matters most.
    for (const some of [spots.flat(), spots[0]]) table.camera.reveal(some, MARGIN);
  }
}

/** @param {Advice} advice */
function brief({ steps }) {
  const texts = steps.map(({ text }) => text);
  return texts.length > 2 ? `${texts[0]}, and ${texts.length - 1} more picks` : texts.join("; ");
}

/** @param {Side} side @param {number} chance @param {boolean} rough */
function balance(side, chance, rough) {
  const bar = html("span", { class: `balance ${side}`, "aria-hidden": "true" });
  bar.style.setProperty("--share", String(chance));
  const other = opponent(side);
  const likely = Math.min(Math.max(chance, 0.001), 0.999); // An estimate is never a certainty.
  return html(
    "p",
    { class: "chances" },
    html("b", {}, sideMark(side), ` You win ${rough ? "roughly " : ""}${percent(likely)}`),
    bar,
    html("span", {}, sideMark(other), ` ${NAMES[other]} ${percent(1 - likely)}`),
  );
}
