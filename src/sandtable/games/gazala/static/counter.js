/** A Gazala counter: a silhouette, a name and a pip for each stand. */

import { alarm, asIcon, blank, pips, printedName } from "/static/js/board/counter.js";
import { svg, symbol } from "/static/js/dom.js";

/** @import { Side } from "/static/js/types" */
/** @import { Card, Piece } from "./types" */

const LONGEST_LABEL = 7;

/** @param {Card} card @param {Pick<Piece, "side" | "stands" | "states" | "hqs">} piece
 * @param {{rimmed?: boolean, beneath?: boolean}} [lying] On the map a pale rim tells the Axis from
 * the Allies without colour, and a counter beneath another wears its HQs at its foot. */
export function drawCounter(card, { side, stands, states = [], hqs = [] }, lying = {}) {
  const [halo, shadow, face] = blank(side);
  // A short name has room for its number, and a long one wears it in the corner.
  const label = card.title.length <= LONGEST_LABEL - 2 ? card.title : card.label;
  return svg(
    "g",
    { class: ["counter", side, ...states].join(" ") },
    (states.includes("dug_in") || states.includes("garrison")) &&
      symbol("counter-sandbags", 0, 0, 64),
    [halo, shadow],
    lying.rimmed && side === "axis" && symbol("counter-axis", 0, 0, 54, 54, { class: "rim" }),
    face,
    states.includes("concealed") &&
      svg("rect", { class: "veil", x: -21, y: -21, width: 42, height: 42, rx: 6 }),
    symbol(`unit-${card.symbol}`, 0, -10.5, 38, 19, {
      class: "ink",
      transform: side === "axis" && "scale(-1 1)",
    }),
    printedName(label, 10, LONGEST_LABEL),
    pips(card.stands, stands, 17, Math.min(7, 26 / card.stands)),
    label !== card.title && svg("text", { class: "ordinal", x: 16.5, y: 20 }, card.ordinal),
    card.reece && svg("text", { class: "ordinal", x: -17, y: 20 }, "R"),
    badge(states),
    hqs.map((hq, index) =>
      svg(
        "g",
        { class: "hq", transform: `translate(${-15 + index * 24} ${lying.beneath ? 28 : -26})` },
        svg("rect", { x: -12, y: -6, width: 24, height: 12, rx: 3 }),
        svg("text", { y: 3.2 }, hq),
      ),
    ),
  );
}

/** The one state that matters most, at the top right. @param {string[]} states */
function badge(states) {
  const letter = states.includes("pinned") ? "!" : states.includes("exposed") ? "E" : "";
  if (letter) return alarm(letter);
  const name = states.includes("idle")
    ? "state-idle"
    : states.includes("concealed")
      ? "state-hidden"
      : "";
  return name ? symbol(name, 21, -21, 15) : null;
}

/** A counter by itself, for a tray, a card or a list. @param {Card} card @param {Side} side @param {Piece} [piece] */
export function counterIcon(card, side, piece) {
  return asIcon(drawCounter(card, piece ?? { side, stands: card.stands }));
}
