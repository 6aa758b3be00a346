/** What is drawn on the table to explain an order. All but areas are drawn in pixels. */

import { Field } from "/static/js/board/field.js";
import { arrow, pill } from "/static/js/board/marks.js";
import * as sketch from "/static/js/board/sketch.js";
import { svg, symbol } from "/static/js/dom.js";
import { percent } from "/static/js/words.js";
import { INCH, boxOf, drawn, measured } from "./inches.js";
import { drawMines } from "./markers.js";
import { drawBase, shortName } from "./pieces.js";
import { pointOf, standing } from "./roster.js";
import { CRAMPED } from "./table.js";

/** @import { Point, Side } from "/static/js/types" */
/** @import { KasserineTable } from "./table.js" */
/** @import { Board, Plan, Preview, Runs, Target } from "./types" */

/** @type {WeakMap<Runs, string>} */
const outlines = new WeakMap();

/** A set of points as one rounded shape. @param {Runs | undefined} runs @param {string} className */
export function drawArea(runs, className) {
  if (!runs?.length) return null;
  if (!outlines.has(runs)) {
    const box = sketch.grow(
      boxOf(
        runs.flatMap(([x, low, high]) => [
          [x, low],
          [x, high],
        ]),
      ),
      1,
    );
    const field = new Field(box, 1);
    for (const [x, low, high] of runs)
      for (let y = low; y <= high; y++) field.values[(y - box.y) * field.columns + x - box.x] = 1;
    const loops = field.contours(0.5).map(({ points }) => eased(points.map(drawn), true));
    outlines.set(runs, sketch.trace(loops));
  }
  return svg("path", { class: className, d: outlines.get(runs) });
}

/** A line that steps from point to point, with its steps smoothed away. @param {Point[]} points @param {boolean} closed */
function eased(points, closed) {
  const smooth = points.map((at, i) => {
    const [before, after] = [points.at(i - 1) ?? at, points[(i + 1) % points.length]];
    const end = !closed && (i === 0 || i === points.length - 1);
    return end ? at : sketch.between(at, sketch.between(before, after, 0.5), 0.6);
  });
  return sketch.cutCorners({ points: smooth, closed }, 2);
}

/** @param {KasserineTable} table @param {Point[]} inches */
function lineOf(table, inches) {
  return sketch.trace([
    eased(
      inches.map((at) => table.pixel(at)),
      false,
    ),
  ]);
}

/** @param {KasserineTable} table @param {Point[]} inches */
export function drawTape(table, inches, blocked = false) {
  const d = lineOf(table, inches);
  const inch = INCH * table.camera.scale;
  return svg(
    "g",
    { class: blocked ? "tape blocked" : "tape" },
    ["casing", "blade"].map((name) => svg("path", { class: name, d })),
    inch > 4 && svg("path", { class: "ticks", d, "stroke-dasharray": `1 ${inch - 1}` }),
  );
}

/** A label clear of the pointer. @param {KasserineTable} table @param {Point} at @param {string} text */
export function drawLabel(table, at, text, className = "dark") {
  const [x, y] = table.pixel(at);
  return pill([x, y - 24], text, className);
}

/** @param {KasserineTable} table @param {Point} at @param {string} className */
export function drawSpot(table, at, className, r = 7) {
  const [cx, cy] = table.pixel(at);
  return svg("circle", { class: className, cx, cy, r });
}

/** @param {KasserineTable} table @param {Plan} plan @param {Side} side @param {boolean} alone */
function drawPlan(table, { teams, path, inches, double, route, halts }, side, alone) {
  const ends = Object.entries(teams);
  const ghosts = table.near
    ? svg(
        "g",
        { transform: `scale(${table.camera.scale})` },
        ends.map(([id, team]) =>
          drawBase(table.roster.kinds[id], side, { ...team, states: ["ghost"] }),
        ),
      )
    : ends.map(([, { at }]) => drawSpot(table, at, `ghost-spot ${side}`, 3.5));
  const [end, goal] = [path.at(-1), route.at(-1)];
  return svg(
    "g",
    { class: "plan" },
    route.length > 1 && svg("path", { class: "onward", d: lineOf(table, route) }),
    alone && halts.map((at) => drawSpot(table, at, "halt", 4)),
    path.length > 1 && drawTape(table, path),
    ghosts,
    ends.map(([, { at, risk }]) =>
      risk ? drawSpot(table, at, "risk", table.near ? INCH * table.camera.scale : 6) : null,
    ),
    alone &&
      end &&
      inches > 0 &&
      drawLabel(table, end, `${measured(inches)}${double ? " at the double" : ""}`, "brass"),
    alone &&
      goal &&
      halts.length > 0 &&
      !table.pieceAt(drawn(goal)) &&
      drawLabel(table, goal, `${halts.length + 1} turns`),
  );
}

