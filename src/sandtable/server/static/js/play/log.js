/** The log, newest first, with dice faces and links into the rulebook. */

import { byId, html, icon } from "../dom.js";
import { ruleLink, sideMark } from "../words.js";
import { markTerms } from "./glossary.js";

/** @import { Board, GameEvent, Roll } from "../types" */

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

/** Dice faces, filled where they succeeded. @param {Roll[]} rolls */
export function dice(rolls) {
  return html(
    "span",
    { class: "rolls" },
    rolls.map(({ label, faces, successes }) =>
      html(
        "span",
        { class: "roll", role: "img", "aria-label": `${label}: rolled ${faces.join(", ")}` },
        html("span", {}, label),
        faces.map((face, i) => icon(`die-${face}`, successes[i] ? "die success" : "die")),
      ),
    ),
  );
}

export class Log {
  element = byId("log");
  /** @type {{n: number, element: HTMLElement}[]} */
  #entries = [];
  /** @type {Element[]} */
  #marked = [];

  /** @param {number} n The event's step. @param {GameEvent} event @param {Board} board */
  add(n, event, board) {
    if (event.kind === "heading") {
      const element = html("section", {}, html("h3", { "data-n": n }, event.text));
      this.element.prepend(element);
      this.#entries.push({ n, element });
      return;
    }
    const element = html(
      "p",
      { class: "entry", "data-kind": event.kind, "data-n": n },
      event.side && sideMark(event.side),
      sentence(event, board),
      " ",
      ruleLink(event.rule),
      event.rolls && dice(event.rolls),
    );
    this.element.querySelector("h3")?.after(markTerms(element, false));
    this.#entries.push({ n, element });
  }

  /** Draw a line under what has happened since the player's last visit. */
  markNew() {
    const line = html("p", { class: "since" }, "Above: new since your last visit");
    this.element.querySelector("h3")?.after(line);
  }

  /** Pick out the entries of one step, or of none. @param {number | null} n */
  mark(n) {
    for (const line of this.#marked) line.ariaCurrent = null;
    this.#marked = [...this.element.querySelectorAll(`.entry[data-n="${n}"]`)];
    for (const line of this.#marked) line.ariaCurrent = "step";
    if (n === null) this.element.scrollTop = 0;
    else this.#marked[0]?.scrollIntoView({ block: "nearest" });
  }

  /** Forget the steps from this one on, which were undone. @param {number} n */
  truncate(n) {
    while ((this.#entries.at(-1)?.n ?? -1) >= n) this.#entries.pop()?.element.remove();
  }
}
