/** Sheets of counters to cut out. One with two faces has them side by side, to be folded. */

import { blank, printedName } from "../board/counter.js";
import { svg, symbol } from "../dom.js";

/** @import { Leaves } from "./leaves.js" */
/** @import { Batch, Marker } from "./types" */

/** The largest square that lies inside a hex. */
export const HEX_COUNTER = 46;
const FACE = 52; // A face, and a little to spare for the scissors.
const HEADING = 7; // Millimetres.
const TICK = 1.5; // How far a cut line runs past the counters.

/** @param {Marker} marker @param {string} label */
function drawMarker({ symbol: name, side }, label) {
  const words = name || label.length < 9 ? [label] : label.split(/ (?=\S{3})/, 3);
  const top = name ? 18 : 3.5 - 5.5 * (words.length - 1);
  return svg(
    "g",
    { class: `counter ${side || "neutral"}` },
    side ? blank(side) : null,
    name && symbol(name, 0, -7, 32, 24, { class: "ink" }),
    words.map((word, i) => printedName(word, top + 11 * i, 7, 38)),
  );
}

/** @param {Marker[]} markers @returns {Batch[]} */
export function markerBatches(markers) {
  const counters = markers.flatMap((marker) =>
    Array.from({ length: marker.copies }, () =>
      [marker.label, marker.back].filter(Boolean).map((label) => drawMarker(marker, label)),
    ),
  );
  return [{ title: "Markers", counters }];
}

/** One strip of counters, which all have as many faces. @param {SVGElement[][]} counters @param {number} side */
function drawStrip(counters, side) {
  const width = counters[0].length * side;
  const length = counters.length * width;
  const cuts = Array.from({ length: counters.length + 1 }, (_, i) => `M${i * width} 0v${side}`);
  const edges = [0, side].map((y) => `M${-TICK} ${y}h${length + 2 * TICK}`);
  const folds = counters.map((faces, i) => (faces[1] ? `M${i * width + side} 0v${side}` : ""));
  const faces = counters.flat().map((face, i) => {
    const transform = `translate(${(i + 0.5) * side} ${side / 2}) scale(${side / FACE})`;
    return svg("g", { transform }, face);
  });
  return [
    ...faces,
    svg("path", { class: "cut", d: [...cuts, ...edges].join("") }),
    svg("path", { class: "fold", d: folds.join("") }),
  ];
}

/** @param {Leaves} leaves @param {Batch[]} batches @param {number} side In millimetres. */
export function counterSheets(leaves, batches, side) {
  const [width, height] = leaves.room;
  const note = "Cut on the solid lines. Fold on the dashed ones, and glue round card.";
  /** @type {SVGElement | undefined} */
  let page;
  let y = Infinity;
  for (const { title, counters } of batches) {
    const strips = [2, 1].flatMap((faces) => {
      const alike = counters.filter((counter) => counter.length === faces);
      const across = Math.floor((width - 2 * TICK) / (faces * side));
      const count = Math.ceil(alike.length / across);
      return Array.from({ length: count }, (_, i) => alike.slice(i * across, (i + 1) * across));
    });
    strips.forEach((strip, i) => {
      const full = y + side + (i ? 0 : HEADING) > height - TICK;
      if (full) [page, y] = [leaves.draw("Counters", note), -2];
      if (full || !i) {
        y += HEADING;
        page?.append(svg("text", { class: "caption", x: TICK, y: y - 1.5 }, title));
      }
      page?.append(svg("g", { transform: `translate(${TICK} ${y})` }, drawStrip(strip, side)));
      y += side;
    });
  }
}