/** @param {KasserineTable} table @param {Partial<Preview>} preview @param {Side} side */
export function drawPreview(table, { plans = [], lines = [], template, mines, post }, side) {
  const { scale } = table.camera;
  const half = (table.scenery.figures.template + 0.5) * INCH * scale;
  const [x, y] = table.pixel(template ?? [0, 0]);
  return [
    ...plans.map((plan) => drawPlan(table, plan, side, plans.length === 1)),
    ...lines.map(([from, to]) => arrow([table.pixel(from), table.pixel(to)], "fire", 5, 5)),
    template &&
      svg("rect", {
        class: "template",
        x: x - half,
        y: y - half,
        width: 2 * half,
        height: 2 * half,
      }),
    mines && svg("g", { transform: `scale(${scale})` }, drawMines(table.scenery, mines)),
    post && drawSpot(table, post, `ghost-spot ${side}`),
  ];
}

/** The ranges of a platoon's weapons. @param {KasserineTable} table @param {Board} board @param {string} id @param {Point} at */
export function drawRings(table, board, id, at) {
  const piece = board.pieces[id];
  const { weapon, bombardment } = table.roster.kindOf(id, piece) ?? {};
  const long = table.scenery.figures.long_range;
  const direct = piece.place === "off" ? 0 : (weapon?.range ?? 0);
  const [cx, cy] = table.pixel(at);
  const rings = {
    Short: direct > long ? long : 0,
    Range: direct,
    Bombards: bombardment?.range,
    Sees: piece.vision,
  };
  return Object.entries(rings).flatMap(([name, inches]) => {
    if (!inches) return [];
    const r = inches * INCH * table.camera.scale;
    const [x, y] = sketch.step([cx, cy], piece.side === "axis" ? -0.3 : 0.3 - Math.PI, r);
    return [
      svg("circle", { class: `ring ${name.toLowerCase()}`, cx, cy, r }),
      svg("text", { class: "ring-name", x, y }, `${name} ${inches}″`),
    ];
  });
}

const PHONE = matchMedia("(max-width: 40rem)");

/** @param {KasserineTable} table @param {Record<string, Target>} targets @param {string | undefined} aimed */
export function drawTargets(table, targets, aimed) {
  // A phone's counters are hardly wider than a label, so only the likeliest target has one.
  const [best] = Object.keys(targets).sort(
    (a, b) => (targets[b].chance ?? 0) - (targets[a].chance ?? 0),
  );
  const crowded = !table.near && PHONE.matches;
  const labelled = (/** @type {string} */ id) =>
    id === aimed || (table.camera.scale >= CRAMPED && (!crowded || (!aimed && id === best)));
  const marks = Object.entries(targets).map(([id, { chance, line }]) => {
    const counter = table.anyCounter(id);
    if (!counter) return [];
    const [x, y] = table.near && line ? table.pixel(line[1]) : table.inPixels(counter.at);
    const size = table.near
      ? 2.3 * INCH * table.camera.scale
      : 64 * counter.scale * table.camera.scale;
    // The chance lies over the platoon's label, or its counter's picture, and so hides no neighbour.
    const tag = table.tagged.get(id);
    const label = `${tag ? shortName(id) : ""} ${percent(chance ?? 0)}`.trim();
    return [
      line &&
        !aimed &&
        svg("path", { class: "sight-line", d: `M${table.pixel(line[0])}L${x} ${y}` }),
      symbol("marker-target", x, y, size, size, { class: "brackets" }),
      chance !== undefined &&
        labelled(id) &&
        pill(tag ?? [x, y - size / 4], label, id === aimed ? "brass" : "chance"),
    ];
  });
  // Every chance lies above every line and bracket.
  return [0, 1, 2].flatMap((layer) => marks.map((each) => each[layer]));
}

/** An arrow for each standing order of a side. @param {KasserineTable} table @param {Board} board @param {Side | null} side @param {string[]} but */
export function drawStanding(table, board, side, but) {
  return Object.entries(board.pieces).flatMap(([id, piece]) => {
    const counter = table.anyCounter(id);
    if (piece.side !== side || !counter || but.includes(id)) return [];
    const guide = pointOf(piece);
    const from = table.showsTeams(id) && guide ? table.pixel(guide) : table.inPixels(counter.at);
    /** @param {string | undefined} name */
    const at = (name) => {
      const other = table.anyCounter(name);
      return other && table.inPixels(other.at);
    };
    const [verb, object] = piece.order?.split(" ") ?? [];
    const to = piece.to ? table.pixel(piece.to) : verb === "assault" && at(object);
    const prey = at(piece.fire?.split(" ")[2]);
    const fixed = standing(piece).flatMap(({ id: team, at }) => {
      const end = piece.teams?.[team].to;
      return end
        ? svg("path", { class: "onward", d: `M${table.pixel(at)}L${table.pixel(end)}` })
        : [];
    });
    return [
      to && sketch.distance(from, to) > 14 && arrow([from, to], `standing ${side} ${verb}`),
      prey && svg("path", { class: "sight-line", d: `M${from}L${prey}` }),
      ...fixed,
    ];
  });
}
