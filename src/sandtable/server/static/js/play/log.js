/** The log, newest first, with dice faces and links into the rulebook. */

import { byId, html, icon } from "../dom.js";
import { ruleLink, sideMark } from "../words.js";
import { markTerms } from "./glossary.js";

/** @import { Board, GameEvent, Roll, Step } from "../types" */

const DRAWN_AT_ONCE = 300; // Events. A long battle has tens of thousands.

/** An event's text, with its pieces named and its outcome in bold. @param {GameEvent} event @param {Board} board */
export function sentence(event, board) {
  return event.text.split(/(\{[^}]+\}|\*[^*]+\*)/).map((part) => {
    if (part.startsWith("*")) return html("b", {}, part.slice(1, -1));
    const piece = part.startsWith("{") && board.pieces[part.slice(1, -1)];
    return piece
      ? html(
          "span",
          { class: `who ${piece.side ?? ""}`, "data-names": part.slice(1, -1) },
          piece.title,
        )
      : part;
  });
}

/** Throw together the dice that needed the same. @param {Roll[]} rolls */
export function pooled(rolls) {
  /** @type {Map<string, Roll>} */
  const alike = new Map();
  for (const { label, faces, successes } of rolls) {
    const roll = alike.get(label) ?? { label, faces: [], successes: [] };
    roll.faces.push(...faces);
    roll.successes.push(...successes);
    alike.set(label, roll);
  }
  return [...alike.values()];
}

/** Dice faces, filled where they succeeded. @param {Roll[]} rolls */
export function dice(rolls) {
  return html(
    "span",
    { class: "rolls" },
    pooled(rolls).map(({ label, faces, successes }) =>
      html(
        "span",
        { class: "roll", role: "img", "aria-label": `${label}: rolled ${faces.join(", ")}` },
        html("span", {}, label),
        faces.map((face, i) => icon(`die-${face}`, successes[i] ? "die success" : "die")),
      ),
    ),
  );
}

/** An event as the log tells it. One that `folds` has taken in the entry before it, and hides that.
 * @typedef {GameEvent & {folds?: boolean}} Told */

/** @param {number} n The event's step. @param {Told} event @param {Board} board */
function entry(n, event, board) {
  const element = html(
    "p",
    { class: event.folds ? "entry folds" : "entry", "data-kind": event.kind, "data-n": n },
    event.side && sideMark(event.side),
    sentence(event, board),
    " ",
    ruleLink(event.rule),
    event.rolls && dice(event.rolls),
  );
  return markTerms(element, false);
}

export class Log {
  element = byId("log");
  /** @type {Element[]} */
  #marked = [];
  /** @type {Map<Element, Parameters<typeof entry>[]>} Each section's entries that are yet to be drawn. */
  #undrawn = new Map();
  #watcher = new IntersectionObserver(
    (sights) =>
      sights.forEach(({ target, isIntersecting }) => isIntersecting && this.#fill(target)),
    { root: this.element, rootMargin: "100%" },
  );

  /** @type {{n: number, event: Told}[]} */
  #told = [];

  /** @param {(earlier: GameEvent, later: GameEvent) => GameEvent | null} fold */
  constructor(fold) {
    this.fold = fold;
  }

  /** @param {number} n The event's step. @param {GameEvent} event */
  #tell(n, event) {
    const earlier = this.#told.at(-1)?.event;
    const both = earlier && this.fold(earlier, event);
    const told = { n, event: both ? { ...both, folds: true } : event };
    this.#told.push(told);
    return told;
  }

  /** @param {number} n The event's step. @param {GameEvent} event @param {Board} board */
  add(n, event, board) {
    this.#draw(n, this.#tell(n, event).event, board);
  }

  /** @param {number} n @param {Told} event @param {Board} board */
  #draw(n, event, board) {
    const heading = event.kind === "heading";
    if (heading || !this.element.firstChild)
      this.element.prepend(
        html("section", {}, html("h3", { "data-n": n }, heading ? event.text : "Play")),
      );
    if (!heading) this.element.querySelector("h3")?.after(entry(n, event, board));
  }

  /** Add many steps, leaving the older to be drawn when they are looked at. @param {Step[]} steps @param {Board} board */
  addAll(steps, board) {
    const all = steps.flatMap(({ n, events }) => events.map((event) => this.#tell(n, event)));
    all.forEach(({ n, event }, index) => {
      const section = this.element.firstElementChild;
      if (!section || event.kind === "heading" || index >= all.length - DRAWN_AT_ONCE)
        return this.#draw(n, event, board);
      if (!this.#undrawn.has(section)) {
        this.#undrawn.set(section, []);
        section.classList.add("undrawn");
        this.#watcher.observe(section);
      }
      this.#undrawn.get(section)?.push([n, event, board]);
    });
  }

  /** @param {Element} section */
  #fill(section) {
    const entries = this.#undrawn.get(section) ?? [];
    section.append(...entries.reverse().map((each) => entry(...each)));
    section.classList.remove("undrawn");
    this.#undrawn.delete(section);
    this.#watcher.unobserve(section);
  }

  /** @param {(n: number) => boolean} wanted Which steps must be drawn. */
  #fillWhere(wanted) {
    for (const [section, entries] of this.#undrawn)
      if (entries.some(([n]) => wanted(n))) this.#fill(section);
  }

  /** Draw a line under what has happened since the player's last visit. */
  markNew() {
    const line = html("p", { class: "since" }, "Above: new since your last visit");
    this.element.querySelector("h3")?.after(line);
  }

  /** Pick out the entries of one step, or of none. @param {number | null} n */
  mark(n) {
    for (const line of this.#marked) line.ariaCurrent = null;
    this.#fillWhere((each) => each === n);
    this.#marked = [...this.element.querySelectorAll(`.entry[data-n="${n}"]`)];
    for (const line of this.#marked) line.ariaCurrent = "step";
    if (n === null) this.element.scrollTop = 0;
    else this.#marked[0]?.scrollIntoView({ block: "nearest" });
  }

  /** Forget the steps from this one on, which were undone. @param {number} n */
  truncate(n) {
    this.#fillWhere((each) => each >= n);
    this.#told = this.#told.filter((each) => each.n < n);
    for (const line of this.element.querySelectorAll("[data-n]")) {
      if (Number(line.getAttribute("data-n")) < n) continue;
      (line.matches("h3") ? line.parentElement : line)?.remove();
    }
  }
}
