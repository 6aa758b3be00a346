/** Lighting the map: legal hexes, targets, lines of sight and the move in mind. */

import { distance } from "../board/sketch.js";
import { pathOf } from "../board/hexes.js";
import { arrow, brackets, pill, towards } from "../board/marks.js";
import { renew, svg } from "../dom.js";
import { halves, percent } from "../words.js";

/** @import { HexTable } from "../board/table.js" */
/** @import { Choice, Pick } from "./choice.js" */

/** @param {HexTable} table */
export function clearOverlay(table) {
  for (const layer of [table.wash, table.low, table.high]) renew(layer);
  for (const name of ["chosen", "can-act", "mover"]) table.mark(name, []);
}

/** @param {HexTable} table @param {Choice} choice @param {boolean} cursor Whether the keys are steering. */
export function drawOverlay(table, choice, cursor) {
  const { view, piece, pointer } = choice;
  const { size: map, grid } = table;
  const { areaOf, centre, corners, outlineOf } = grid;
  const picks = [...choice.hexes.values()];
  const spots = picks.filter((pick) => !pick.offer.edge && !pick.offer.target);
  const sure = hexesOf(spots.filter((pick) => !pick.then && !pick.offer.far));
  const all = hexesOf(spots);
  const own = view.board.pieces[piece ?? ""]?.hex;
  const home =
    own &&
    !choice.mode &&
    spots.some((pick) => pick.offer.path || pick.offer.via || pick.offer.leads)
      ? [own]
      : [];
  const occupied = new Set(
    Object.values(view.board.pieces).map((each) => each.place === "map" && each.hex),
  );
  const targets = [...choice.targets];
  const plain = targets.filter(([, [pick]]) => !pick.offer.odds).map(([id]) => id);

  table.mark("chosen", [piece]);
  table.mark("mover", [view.mover]);
  const settled = choice.actors.includes(choice.held ?? "");
  table.mark("can-act", settled ? plain : [...choice.actors, ...plain]);
  table.raise(piece);
  table.camera.element.classList.toggle(
    "picking",
    Boolean(pointer && choice.pickAt(pointer.hex, pointer.piece)),
  );
  renew(
    table.wash,
    svg("path", { class: "legal-wash far", d: areaOf([...all, ...home]) }),
    svg("path", { class: "legal-wash", d: areaOf([...sure, ...home]) }),
    svg("path", { class: "unseen", d: areaOf(view.unseen?.[piece ?? ""] ?? []) }),
  );
  renew(
    table.low,
    !piece && svg("path", { class: "command", d: outlineOf(map, view.command ?? []) }),
    all.length > sure.length &&
      svg("path", { class: "legal-edge far", d: outlineOf(map, [...all, ...home]) }),
    sure.length > 0 && svg("path", { class: "legal-edge", d: outlineOf(map, [...sure, ...home]) }),
    pointer &&
      svg("path", { class: cursor ? "cursor" : "pointed", d: pathOf(corners(pointer.hex), true) }),
  );
  renew(
    table.high,
    picks
      .filter((pick) => !pick.offer.target)
      .map((pick) => dot(grid, pick, occupied.has(pick.hex) || table.isMarked(pick.hex ?? ""))),
    targets.flatMap(([id]) => (plain.includes(id) ? [] : (table.counter(id) ?? []))).map(brackets),
    preview(table, choice),
    targets.flatMap(([id, ways]) => {
      const counter = table.counter(id);
      const aimed = ways.find((pick) => pick.offer === choice.shown?.offer);
      const odds = (aimed ?? ways[0]).offer.odds;
      if (!counter || !odds) return [];
      const below = counter.at[1] > centre(view.board.pieces[id].hex ?? "")[1];
      // A column lies over the unit's symbol, which leaves its name and strength in view.
      const y = counter.at[1] + (odds.badge ? -2 : (below ? 1 : -1) * (34 * counter.scale + 2));
      const text = odds.badge ?? percent(odds.headline.chance);
      return [pill([counter.at[0], y], text, aimed ? "brass" : "")];
    }),
  );
}

/** @param {Pick[]} picks */
const hexesOf = (picks) => picks.map((pick) => pick.hex ?? "");

/** @param {HexTable["grid"]} grid @param {Pick} pick @param {boolean} aside Whether the middle of the hex is taken. */
function dot({ centre, edge }, { offer, hex = "", then, dot: look, cost = offer.cost }, aside) {
  if (offer.edge)
    return svg("path", {
      class: "legal-side",
      "data-hex": hex,
      "data-side": offer.edge[1],
      d: pathOf(edge(...offer.edge)),
    });
  const [x, y] = centre(hex);
  const kind = look ?? (offer.risky ? "risky" : offer.aside ? "aside" : offer.far ? "far" : "");
  const at = { cx: x, cy: y + (aside ? 30 : 0) };
  if (cost === undefined)
    return svg("circle", { class: `dot ${kind}`, "data-hex": hex, ...at, r: then ? 3.8 : 4.6 });
  return svg(
    "g",
    { class: `cost ${kind}` },
    svg("circle", { class: `dot ${kind}`, "data-hex": hex, ...at, r: 10 }),
    svg("text", { x, y: at.cy + 4 }, halves(cost)),
  );
}

/** The route and the line of fire of the pick in mind, or the line that fails.
 * @param {HexTable} table @param {Choice} choice */
function preview(table, choice) {
  const { centre, corners, edge } = table.grid;
  const pick = choice.shown;
  const from = table.counter(choice.piece)?.at;
  if (!pick) {
    const to = table.counter(choice.pointer?.piece)?.at;
    return from && to && choice.whyNot(choice.pointer?.piece)
      ? [arrow([from, to], "blocked", 28, 26)]
      : [];
  }
  const { offer, hex } = pick;
  if (offer.edge)
    return [svg("path", { class: "legal-side aimed", d: pathOf(edge(...offer.edge)) })];
  const marks = [];
  if (hex) marks.push(svg("path", { class: "aimed", d: pathOf(corners(hex, 34), true) }));
  const route = choice.routeOf(offer) ?? [];
  if (route.length > 1) marks.push(arrow(route.map(centre), "route", offer.via ? 10 : 0, 26));
  else if (hex && from && hex !== choice.view.board.pieces[choice.piece ?? ""].hex) {
    marks.push(arrow([from, centre(hex)], "route unsure", 4, 26));
  }
  if (hex && pick.then)
    marks.push(pill([centre(hex)[0], centre(hex)[1] - 36], offer.label, "dark"));

  const start = offer.path
    ? centre(offer.path[offer.path.length - 1])
    : hex && !from
      ? centre(hex)
      : from;
  const end = table.counter(offer.target ?? (offer.odds && !from ? choice.view.mover : null))?.at;
  if (start && end && offer.odds && (offer.piece || !offer.target)) {
    marks.push(arrow([start, end], "fire", 20, offer.path ? 0 : 18));
    if ((offer.range ?? 0) > 1)
      marks.push(
        pill(towards(start, end, distance(start, end) * 0.45), `${offer.range} hexes`, "dark"),
      );
  }
  return marks;
}
