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

/** The fewest equal tiles along one side, so that the last is never a sliver.
 * @param {number} length @param {number} room */
function divide(length, room) {
  const count = Math.max(1, Math.ceil((length - OVERLAP) / (room - OVERLAP)));
  const pitch = (length - OVERLAP) / count;
  return { starts: Array.from({ length: count }, (_, i) => i * pitch), side: pitch + OVERLAP };
}

/** @param {Leaves} leaves @param {Master} map @param {boolean} turned */
function tiling({ room, kit: { scale } }, map, turned) {
  const lengths = sidesOf(map.played, turned).map((side) => side * scale);
  const [across, down] = lengths.map((length, axis) => divide(length, room[axis]));
  const all = down.starts.flatMap((y, row) =>
    across.starts.map((x, column) => {
      const tile = [x, y, across.side, down.side].map((length) => length / scale);
      return { x, y, row, column, area: under(map.played, turned, tile) };
    }),
  );
  return { turned, lengths, across, down, kept: all.filter(({ area }) => map.needs(area)) };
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
  const { scale, size } = leaves.kit;
  const [plain, other] = [false, true].map((turned) => tiling(leaves, map, turned));
  const { turned, lengths, across, down, kept } =
    other.kept.length < plain.kept.length ? other : plain;
  if (kept.length > MOST_TILES) {
    const refusal = `At this size the map needs ${kept.length} pages, and the limit is ${MOST_TILES}.`;
    return leaves.add("Map").append(html("p", {}, refusal));
  }
  const half = OVERLAP / 2;
  /** @param {typeof across} each */
  const seams = ({ starts }) => starts.slice(1).map((start) => start + half);
  /** Two places along each tile's share of a seam. @param {typeof across} each */
  const along = ({ starts, side }) => starts.flatMap((at) => [at + 0.2 * side, at + 0.8 * side]);
  const crosses = [
    ...seams(across).flatMap((x) => along(down).map((y) => [x, y])),
    ...seams(down).flatMap((y) => along(across).map((x) => [x, y])),
  ];
  const [width, height] = [across.side, down.side];
  const [columns, rows] = [across.starts.length, down.starts.length];
  const whole = lengths.map((length) => Math.round(length / 10)).join(" × ");
  const gaps = kept.length < columns * rows ? " Unused tiles are left out." : "";
  const note = `${size}, ${whole} cm. Cut on the dashed lines, and match the crosses.${gaps}`;
  for (const { x, y, row, column, area } of kept) {
    const own = crosses.filter(([u, v]) => u > x && u < x + width && v > y && v < y + height);
    const cuts = [column > 0 && `M${half} 0V${height}`, row > 0 && `M0 ${half}H${width}`];
    const viewBox = [x, y, width, height].join(" ");
    const tile = svg(
      "svg",
      { width, height, viewBox },
      own.map(([u, v]) => cross(u, v)),
    );
    leaves.draw(
      `Map, row ${row + 1} of ${rows}, column ${column + 1} of ${columns}`,
      note,
      tile,
      svg("path", { class: "fold", d: cuts.filter(Boolean).join("") }),
    );
    leaves.defer(() =>
      tile.prepend(placed(map.played, scale, turned, map.copy(area, scale, "playing"))),
    );
  }
}
