/** The platoons that start on the table, and where each stands. */

import { blank, printedName } from "/static/js/board/counter.js";
import { svg, symbol } from "/static/js/dom.js";
import { put } from "/static/js/editor/paths.js";
import { INCH, clamp, drawn, onTable } from "../inches.js";
import { shortName, silhouetteOf } from "../pieces.js";
import { carried } from "./table.js";

/** @import { Data, Thing } from "/static/js/editor/types" */
/** @import { Point, Side } from "/static/js/types" */

const SPACING = 5; // Inches between platoons that the editor puts down.

/** @param {Data} data @param {string} id */
export const companyOf = (data, id) =>
  data.companies.find((/** @type {any} */ each) => each.id === id);

/** @param {Data} data @param {string} id @returns {Side} */
export const sideOf = (data, id) => data.nations[companyOf(data, id)?.nation]?.side ?? "allies";

/** Each platoon, HQ and observer that starts on the table. @param {Data} data */
export function deployed(data) {
  /** @type {any[]} */
  const forces = data.forces;
  return forces.flatMap((force, index) => {
    const company = force.zone && companyOf(data, force.company);
    if (!company) return [];
    const letters = Object.keys(company.platoons).filter(
      (each) => force.platoons?.includes(each) ?? true,
    );
    const parts = letters.flatMap((letter) => {
      /** @type {string[]} */
      const kinds = company.platoons[letter]
        .split(", ")
        .map((/** @type {string} */ each) => each.slice(2));
      const guns = kinds.some((each) => data.teams[each]?.bombardment);
      return [[letter, kinds[0]], ...(guns ? [[`${letter}-obs`, "Observer"]] : [])];
    });
    return [["HQ", company.hq.split(", ")[0].slice(2)], ...parts].map(([ending, kind]) => ({
      id: company.id + ending,
      kind,
      force,
      index,
    }));
  });
}

/** @param {any} zone @param {Point} point */
export function inZone({ rect, centre, radius = 1 }, [x, y]) {
  if (rect) return x >= rect[0] && y >= rect[1] && x <= rect[2] && y <= rect[3];
  return Boolean(centre) && Math.hypot(x - centre[0], y - centre[1]) <= radius;
}

/** Give each platoon that deploys a point inside its zone, and drop the points of the others. @param {Data} data */
export function tidy(data) {
  const platoons = deployed(data);
  for (const id of Object.keys(data.setup ?? {}))
    if (!platoons.some((each) => each.id === id)) delete data.setup[id];
  for (const { id, force } of platoons) {
    const zone = data.map.zones[force.zone];
    if (!zone || (data.setup?.[id] && inZone(zone, data.setup[id]))) continue;
    put(data, ["setup", id], freePoint(data, zone, data.setup?.[id]));
  }
}

/** The nearest point of a zone that is clear of other platoons, if any is.
 * @param {Data} data @param {any} zone @param {Point} [near] */
function freePoint(data, zone, near) {
  const { centre = [0, 0], radius = 1 } = zone;
  const [x0, y0, x1, y1] =
    zone.rect ?? [-1, -1, 1, 1].map((way, i) => centre[i % 2] + way * radius);
  const [cx, cy] = near ?? [(x0 + x1) / 2, (y0 + y1) / 2];
  const others = Object.values(data.setup ?? {}).filter((each) => each !== near);
  let best = { point: onTable(data.map, [clamp(cx, x0, x1), clamp(cy, y0, y1)]), cost: Infinity };
  for (let x = Math.max(x0, 0); x <= Math.min(x1, data.map.length); x++) {
    for (let y = Math.max(y0, 0); y <= Math.min(y1, data.map.width); y++) {
      const away = Math.hypot(x - cx, y - cy);
      if (away >= best.cost || !inZone(zone, [x, y])) continue;
      const crowd = others.filter(
        ([a, b]) => Math.max(Math.abs(a - x), Math.abs(b - y)) < SPACING,
      ).length;
      if (away + 1000 * crowd < best.cost) best = { point: [x, y], cost: away + 1000 * crowd };
    }
  }
  return best.point;
}

/** @param {Data} data @returns {Thing[]} */
export function platoons(data) {
  return deployed(data).flatMap(({ id, kind, force, index }) => {
    const [point, side] = [data.setup?.[id], sideOf(data, force.company)];
    if (!point) return [];
    const type = data.teams[kind] && { traits: [], ...data.teams[kind] };
    const draw = () =>
      svg(
        "g",
        {
          class: `counter ${side}`,
          transform: `translate(${drawn(point)}) scale(${(3.6 * INCH) / 48})`,
        },
        force.dug_in && symbol("counter-sandbags", 0, 0, 64),
        blank(side),
        symbol(`unit-${silhouetteOf(type)}`, 0, -9, 38, 19, {
          class: "ink",
          transform: side === "allies" && "scale(-1 1)",
        }),
        svg("g", { transform: "translate(0 16) scale(1.4)" }, printedName(shortName(id), 0, 4, 29)),
      );
    /** @type {Thing} */
    const thing = {
      path: ["forces", index, id],
      name: `${id} ${type?.name ?? ""}`,
      at: drawn(point),
      reach: 2 * INCH,
      move: (data, from, to) => ([data.setup[id]] = carried(data, [point], from, to)),
      draw,
    };
    return [thing];
  });
}
