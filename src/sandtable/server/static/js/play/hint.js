/** The coach's hint: its button, its card, and its marks on the map. */

import { arrow } from "../board/marks.js";
import { distance } from "../board/camera.js";
import { byId, html, show, svg } from "../dom.js";
import { NAMES, opponent, percent, sideMark } from "../words.js";
import { points } from "./chances.js";

/** @import { Table } from "../board/table.js" */
/** @import { Advice, Hint, Phrase, Point, Side } from "../types" */
/** @import { Screen } from "./screen.js" */

const MARGIN = 70; // Pixels of map kept around the order.
const RING = 33;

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
    screen.onState = () => this.#follow();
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
    try {
      const hint = await session.ask("POST", "hint", { step });
      if (this.#step !== step || this.#hint) return;
      this.#hint = hint;
      this.#draw(hint, hint.best);
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (this.#step === step) show(byId("advice-body"), html("p", { class: "refusal" }, message));
    }
  }

  /** @param {Hint} hint @param {Advice} shown The best order or the runner-up. */
  #draw(hint, shown) {
    const { best, reason, runner_up: rival } = hint;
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
      html("p", {}, shown === best ? reason : `This is the runner-up, and ${worse}.`),
      balance(side, shown.chance),
      rival &&
        shown === best &&
        html("p", { class: "soft" }, `Runner-up, ${worse}: ${brief(rival)}.`),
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
    if (!document.activeElement?.closest("dialog, [popover]")) play.focus({ preventScroll: true });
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
    const size = Math.max(1, 0.8 / table.camera.scale);
    /** @type {Map<string, Point>} Where an earlier step of the order leaves a piece. */
    const moved = new Map();
    const drawn = [...steps, ...(then ? [then] : [])].map((phrase) =>
      marksOf(table, phrase, moved, size, phrase === then),
    );
    show(
      this.#layer,
      svg("g", { transform: `scale(${size})` }, ...drawn.map(({ marks }) => marks)),
    );
    table.camera.reveal(
      drawn.flatMap(({ spots }) => spots),
      MARGIN,
    );
  }
}

/** @param {Advice} advice */
function brief({ steps }) {
  const texts = steps.map(({ text }) => text);
  return texts.length > 2 ? `${texts[0]}, and ${texts.length - 1} more picks` : texts.join("; ");
}

/** @param {Side} side @param {number} chance */
function balance(side, chance) {
  const bar = html("span", { class: `balance ${side}`, "aria-hidden": "true" });
  bar.style.setProperty("--share", String(chance));
  const other = opponent(side);
  const likely = Math.min(Math.max(chance, 0.001), 0.999); // An estimate is never a certainty.
  return html(
    "p",
    { class: "chances" },
    html("b", {}, sideMark(side), ` You win ${percent(likely)}`),
    bar,
    html("span", {}, sideMark(other), ` ${NAMES[other]} ${percent(1 - likely)}`),
  );
}

/** @param {Table} table @param {Phrase} phrase @param {Map<string, Point>} moved
 * @param {number} size How much the marks are enlarged. @param {boolean} unsure */
function marksOf(table, { pieces, path, target }, moved, size, unsure) {
  const small = (/** @type {Point} */ [x, y]) => /** @type {Point} */ ([x / size, y / size]);
  const starts = pieces.flatMap((id) => {
    const at = moved.get(id) ?? table.counter(id)?.at;
    return at ? [at] : [];
  });
  const route = path.map((name) => table.locate(name));
  const [end, enemy] = [route.at(-1), table.counter(target)?.at];
  /** @param {Point} at @param {string} kind */
  const ring = (at, kind) =>
    ["casing", "line"].map((part) =>
      svg("circle", { class: `${part} ${kind}`, cx: at[0] / size, cy: at[1] / size, r: RING }),
    );
  /** @param {Point[]} line @param {number} short */
  const dart = (line, short) =>
    distance(line[0], line[line.length - 1]) > RING * size
      ? [arrow(line.map(small), unsure ? "unsure" : "", short, 20)]
      : [];
  const marks = [
    ...(pieces.some((id) => moved.has(id)) ? [] : starts.flatMap((at) => ring(at, ""))),
    ...(end ? ring(end, "place") : []),
    ...(enemy ? ring(enemy, pieces.length ? "place" : "") : []),
    ...(end ? starts.flatMap((at) => dart(route.length > 1 ? route : [at, end], 0)) : []),
    ...(enemy ? (end ? [end] : starts).flatMap((at) => dart([at, enemy], 20)) : []),
  ];
  if (end) for (const id of pieces) moved.set(id, end);
  return { marks, spots: [...starts, ...route, ...(enemy ? [enemy] : [])] };
}
