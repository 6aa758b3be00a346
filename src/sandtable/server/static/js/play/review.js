/** Looking back through a game, by step and by turn, while it goes on or after it. */

import { byId, html, renew, show } from "../dom.js";
import { sideMark } from "../words.js";
import { Debrief } from "./debrief.js";
import { pointsOf, slide, strike, trail } from "./effects.js";
import { dice, sentence } from "./log.js";
import { offerBranch } from "./play-on.js";

/** @import { Board, Step } from "../types" */
/** @import { Screen } from "./screen.js" */

const MARGIN = 110; // Pixels of map kept around the action.
const SHORTEST_DWELL = 250;
const LONGEST_DWELL = 2500;
const AFTER_LEAVING = 400; // Milliseconds in which a second click is not meant for the prompt.

export class Review {
  /** The step whose board is shown. */
  at = 0;
  /** The last step when the review began. */
  #begunAt = 0;
  #timer = 0;
  #frame = 0;
  /** @type {{duration: number, cancel: () => void}[]} */
  #slides = [];
  #slider = /** @type {HTMLInputElement} */ (byId("review-slider"));
  /** Says how many events the step has, and opens the room to read them all. */
  #opener = html("button", { type: "button", id: "review-open", "aria-expanded": "false" });

  /** @param {Screen<any, any>} screen */
  constructor(screen) {
    this.screen = screen;
    this.timeline = screen.playback.timeline;
    this.debrief = new Debrief(this);
    screen.onNews = () => this.#draw();
    this.#slider.oninput = () => this.go(this.#slider.valueAsNumber);
    this.#opener.onclick = () => {
      this.#opener.ariaExpanded = String(byId("review").classList.toggle("open"));
    };
    byId("review-turn-back").onclick = () => this.byTurn(-1);
    byId("review-back").onclick = () => this.byStep(-1);
    byId("review-play").onclick = () => this.playOrPause();
    byId("review-on").onclick = () => this.byStep(1);
    byId("review-turn-on").onclick = () => this.byTurn(1);
    byId("review-leave").onclick = () => this.leave();
    byId("review-branch").onclick = () => {
      this.#pause();
      offerBranch(screen.session.view, this.timeline.steps[this.at + 1], this.#where());
    };
  }

  /** Show the board after a step. @param {number} n */
  go(n) {
    this.#pause();
    this.#seek(n);
  }

  /** @param {1 | -1} way */
  byStep(way) {
    this.go((this.screen.reviewing ? this.at : this.timeline.last) + way);
  }

  /** @param {1 | -1} way */
  byTurn(way) {
    const { turnStarts: starts, last } = this.timeline;
    const next = way > 0 ? starts.find((n) => n > this.at) : starts.findLast((n) => n < this.at);
    this.go(next ?? (way > 0 ? last : 0));
  }

  playOrPause() {
    if (this.#timer) return this.#pause();
    byId("review").classList.add("running");
    byId("review-play").ariaLabel = "Pause";
    return this.#advance(this.at < this.timeline.last ? this.at + 1 : 0);
  }

  leave() {
    this.#pause();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#clear();
    this.screen.playback.log.mark(null);
    byId("review").hidden = true;
    this.debrief.close();
    Object.assign(byId("prompt"), { hidden: false, inert: true });
    setTimeout(() => (byId("prompt").inert = false), AFTER_LEAVING);
    this.screen.returnToGame();
    byId("map").focus({ preventScroll: true });
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    byId("review").classList.remove("running");
    byId("review-play").ariaLabel = "Play";
  }

  /** @param {number} n */
  #advance(n) {
    const { playback, dwell } = this.screen;
    this.at = Math.min(n, this.timeline.last);
    this.#draw();
    if (this.at === this.timeline.last) return this.#pause();
    const { events } = this.timeline.steps[this.at];
    const reading = events.reduce((sum, { kind }) => sum + (dwell[kind]?.[1] ?? 700), 0);
    const pace = playback.speed === Infinity ? 4 : playback.speed;
    this.#slides = playback.still ? [] : events.map((each) => slide(this.screen.table, each, pace));
    const sliding = Math.max(0, ...this.#slides.map(({ duration }) => duration));
    const wait = sliding + Math.min(Math.max(reading, SHORTEST_DWELL), LONGEST_DWELL) / pace;
    this.#timer = setTimeout(() => this.#advance(this.at + 1), wait);
    return undefined;
  }

  /** @param {number} n */
  #seek(n) {
    // The timeline may yet have to catch up with steps that are being animated.
    this.at = Math.max(0, Math.min(n, this.screen.session.view.played - 1));
    if (this.screen.reviewing) {
      // A drag or a held key may ask for more boards than there are frames.
      this.#frame ||= requestAnimationFrame(() => ((this.#frame = 0), this.#draw()));
      return;
    }
    this.#begunAt = this.screen.session.view.played - 1;
    byId("prompt").hidden = true;
    byId("review").hidden = false;
    this.#draw();
    this.#slider.focus({ preventScroll: true });
  }

