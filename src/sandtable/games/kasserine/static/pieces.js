/** A platoon as one counter, and its teams as bases seen from above. */

import { alarm, asIcon, blank, pips, printedName } from "/static/js/board/counter.js";
import { distance } from "/static/js/board/sketch.js";
import { svg, symbol } from "/static/js/dom.js";
import { drawn } from "./inches.js";
import { standing } from "./roster.js";

/** @import { Point, Side } from "/static/js/types" */
/** @import { Roster } from "./roster.js" */
/** @import { Kind, Piece } from "./types" */

/** Men seen from above: their shoulders and rifles, and then their helmets.
 * @param {Point[]} places @param {string} weapon What else stands on the base. */
function men(places, weapon = "") {
  const rifle = weapon ? "" : "m0 5h8v1.1h-8z";
  return [
    places.map(([x, y]) => `M${x} ${y - 3.8}a1.9 3.8 0 1 0 .1 0z${rifle}`).join("") + weapon,
    places.map(([x, y]) => `M${x + 0.5} ${y - 2}a2 2 0 1 0 .1 0z`).join(""),
  ];
}
/** @type {Point[]} */
const CREW = [
  [-8, -4.5],
  [-8, 4.5],
];
const HULL = "M-10 -7h19v3h-19zM-10 4h19v3h-19zM-9 -3.3h17v6.6h-17z";
const CARRIAGE =
  "M-3 -7h6v2.2h-6zM-3 4.8h6v2.2h-6zM-1 -5h2v10h-2zM0 -1l-10 -5v1.8L-2 0l-8 4.2V6l10 -5z";
const WHEELS = "M-8 -6.6h4v1.8h-4zM4 -6.6h4v1.8h-4zM-8 4.8h4v1.8h-4zM4 4.8h4v1.8h-4z";
const TURRET = "M-5 0a4.2 4.2 0 1 0 0 -.1z";
/** By silhouette, facing east: the body, and what is outlined on top of it. */
const PLANS = {
  infantry: men([
    [4, -4.8],
    [3, 4.6],
    [-8, 0],
  ]),
  hq: men(CREW, "M-1 -5h10v10h-10z"),
  observer: men([[-3, 0]], "M2 -3h6v2h-6zM2 1h6v2h-6z"),
  "machine-gun": men(CREW, "M-2 -1h13v2h-13zM2 0l-3 -5h1.6l3 5 -3 5h-1.6z"),
  mortar: men(CREW, "M-2 0a3.4 3.4 0 1 0 0 -.1zM4.8 -1.3h7v2.6h-7z"),
  "anti-tank-gun": [`${CARRIAGE}M2 -4.5h1.6v9h-1.6zM0 -.8h15v1.6h-15z`],
  "field-gun": [`${CARRIAGE}M2 -4.5h1.6v9h-1.6z`, "M-4 -1.7h16v3.4h-16z"],
  "anti-aircraft-gun": ["M-10 -1h18v2h-18zM-2 -7h2v14h-2z", `${TURRET}M2 -1h13v2h-13z`],
  tank: [HULL, `${TURRET}M2.5 -1.1h12.5v2.2h-12.5z`],
  "light-tank": [HULL, `${TURRET}M2.5 -1h9v2h-9z`],
  "self-propelled-gun": [HULL, "M-6 -3.6h9v7.2h-9zM3 -1.3h10v2.6h-10z"],
  "armoured-car": [
    `${WHEELS}M-10 -3l3 -1.4h13l4 2v4.8l-4 2h-13l-3 -1.4z`,
    `${TURRET}M2 -.8h8v1.6h-8z`,
  ],
  "half-track": [
    "M-10 -6.6h10v2h-10zM-10 4.6h10v2h-10zM-10 -4h15l5 1.6v4.8l-5 1.6h-15z",
    "M-8 -2.2h10v4.4h-10z",
  ],
  truck: ["M-10 -5h12v10h-12zM3 -4.4h4v8.8h-4zM7.6 -3h2.8v6h-2.8z"],
};
const BASES = {
  allies: "M-8 -8.5h16a4 4 0 0 1 4 4v9a4 4 0 0 1 -4 4h-16a4 4 0 0 1 -4 -4v-9a4 4 0 0 1 4 -4z",
  axis: "M-8.5 -8.5h17l3.5 3.5v10l-3.5 3.5h-17l-3.5 -3.5v-10z",
};

