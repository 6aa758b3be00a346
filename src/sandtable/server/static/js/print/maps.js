/** The map on one page, and tiled at playing size. */

import { html, svg } from "../dom.js";

/** @import { Bounds } from "../types" */
/** @import { Leaves } from "./leaves.js" */
/** @import { Master } from "./master.js" */

const OVERLAP = 10; // Millimetres that neighbouring tiles share.
const MOST_TILES = 120;
const KEY = 16; // Its height.

/** Put the map's top left corner at the origin. A turned map has its top to the left.
 * @param {Bounds} box @param {number} scale @param {boolean} turned @param {Node[]} drawn */
function placed(box, scale, turned, drawn) {
  const turn = turned ? `translate(0 ${box.width}) rotate(-90)` : "";
  return svg("g", { transform: `scale(${scale}) ${turn} translate(${-box.x} ${-box.y})` }, drawn);
}

/** The part of the map on a tile, whose corner and size are in the map's units.
 * @param {Bounds} box @param {boolean} turned @param {number[]} tile @returns {Bounds} */
function under(box, turned, [x, y, width, height]) {
  if (!turned) return { x: box.x + x, y: box.y + y, width, height };
  return { x: box.x + box.width - y - height, y: box.y + x, width: height, height: width };
}

/** @param {Bounds} box @param {boolean} turned */
const sidesOf = ({ width, height }, turned) => (turned ? [height, width] : [width, height]);

/** @param {Leaves} leaves @param {Master} map */
export function overview(leaves, map) {
  const { box, key } = map;
  const [width, height] = [leaves.room[0], leaves.room[1] - (key.length ? KEY : 0)];
  const turned = box.width > 1.4 * box.height;
  const scale = Math.min(width / sidesOf(box, turned)[0], height / sidesOf(box, turned)[1]);
  const [wide, high] = sidesOf(box, turned).map((side) => side * scale);
  const centred = svg("g", { transform: `translate(${(width - wide) / 2} 0)` });
  centred.append(placed(box, scale, turned, map.copy(box, scale, "overview")));
  const pitch = Math.min(width / key.length, 32);
  const entries = key.map(({ label, layers, box: { x, y, width, height } }, i) =>
    svg(
      "g",
      {
        transform: `translate(${(leaves.room[0] - pitch * key.length) / 2 + (i + 0.5) * pitch} ${high + 2})`,
      },
      svg(
        "svg",
        { x: -5, width: 10, height: 10, viewBox: [x, y, width, height].join(" ") },
        layers,
      ),
      svg("text", { class: "caption centred", y: 13.2 }, label),
    ),
  );
  leaves.draw("Map", "", centred, entries);
}

/** Where each tile starts along one side, and so how many there are. @param {number} length @param {number} room */
function starts(length, room) {
  const count = Math.max(1, Math.ceil((length - OVERLAP) / (room - OVERLAP)));
  return Array.from({ length: count }, (_, i) => i * (room - OVERLAP));
}

/** A cross in a circle, at the same place on the map in every tile that has it. @param {number} x @param {number} y */
function cross(x, y) {
  return svg(
    "g",
    { class: "cross", transform: `translate(${x} ${y})` },
    svg("circle", { r: 1.6 }),
    svg("path", { d: "M-3 0h6M0 -3v6" }),
  );
}

/** @param {Leaves} leaves @param {Master} map */
export function tiles(leaves, map) {
  const box = map.played;
  const { scale, size } = leaves.kit;
  const [plain, other] = [false, true].map((turned) => {
    const lengths = sidesOf(box, turned).map((side) => side * scale);
    const [xs, ys] = lengths.map((length, axis) => starts(length, leaves.room[axis]));
    return { turned, lengths, xs, ys, count: xs.length * ys.length };
  });
  const { turned, lengths, xs, ys, count } = other.count < plain.count ? other : plain;
  if (count > MOST_TILES) {
    const refusal = `At this size the map needs ${count} pages, and the limit is ${MOST_TILES}.`;
    return leaves.add("Map").append(html("p", {}, refusal));
  }
  const half = OVERLAP / 2;
  const [across, down] = [xs, ys].map((each) => each.slice(1).map((start) => start + half));
  /** Two places along each tile's share of a seam. @param {number[]} each @param {number} axis */
  const along = (each, axis) =>
    each.flatMap((start) => {
      const length = Math.min(leaves.room[axis], lengths[axis] - start);
      return [start + 0.2 * length, start + 0.8 * length];
    });
  const crosses = [
    ...across.flatMap((x) => along(ys, 1).map((y) => [x, y])),
    ...down.flatMap((y) => along(xs, 0).map((x) => [x, y])),
  ];
  const [width, height] = leaves.room;
  const whole = lengths.map((length) => Math.round(length / 10)).join(" × ");
  const note = `${size}, ${whole} cm in all. Cut on the dashed lines, and match the crosses.`;
  ys.forEach((y, row) =>
    xs.forEach((x, column) => {
      const own = crosses.filter(([u, v]) => u > x && u < x + width && v > y && v < y + height);
      const area = under(
        box,
        turned,
        [x, y, width, height].map((length) => length / scale),
      );
      const cuts = [column > 0 && `M${half} 0V${height}`, row > 0 && `M0 ${half}H${width}`];
      leaves.draw(
        `Map, row ${row + 1} of ${ys.length}, column ${column + 1} of ${xs.length}`,
        note,
        svg(
          "g",
          { transform: `translate(${-x} ${-y})` },
          placed(box, scale, turned, map.copy(area, scale, "playing")),
          own.map(([u, v]) => cross(u, v)),
        ),
        svg("path", { class: "fold", d: cuts.filter(Boolean).join("") }),
      );
    }),
  );
}
