/** A counter: 48 units square, centred on the origin. */

import { svg, symbol } from "../dom.js";
import { ADJECTIVES } from "../words.js";

/** @import { Card, Piece, Side } from "../types" */

const LONGEST_LABEL = 7;

/** @param {Card} card @param {Pick<Piece, "side" | "stands" | "states" | "hqs">} piece */
export function drawCounter(card, { side, stands, states = [], hqs = [] }) {
  const face = `counter-${ADJECTIVES[side]}`;
  // A short name has room for its number, and a long one wears it in the corner.
  const label = card.title.length <= LONGEST_LABEL - 2 ? card.title : card.label;
  return svg(
    "g",
    { class: ["counter", side, ...states].join(" ") },
    (states.includes("dug_in") || states.includes("garrison")) &&
      symbol("counter-sandbags", 0, 0, 64),
    svg("rect", { class: "halo", x: -28.5, y: -28.5, width: 57, height: 57, rx: 12 }),
    symbol(face, 0.6, 2, 48, 48, { class: "shadow" }),
    symbol(face, 0, 0, 48, 48, { class: "face" }),
    states.includes("concealed") &&
      svg("rect", { class: "veil", x: -21, y: -21, width: 42, height: 42, rx: 6 }),
    symbol(`unit-${card.symbol}`, 0, -10.5, 38, 19, {
      class: "ink",
      transform: side === "axis" && "scale(-1 1)",
    }),
    svg(
      "text",
      {
        class: "name",
        y: 10,
        textLength: label.length > LONGEST_LABEL && 43,
        lengthAdjust: "spacingAndGlyphs",
      },
      label,
    ),
    pips(card.stands, stands),
    label !== card.title && svg("text", { class: "ordinal", x: 16.5, y: 20 }, card.ordinal),
    card.reece && svg("text", { class: "ordinal", x: -17, y: 20 }, "R"),
    badge(states),
    hqs.map((hq, index) =>
      svg(
        "g",
        { class: "hq", transform: `translate(-15 ${-24 + index * 12})` },
        svg("rect", { x: -13, y: -6, width: 26, height: 12, rx: 3 }),
        svg("text", { y: 3.2 }, hq),
      ),
    ),
  );
}

/** @param {number} all @param {number} left */
function pips(all, left) {
  const gap = Math.min(7, 26 / all);
  return Array.from({ length: all }, (_, i) =>
    symbol(
      i < left ? "pip-full" : "pip-lost",
      (i - (all - 1) / 2) * gap,
      17,
      gap - 0.8,
      gap - 0.8,
      { class: "ink" },
    ),
  );
}

/** The one state that matters most, at the top right. @param {string[]} states */
function badge(states) {
  const letter = states.includes("pinned") ? "!" : states.includes("exposed") ? "E" : "";
  if (letter) {
    return svg(
      "g",
      { class: "alarm", transform: "translate(21 -21)" },
      svg("circle", { r: 8 }),
      svg("text", { y: 4 }, letter),
    );
  }
  const name = states.includes("idle")
    ? "state-idle"
    : states.includes("concealed")
      ? "state-hidden"
      : "";
  return name ? symbol(name, 21, -21, 15) : null;
}

/** A counter by itself, for a tray, a card or a list. @param {Card} card @param {Side} side @param {Piece} [piece] */
export function counterIcon(card, side, piece) {
  const counter = drawCounter(card, piece ?? { side, stands: card.stands });
  return svg(
    "svg",
    { class: "counter-icon", viewBox: "-26 -26 52 53", "aria-hidden": "true" },
    counter,
  );
}
