/** The game in words: the whole board on request, and each new event for a screen reader. */

import { byId, html, show } from "../dom.js";
import { NAMES, SIDES, ruleLink, sideMark } from "../words.js";
import { markTerms } from "./glossary.js";
import { dice, sentence } from "./log.js";

/** @import { Board, GameEvent, Report } from "../types" */
/** @import { Screen } from "./screen.js" */

const MOST_SPOKEN = 10; // Events in one announcement.
const MOST_KEPT = 5; // Announcements.

/** @param {GameEvent} event @param {Board} board */
function spoken(event, board) {
  const words = html("p", {}, sentence(event, board)).textContent ?? "";
  if (event.kind === "heading") return `${words}.`;
  // Both sides may have a piece of the same name.
  const side = event.side && event.text.startsWith("{") ? `${NAMES[event.side]}: ` : "";
  return side + words;
}

export class Narrator {
  #dialog = /** @type {HTMLDialogElement} */ (byId("report"));

  /** @param {Screen<any, any>} screen */
  constructor(screen) {
    this.screen = screen;
    this.steps = screen.playback.timeline.steps;
    /** How many steps have been announced. */
    this.told = this.steps.length;
    screen.listeners.push(() => this.#keepUp());
    for (const button of document.querySelectorAll("[data-opens=report]"))
      button.addEventListener("click", () => {
        byId("menu").hidePopover();
        this.#draw();
        this.#dialog.showModal();
      });
  }

  #keepUp() {
    const { screen, steps, told } = this;
    if (screen.playing || screen.reviewing || steps.length === told) return;
    this.told = steps.length;
    const events = steps.slice(told).flatMap((step) => step.events);
    const outcomes = events.filter(({ text }) => text.includes("*"));
    const picked = new Set([...outcomes, ...events.toReversed()].slice(0, MOST_SPOKEN));
    const lines = events.filter((each) => picked.has(each));
    const words = [
      steps.length < told && "Undone.",
      ...lines.map((event) => spoken(event, screen.view.board)),
      events.length > lines.length && `The log has ${events.length - lines.length} more.`,
    ].filter(Boolean);
    const holder = byId("announcer");
    if (words.length) holder.append(html("p", {}, words.join(" ")));
    if (holder.children.length > MOST_KEPT) holder.firstElementChild?.remove();
    if (this.#dialog.open) this.#draw();
  }

  #draw() {
    const { screen, steps } = this;
    const { view } = screen;
    const { standing, objectives, pieces } = screen.report();
    const from = steps.findLastIndex(({ side, events }) => side === view.side && events.length);
    const latest = screen.reviewing ? [] : steps.slice(from).flatMap(({ events }) => events);
    const sides = SIDES.toSorted((a, b) => Number(b === view.side) - Number(a === view.side));
    /** @param {string} title @param {HTMLElement[]} items */
    const list = (title, items) =>
      items.length ? [html("h3", {}, title), markTerms(html("ul", {}, items), false)] : [];
    show(
      byId("report-body"),
      html("p", {}, standing),
      screen.mine && html("p", {}, html("b", {}, "Your move: "), byId("say").textContent),
      list(
        "Objectives",
        objectives.map(({ text, rule }) => html("li", {}, `${text} `, ruleLink(rule))),
      ),
      sides.flatMap((side) => {
        const own = pieces.filter((piece) => piece.side === side);
        const title = html(
          "h3",
          {},
          sideMark(side),
          ` ${NAMES[side]}${side === view.side ? " (you)" : ""}`,
        );
        return own.length ? [title, markTerms(this.#table(own), false)] : [];
      }),
      list(
        "What just happened",
        latest.map((event) =>
          html("li", {}, spoken(event, view.board), event.rolls && dice(event.rolls)),
        ),
      ),
    );
  }

  /** @param {Report["pieces"]} pieces */
  #table(pieces) {
    const heads = ["Piece", "Place", "Terrain", "State"];
    const rows = pieces.map(({ id, title, place, terrain, state }) => {
      const onclick = () => {
        this.#dialog.close();
        this.screen.choose(id);
        byId("map").focus({ preventScroll: true });
      };
      return html(
        "tr",
        {},
        html("th", { scope: "row" }, html("button", { type: "button", onclick }, title)),
        [place, terrain, state].map((text) => html("td", {}, text)),
      );
    });
    const head = heads.map((text) => html("th", { scope: "col" }, text));
    return html("table", {}, html("thead", {}, html("tr", {}, head)), html("tbody", {}, rows));
  }
}