/** @param {Kind | undefined} type @returns {keyof typeof PLANS} */
export function silhouetteOf(type) {
  if (!type) return "tank";
  const { kind, mobility, traits, bombardment } = type;
  /** @param {string} trait */
  const is = (trait) => traits.includes(trait);
  if (kind === "infantry")
    return is("observer") ? "observer" : mobility === "staff" ? "hq" : "infantry";
  if (is("aa")) return "anti-aircraft-gun";
  if (is("hmg") || is("mortar")) return is("hmg") ? "machine-gun" : "mortar";
  if (kind === "gun") return bombardment ? "field-gun" : "anti-tank-gun";
  if (is("forward") && !is("stabiliser")) return "self-propelled-gun";
  if (mobility === "half_tracked") return "half-track";
  if (is("recce") || is("transport")) return is("recce") ? "armoured-car" : "truck";
  return mobility === "tank" ? "tank" : "light-tank";
}

/** @param {string} id */
export const shortName = (id) => id.replace(/-(.).*/, "·$1");

/** @param {Roster} roster @param {string} id @param {Piece} piece */
export function drawCounter(roster, id, piece, idle = false) {
  const teams = standing(piece);
  /** @param {string} state */
  const any = (state) => teams.some(({ states }) => states.includes(state));
  const trouble = piece.states?.includes("pinned")
    ? "!"
    : any("bailed")
      ? "B"
      : any("bogged") && "M";
  const left = roster.strengthOf(piece);
  const all = Math.max(left + (piece.destroyed ?? 0), 1);
  const gap = Math.min(7, 36 / all);
  return svg(
    "g",
    { class: `counter kasserine ${piece.side}${idle ? " idle" : ""}` },
    any("dug_in") && symbol("counter-sandbags", 0, 0, 64),
    blank(piece.side),
    symbol(`unit-${silhouetteOf(roster.kindOf(id, piece))}`, 0, -11.5, 38, 19, {
      class: "ink",
      transform: piece.side === "allies" && "scale(-1 1)",
    }),
    printedName(shortName(id), 12, 4, 41),
    piece.teams && pips(all, left, 18.5, gap),
    trouble && alarm(trouble),
  );
}

/** @param {Roster} roster @param {string} id @param {Piece} piece */
export const counterIcon = (roster, id, piece) => asIcon(drawCounter(roster, id, piece));

/** @param {Kind} kind @param {Side} side @param {{at: Point, facing: number, states?: string[]}} team */
export function drawBase(kind, side, { at, facing, states = [] }, id = "") {
  const [body, top] = PLANS[silhouetteOf(kind)];
  const trouble = states.includes("bailed") ? "B" : states.includes("bogged") && "M";
  return svg(
    "g",
    {
      class: `base ${side} ${states.join(" ")}`,
      transform: `translate(${drawn(at)})`,
      "data-team": id,
    },
    svg(
      "g",
      { transform: `rotate(${-45 * facing})` },
      states.includes("dug_in") &&
        ["spoil", "bags"].map((name) =>
          svg("path", { class: name, d: "M-4 -11h10q8 1 8 11t-8 11h-10" }),
        ),
      svg("path", { class: "stand", d: BASES[side] }),
      svg("path", { class: top ? "model under" : "model", d: body }),
      top && svg("path", { class: "top", d: top }),
    ),
    trouble && svg("g", { transform: "scale(0.6) translate(-6 8)" }, alarm(trouble)),
  );
}

/** The shortest links that join a platoon's teams, on a broad glow. @param {string} id @param {Piece} piece */
export function drawHalo(id, piece) {
  const [first, ...left] = standing(piece).map(({ at }) => drawn(at));
  const joined = [first];
  let d = `M${first}h.1`;
  while (left.length) {
    const links = left.flatMap((to) => joined.map((from) => [from, to]));
    const [from, to] = links.reduce((a, b) =>
      distance(b[0], b[1]) < distance(a[0], a[1]) ? b : a,
    );
    joined.push(...left.splice(left.indexOf(to), 1));
    d += `M${from}L${to}`;
  }
  const paths = ["glow", "links"].map((name) => svg("path", { class: name, d }));
  return svg("g", { class: `platoon-halo ${piece.side}`, "data-halo": id }, paths);
}

/** A platoon's bases, in the table's own coordinates. @param {Roster} roster @param {Piece} piece */
export function drawTeams(roster, piece, idle = false) {
  return standing(piece).map(({ id, states, ...place }) =>
    drawBase(
      roster.kinds[id],
      piece.side,
      { ...place, states: idle ? [...states, "idle"] : states },
      id,
    ),
  );
}
