/** What all counters share. A counter is 48 units square, centred on the origin. */

import { svg, symbol } from "../dom.js";
import { ADJECTIVES } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Side } from "../types" */

/** The halo, shadow and face, on which a game prints. @param {Side} side */
export function blank(side) {
  const face = `counter-${ADJECTIVES[side]}`;
  return [
    svg("rect", { class: "halo", x: -28.5, y: -28.5, width: 57, height: 57, rx: 12 }),
    symbol(face, 0.6, 2, 48, 48, { class: "shadow" }),
    symbol(face, 0, 0, 48, 48, { class: "face" }),
  ];
}

/** A name, squeezed if it is longer than fits. @param {string} label @param {number} y @param {number} longest */
export function printedName(label, y, longest, width = 43) {
  const textLength = label.length > longest && width;
  return svg("text", { class: "name", y, textLength, lengthAdjust: "spacingAndGlyphs" }, label);
}

/** A row of pips, hollow for each that is lost.
 * @param {number} all @param {number} left @param {number} y @param {number} gap From one to the next. */
export function pips(all, left, y, gap) {
  return Array.from({ length: all }, (_, i) =>
    symbol(i < left ? "pip-full" : "pip-lost", (i - (all - 1) / 2) * gap, y, gap - 0.8, gap - 0.8, {
      class: "ink",
    }),
  );
}

/** A red badge at the top right. @param {string} letter */
export function alarm(letter) {
  return svg(
    "g",
    { class: "alarm", transform: "translate(21 -21)" },
    svg("circle", { r: 8 }),
    svg("text", { y: 4 }, letter),
  );
}

/** A counter by itself, for a tray, a card or a list. @param {Child} counter */
export function asIcon(counter) {
  return svg(
    "svg",
    { class: "counter-icon", viewBox: "-26 -26 52 53", "aria-hidden": "true" },
    counter,
  );
}
