/** The odds card: the whole distribution of an attack, and each modifier with its rule. */

import { byId, html, icon, show } from "../dom.js";
import { percent, ruleLink } from "../words.js";
import { explained } from "./glossary.js";

/** @import { Table } from "../board/table.js" */
/** @import { Odds, Offer, Point } from "../types" */
/** @import { Choice, Pick } from "./choice.js" */

const GAP = 44; // Pixels from the middle of a counter, at full scale.

export class OddsCard {
  element = byId("odds");
  /** @type {Offer | undefined} */
  #offer;
  /** @type {Odds | undefined} */
  #odds;

  /** @param {Table} table @param {(pick: Pick | null) => void} pin */
  constructor(table, pin) {
    this.table = table;
    this.pin = pin;
  }

  hide() {
    this.element.hidden = true;
    this.#offer = this.#odds = undefined;
  }

  /** @param {Choice} choice */
  draw(choice) {
    const offer = choice.shown?.offer;
    const odds = offer?.odds ?? choice.view.odds;
    if (!odds) return this.hide();
    if (odds !== this.#odds) {
      const ways = offer?.odds ? choice.waysAt(offer.target) : [];
      const named = ways.some((pick) => pick.offer.target !== offer?.target);
      show(
        this.element,
        offer?.odds &&
          html(
            "button",
            {
              class: "close",
              type: "button",
              "aria-label": "Close the odds",
              onclick: () => this.pin(null),
            },
            icon("icon-close"),
          ),
        html("h2", {}, odds.title),
        ways.length > 1 &&
          html(
            "div",
            { class: "ways" },
            ways.map((pick) => this.#way(pick, pick.offer === offer, named)),
          ),
        details(odds),
        offer?.note && html("p", { class: "warning" }, `${offer.note}.`),
      );
    }
    this.#offer = offer;
    this.#odds = odds;
    this.element.hidden = false;
    this.element.classList.toggle("pinned", Boolean(choice.pinned) || !offer?.odds);
    this.place(choice);
  }

  /** @param {Pick} pick @param {boolean} current @param {boolean} named Whether its target needs naming. */
  #way(pick, current, named) {
    const { label, mode, range, odds } = pick.offer;
    const text = `${named && range ? label : mode}: ${percent(odds?.headline.chance ?? 0)}`;
    return html(
      "button",
      {
        type: "button",
        "data-action": pick.offer.text,
        "aria-pressed": String(current),
        onclick: () => this.pin(pick),
      },
      text,
    );
  }

  /** Sit beside the attack without covering the firer, any target or the map's tools.
   * It takes the emptiest such place, and the rail is the last resort.
   * @param {Choice} choice */
  place(choice) {
    if (this.element.hidden) return;
    const { camera } = this.table;
    const gap = GAP * camera.scale;
    /** @param {(string | null | undefined)[]} ids */
    const spots = (ids) =>
      ids.flatMap((id) => this.table.counter(id) ?? []).map(({ at }) => camera.toScreen(at));
    const involved = spots([choice.piece, this.#offer?.target]);
    const others = choice.view.mover ? choice.actors : []; // They may fire instead.
    const kept = spots([choice.piece, ...choice.targets.keys(), ...others]);
    const all = spots(Object.keys(choice.view.board.pieces));
    const { width, height } = this.element.getBoundingClientRect();
    const map = camera.element.getBoundingClientRect();
    const middle = (involved.at(-1)?.[1] ?? map.y) - height / 2;
    const top = Math.max(map.y + 8, Math.min(middle, innerHeight - height - 8));
    /** @param {Point[]} points */
    const sidesOf = (points) => {
      const xs = points.map(([x]) => x);
      return [Math.max(...xs) + gap, Math.min(...xs) - gap - width];
    };
    const beside =
      this.#offer?.hex || !this.#offer?.odds ? [] : [involved, kept, all].flatMap(sidesOf);
    const tools = byId("zoom-fit").parentElement?.getBoundingClientRect() ?? new DOMRect();
    const levelWithTools = top < tools.bottom && tools.top < top + height;
    const right = levelWithTools ? tools.left : innerWidth;
    /** @param {Point[]} points @param {number} left */
    const covered = (points, left) =>
      points.filter(
        ([x, y]) =>
          x > left - gap / 2 &&
          x < left + width + gap / 2 &&
          y > top - gap &&
          y < top + height + gap,
      ).length;
    const [clear] = beside
      .filter((left) => left > 8 && left + width < right - 8 && !covered(kept, left))
      .sort((a, b) => covered(all, a) - covered(all, b));
    this.element.style.setProperty("--left", `${clear ?? innerWidth - width - 12}px`);
    this.element.style.setProperty("--top", `${top}px`);
  }
}

/** @param {Odds} odds */
export function details({ headline, outcomes: all, factors, also, legend, throw: dice }) {
  const outcomes = all.slice(0, all.findLastIndex(({ chance }) => chance > 0) + 1);
  const tallest = Math.max(...outcomes.map((outcome) => outcome.chance));
  const bars = outcomes.map(({ label, chance, exact, good }, index) => {
    const bar = html("span", { class: (good ?? index > 0) ? "bar" : "bar poor" });
    bar.style.setProperty("--share", String(chance / tallest));
    return html(
      "li",
      { title: `Exactly ${exact}` },
      html("b", {}, percent(chance, outcomes.length > 6 ? 0 : 1)),
      bar,
      html("span", { class: "bar-label" }, label),
    );
  });
  const rows = [...factors, ...also.map((line) => ({ ...line, value: percent(line.chance) }))];
  return explained(
    html(
      "p",
      { class: "headline" },
      html("strong", {}, percent(headline.chance)),
      html("span", {}, `${headline.label}, with `, html("b", {}, dice)),
    ),
    html(
      "ol",
      { class: outcomes.some(({ label }) => label.length > 10) ? "bars wordy" : "bars" },
      bars,
    ),
    legend && html("p", { class: "legend" }, legend),
    html(
      "ul",
      { class: "factors" },
      rows.map(({ label, value, rule }) =>
        html("li", {}, html("span", {}, label), html("b", {}, value), ruleLink(rule)),
      ),
    ),
  );
}
