/** Lighting the map: legal hexes, targets, lines of sight and the move in mind. */

import { distance } from "../board/camera.js";
import { areaOf, centre, corners, edge, outlineOf, pathOf } from "../board/hexes.js";
import { arrow, brackets, pill, towards } from "../board/marks.js";
import { renew, svg } from "../dom.js";
import { percent } from "../words.js";

/** @import { Table } from "../board/table.js" */
/** @import { Choice, Pick } from "./choice.js" */

/** @param {Table} table */
export function clearOverlay(table) {
  for (const layer of [table.wash, table.low, table.high]) renew(layer);
  for (const name of ["chosen", "can-act", "mover"]) table.mark(name, []);
}

/** @param {Table} table @param {Choice} choice @param {boolean} cursor Whether the keys are steering. */
export function drawOverlay(table, choice, cursor) {
  const { map, view, piece, pointer } = choice;
  const picks = [...choice.hexes.values()];
  const spots = picks.filter((pick) => !pick.offer.edge);
  const sure = hexesOf(spots.filter((pick) => !pick.then));
  const all = hexesOf(spots);
  const own = view.board.pieces[piece ?? ""]?.hex;
  const home =
    own && !choice.mode && spots.some((pick) => pick.offer.path || pick.offer.leads) ? [own] : [];
  const occupied = new Set(
    Object.values(view.board.pieces).map((each) => each.place === "map" && each.hex),
  );
  const targets = [...choice.targets];
  const plain = targets.filter(([, [pick]]) => !pick.offer.odds).map(([id]) => id);

  table.mark("chosen", [piece]);
  table.mark("mover", [view.mover]);
  table.mark("can-act", choice.actors.includes(piece ?? "") ? plain : [...choice.actors, ...plain]);
  table.raise(piece);
  table.camera.element.classList.toggle(
    "picking",
    Boolean(pointer && choice.pickAt(pointer.hex, pointer.piece)),
  );
  renew(
    table.wash,
    svg("path", { class: "legal-wash far", d: areaOf([...all, ...home]) }),
    svg("path", { class: "legal-wash", d: areaOf([...sure, ...home]) }),
    svg("path", { class: "unseen", d: areaOf(view.unseen[piece ?? ""] ?? []) }),
  );
  renew(
    table.low,
    !piece && svg("path", { class: "command", d: outlineOf(map, view.command) }),
    all.length > sure.length &&
      svg("path", { class: "legal-edge far", d: outlineOf(map, [...all, ...home]) }),
    sure.length > 0 && svg("path", { class: "legal-edge", d: outlineOf(map, [...sure, ...home]) }),
    pointer &&
      svg("path", { class: cursor ? "cursor" : "pointed", d: pathOf(corners(pointer.hex), true) }),
  );
  renew(
    table.high,
    picks.map((pick) => dot(pick, occupied.has(pick.hex) || (pick.hex ?? "") in map.objectives)),
    targets.flatMap(([id]) => (plain.includes(id) ? [] : (table.counter(id) ?? []))).map(brackets),
    preview(table, choice),
    targets.flatMap(([id, ways]) => {
      const counter = table.counter(id);
      const aimed = ways.find((pick) => pick.offer === choice.shown?.offer);
      const odds = (aimed ?? ways[0]).offer.odds;
      if (!counter || !odds) return [];
      const below = counter.at[1] > centre(view.board.pieces[id].hex ?? "")[1];
      const y = counter.at[1] + (below ? 1 : -1) * (34 * counter.scale + 2);
      return [pill([counter.at[0], y], percent(odds.headline.chance), aimed ? "brass" : "")];
    }),
  );
}

/** @param {Pick[]} picks */
const hexesOf = (picks) => picks.map((pick) => pick.hex ?? "");

/** @param {Pick} pick @param {boolean} aside Whether the middle of the hex is taken. */
function dot({ offer, hex = "", then, dot: look }, aside) {
  if (offer.edge)
    return svg("path", {
      class: "legal-side",
      "data-hex": hex,
      "data-side": offer.edge[1],
      d: pathOf(edge(...offer.edge)),
    });
  const [x, y] = centre(hex);
  const kind = look ?? (offer.risky ? "risky" : offer.aside ? "aside" : "");
  return svg("circle", {
    class: `dot ${kind}`,
    "data-hex": hex,
    cx: x,
    cy: y + (aside ? 30 : 0),
    r: then ? 3.8 : 4.6,
  });
}

/** The route and the line of fire of the pick in mind, or the line that fails.
 * @param {Table} table @param {Choice} choice */
function preview(table, choice) {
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
  if (offer.path) marks.push(arrow(offer.path.map(centre), "route", 0, 26));
  else if (hex && from && hex !== choice.view.board.pieces[choice.piece ?? ""].hex) {
    marks.push(arrow([from, centre(hex)], "route unsure", 4, 26));
  }

  const start = offer.path
    ? centre(offer.path[offer.path.length - 1])
    : hex && !from
      ? centre(hex)
      : from;
  const end = table.counter(offer.target ?? (offer.odds && !from ? choice.view.mover : null))?.at;
  if (start && end && offer.odds) {
    marks.push(arrow([start, end], "fire", 20, offer.path ? 0 : 18));
    if ((offer.range ?? 0) > 1)
      marks.push(
        pill(towards(start, end, distance(start, end) * 0.45), `${offer.range} hexes`, "dark"),
      );
  }
  return marks;
}