  #clear() {
    const { table } = this.screen;
    for (const each of this.#slides.splice(0)) each.cancel();
    show(table.trails);
    show(table.effects);
  }

  #draw() {
    const { screen, timeline } = this;
    const { table } = screen;
    if (this.at > timeline.last && screen.session.view.played - 1 > timeline.last) {
      screen.lookBack(screen.playback.board); // That skips the rest, and then brings news.
      return;
    }
    this.at = Math.min(this.at, timeline.last); // Steps may have been undone.
    const [step, board] = [timeline.steps[this.at], timeline.boardAfter(this.at)];
    this.#clear();
    this.#drawControls();
    this.debrief.follow();
    screen.playback.log.mark(this.at);
    try {
      screen.lookBack(board);
      show(table.trails, ...step.events.map((event) => trail(table, event)));
      show(table.effects, ...step.events.map((event) => strike(table, event)));
      table.camera.reveal(
        step.events.flatMap((event) => pointsOf(table, event)),
        MARGIN,
      );
      this.#say(step, board);
    } catch (error) {
      // Only an uploaded record's last board is checked, and any other may be nonsense.
      console.warn(error);
      const text = "The record is damaged at this step, so its board cannot be drawn.";
      show(byId("review-say"), html("p", { class: "refusal" }, text));
    }
    byId("review").dataset.at = String(this.at);
  }

  /** @param {Step} step @param {Board} board */
  #say(step, board) {
    const count = step.events.filter(({ kind }) => kind !== "heading").length;
    show(this.#opener, `${count} event${count === 1 ? "" : "s"}`);
    const offered = count > 1 || byId("review").classList.contains("open");
    show(byId("review-say"), offered && this.#opener, caption(this.screen, step, board));
    byId("review-say").scrollTop = 0;
  }

  #where() {
    const { turn } = this.timeline.boardAfter(this.at);
    return `${turn ? `Turn ${turn}` : "Set-up"}, step ${this.at} of ${this.timeline.last}`;
  }

  #drawControls() {
    const { at, screen } = this;
    const { last, turnStarts } = this.timeline;
    const { over } = screen.session.view;
    Object.assign(this.#slider, { max: last, value: at, ariaValueText: this.#where() });
    renew(
      byId("review-turns"),
      turnStarts.map((value) => html("option", { value })),
    );
    renew(byId("review-where"), this.#where());
    // A button that is disabled outright would drop the focus.
    for (const name of ["turn-back", "back"]) byId(`review-${name}`).ariaDisabled = String(!at);
    for (const name of ["turn-on", "on"]) byId(`review-${name}`).ariaDisabled = String(at === last);
    byId("review-branch").hidden = !over;
    byId("review-branch").toggleAttribute("disabled", at === last);
    const fresh = last - this.#begunAt;
    const news = fresh > 0 ? `${fresh} new step${fresh > 1 ? "s" : ""}` : "";
    renew(byId("review-news"), screen.due ? "Your move" : over && news ? "Game over" : news);
    byId("review-leave").classList.toggle("brass", screen.due);
  }
}

/** @param {Screen<any, any>} screen @param {Step} step @param {Board} board */
function caption(screen, { events, side, action = "" }, board) {
  if (!events.length)
    return [
      html("p", {}, side ? [sideMark(side), " ", screen.silentStep(side, action)] : "The opening."),
    ];
  return events.map((event) =>
    html(
      "p",
      {},
      event.side && [sideMark(event.side), " "],
      event.kind === "heading" ? html("b", {}, `${event.text}.`) : sentence(event, board),
      event.rolls && dice(event.rolls),
    ),
  );
}
