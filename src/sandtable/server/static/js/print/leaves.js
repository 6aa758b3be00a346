/** Pages of a fixed size, and filling them with charts. Lengths are in millimetres. */

import { html, svg } from "../dom.js";

/** @import { Child } from "../dom.js" */
/** @import { Chart, Kit } from "./types" */

/** What print-leaves.css leaves between a page's margins, its head and its foot. */
const ROOM = /** @type {Record<Kit["paper"], [number, number]>} */ ({
  a4: [190, 260],
  letter: [195, 242],
});
const SHORT = 16; // A chart of fewer rows is never split.

export class Leaves {
  /** @type {Map<Element, () => void>} Pages that are still to be filled. */
  #waiting = new Map();
  #watcher = new IntersectionObserver(
    (seen) => this.finish(seen.filter((each) => each.isIntersecting).map((each) => each.target)),
    { rootMargin: "100%" },
  );

  /** @param {HTMLElement} holder It must be on the page, so that text can be measured. @param {Kit} kit */
  constructor(holder, kit) {
    this.holder = holder;
    this.kit = kit;
    this.room = ROOM[kit.paper];
    this.part = "";
  }

  /** Add a page, and return its body. @param {string} title @param {string} note */
  add(title, note = "", layout = "") {
    const body = html("div", { class: `leaf-body ${layout}` });
    const number = this.holder.querySelectorAll(".leaf").length + 1;
    const bar = svg(
      "svg",
      { viewBox: "0 0 50 2", "aria-hidden": "true" },
      svg("path", { d: "M0 0v2h50v-2M10 1v1M20 1v1M30 1v1M40 1v1" }),
    );
    this.holder.append(
      html(
        "section",
        { class: "leaf", "data-part": this.part },
        html("header", {}, html("h2", {}, title), html("p", {}, this.kit.title)),
        body,
        html("footer", {}, bar, html("span", {}, "50 mm"), html("p", {}, note), number),
      ),
    );
    return body;
  }

  /** Add a page that is one drawing. @param {string} title @param {string} note @param {(Child | Child[])[]} children */
  draw(title, note, ...children) {
    const viewBox = `0 0 ${this.room.join(" ")}`;
    const picture = svg("svg", { viewBox, role: "img", "aria-label": title }, ...children);
    this.add(title, note).append(picture);
    return picture;
  }

  /** Put off filling the last page until it is nearly in view, or is printed. @param {() => void} fill */
  defer(fill) {
    const leaf = /** @type {Element} */ (this.holder.lastElementChild);
    this.#waiting.set(leaf, fill);
    this.#watcher.observe(leaf);
  }

  finish(leaves = [...this.#waiting.keys()]) {
    for (const leaf of leaves) {
      this.#waiting.get(leaf)?.();
      this.#waiting.delete(leaf);
      this.#watcher.unobserve(leaf);
    }
  }

  /** Run charts down as many pages as they need. @param {string} title @param {Chart[]} charts */
  flow(title, charts, columns = 1, note = "") {
    /** @type {HTMLElement[]} */
    let free = [];
    const next = () => {
      if (!free.length) {
        free = Array.from({ length: columns }, () => html("div", { class: "column" }));
        this.add(title, note, columns > 1 ? "small" : "").append(...free);
      }
      return /** @type {HTMLElement} */ (free.shift());
    };
    /** @type {HTMLElement | undefined} */
    let column;
    for (const chart of charts) {
      if (!chart.rows.length && !chart.notes.length && !chart.boxes.length) continue;
      column ??= next();
      let rest = /** @type {Chart | null} */ (chart);
      while (rest) {
        rest = pour(column, rest);
        if (rest) column = next();
      }
    }
  }
}

/** Put as much of a chart in a column as fits, and return what is left.
 * @param {HTMLElement} column @param {Chart} chart @returns {Chart | null} */
function pour(column, chart) {
  const alone = !column.children.length;
  /** @param {Chart} part */
  const put = (part) => {
    const drawn = column.appendChild(drawChart(part));
    drawn.classList.toggle("tight", column.scrollWidth > column.clientWidth);
    return drawn;
  };
  /** @param {Chart} part */
  const fits = (part) => {
    const drawn = put(part);
    const inside = column.scrollHeight <= column.clientHeight;
    drawn.remove();
    return inside;
  };
  const key = chart.boxes.length ? "boxes" : "rows";
  const count = chart[key].length;
  if (fits(chart) || (alone && count < 2)) {
    put(chart);
    return null;
  }
  if (!alone && count < SHORT) return chart;
  /** @param {number} n @returns {Chart} */
  const head = (n) => ({ ...chart, notes: [], [key]: chart[key].slice(0, n) });
  let [most, tooMany] = [0, count];
  while (tooMany - most > 1) {
    const middle = (most + tooMany) >> 1;
    if (fits(head(middle))) most = middle;
    else tooMany = middle;
  }
  if (!alone && most < 4) return chart;
  most = Math.max(most, 1);
  put(head(most));
  return { ...chart, [key]: chart[key].slice(most) };
}

/** @param {Chart} chart */
function drawChart({ title, rule, header, rows, notes, boxes, roomy }) {
  const heads = header.map((text) => html("th", { scope: "col" }, text));
  const lines = rows.map((row) =>
    html(
      "tr",
      {},
      row.map((text) => html("td", { class: text.length < 13 && "brief" }, text)),
    ),
  );
  const track = boxes.map((text) => html("li", {}, text));
  return html(
    "section",
    { class: "chart" },
    html("h3", {}, title, rule && html("small", {}, rule)),
    rows.length > 0 &&
      html("table", {}, heads.length > 0 && html("tr", {}, heads), html("tbody", {}, lines)),
    boxes.length > 0 && html("ol", { class: roomy ? "track roomy" : "track" }, track),
    notes.filter(Boolean).map((text) => html("p", {}, text)),
  );
}
