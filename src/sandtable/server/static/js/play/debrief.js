/** The coach's part of a finished game's review: the graph, a verdict on each step, and the turning points. */

import { Refusal, request } from "../api.js";
import { byId, html, keepDrags, renew, show } from "../dom.js";
import { NAMES, SIDES, sideMark } from "../words.js";
import { badge, chanceOf, drawGraph, points } from "./chances.js";
import { drawFindings } from "./findings.js";
import { closeRail, openRail } from "./rail.js";

/** @import { Analysis } from "../types" */
/** @import { Review } from "./review.js" */

const WHEN_BUSY = 2000; // Milliseconds before asking again.
const SLIGHT = 0.005;

export class Debrief {
  /** @type {Analysis | null} */
  #analysis = null;
  #asking = false;
  #open = false;
  #graph = byId("graph");

  /** @param {Review} review */
  constructor(review) {
    this.review = review;
    byId("point-back").onclick = () => this.byPoint(-1);
    byId("point-on").onclick = () => this.byPoint(1);
    byId("open-findings").onclick = () => openRail("findings");
    /** @param {PointerEvent} event */
    const scrub = ({ buttons, target, clientX }) => {
      if (buttons !== 1 || /** @type {Element} */ (target).closest(".point")) return;
      const { x, width } = this.#graph.getBoundingClientRect();
      review.go(Math.round(((clientX - x) / width) * review.timeline.last));
    };
    this.#graph.onpointerdown = this.#graph.onpointermove = scrub;
    keepDrags(this.#graph);
  }

  /** Show the step that the review has reached. */
  follow() {
    if (!this.review.screen.session.view.over) return;
    if (!this.#open) {
      this.#setOpen(true);
      this.#fetch();
    }
    this.#drawStep();
  }

  close() {
    this.#setOpen(false);
  }

  /** @param {1 | -1} way */
  byPoint(way) {
    const { review } = this;
    const steps = this.#analysis?.turning_points.map(({ step }) => step) ?? [];
    const next = way > 0 ? steps.find((n) => n > review.at) : steps.findLast((n) => n < review.at);
    if (next !== undefined) review.go(next);
  }

  /** @param {boolean} open */
  #setOpen(open) {
    this.#open = open;
    byId("debrief").hidden = !open;
    byId("findings").hidden = !open || !this.#analysis;
  }

  /** The server works only while it is asked, so leaving the review pauses it. */
  async #fetch() {
    if (this.#asking) return;
    this.#asking = true;
    const path = `/games/${this.review.screen.session.view.id}/review`;
    if (!this.#analysis) this.#tell("The coach is going over the game.", "thinking");
    while (this.#open && !this.#analysis?.done) {
      try {
        this.#take(await request("POST", path));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.status !== 429) {
          this.#analysis = null;
          this.#setOpen(this.#open);
          this.#tell(error.message, "declined");
          break;
        }
        if (!this.#analysis) this.#tell("The coach is busy, and will come to you.", "thinking");
        await new Promise((resolve) => setTimeout(resolve, WHEN_BUSY));
      }
    }
    this.#asking = false;
  }

  /** @param {string} text @param {"thinking" | "declined"} state */
  #tell(text, state) {
    byId("debrief").dataset.state = state;
    show(byId("verdict"), html("span", { class: state }, text));
  }

  /** @param {Analysis} analysis */
  #take(analysis) {
    const { review } = this;
    this.#analysis = analysis;
    this.#setOpen(this.#open);
    byId("debrief").dataset.state = analysis.done ? "done" : "working";
    /** @param {number} n */
    const go = (n) => (closeRail(), review.go(n));
    renew(this.#graph, drawGraph(analysis, review.timeline.turnStarts, go));
    drawFindings(analysis, review.timeline, go);
    this.#drawStep();
  }

  #drawStep() {
    if (!this.#analysis) return;
    const { chances, steps, turning_points: all } = this.#analysis;
    const { at } = this.review;
    this.#graph.style.setProperty("--at", String(at / Math.max(steps - 1, 1)));
    renew(
      byId("standing"),
      SIDES.toReversed().map((side) =>
        html(
          "span",
          {},
          sideMark(side),
          ` ${NAMES[side]} `,
          html("b", {}, at < chances.length ? chanceOf(chances[at], side) : "…"),
        ),
      ),
    );
    renew(byId("verdict"), this.#verdict(this.#analysis, at));
    byId("point-back").ariaDisabled = String(!all.some(({ step }) => step < at));
    byId("point-on").ariaDisabled = String(!all.some(({ step }) => step > at));
    for (const each of byId("findings").querySelectorAll("[data-step]")) {
      const current = each.getAttribute("data-step") === String(at);
      if (current && !each.ariaCurrent) each.scrollIntoView({ block: "nearest" });
      each.ariaCurrent = current ? "step" : null;
    }
  }

  /** @param {Analysis} analysis @param {number} at */
  #verdict({ turning_points, mistakes, luck, examined, done, summary }, at) {
    const told = [
      ...mistakes.filter(({ step }) => step === at),
      ...turning_points.filter(({ step, kind }) => step === at && kind !== "mistake"),
    ];
    if (told.length)
      return told.map(({ kind, title, text }) =>
        html("span", { class: "told" }, badge(kind), html("b", {}, ` ${title}. `), `${text} `),
      );
    if (!at) return [done ? summary : "The coach is weighing each roll and each choice."];
    const swing = luck[at];
    const dice =
      Math.abs(swing) < SLIGHT
        ? "The dice changed little."
        : `The dice gave the ${NAMES[swing > 0 ? "axis" : "allies"]} ${points(swing)} of winning chance.`;
    const choice = examined.includes(at)
      ? "The coach marks no mistake here."
      : done && "The coach did not examine this choice.";
    return [[choice, swing !== undefined && dice].filter(Boolean).join(" ")];
  }
}
