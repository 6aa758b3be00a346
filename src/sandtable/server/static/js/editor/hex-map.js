/** What the editor asks of any map of hexes. */

import { between, distance } from "../board/sketch.js";
import { svg } from "../dom.js";
import { append, put } from "./paths.js";
import { placer, ring } from "./select.js";

/** @import { HexGrid, Size } from "../board/hexes.js" */
/** @import { Point } from "../types" */
/** @import { Desk } from "./desk.js" */
/** @import { Form } from "./form.js" */
/** @import { Choices, Data, Thing } from "./types" */

export class HexMap {
  /** @param {HexGrid} grid @param {(data: Data) => Size} size @param {RegExp} names Finds hexes in a text. */
  constructor(grid, size, names) {
    this.grid = grid;
    this.size = size;
    this.names = names;
  }

  /** @param {Data} data @param {Point} at */
  spot = (data, at) => this.grid.hexAt(this.size(data), at);

  /** @param {Data} data @param {Point} at */
  snap = (data, at) => {
    const hex = this.spot(data, at);
    return hex ? this.grid.centre(hex) : null;
  };

  /** @param {Data} data @param {string} text */
  locate = (data, text) => this.within(data, text.match(this.names) ?? []).map(this.grid.centre);

  /** The part of an `Editable` that is the same for every map of hexes. */
  get editable() {
    const { snap, spot, locate } = this;
    return {
      snap,
      spot,
      locate,
      sizeOf: (/** @type {Data} */ data) => Object.values(this.size(data)),
    };
  }

  /** Those of some hexes that are on the map, by their proper names. @param {Data} data @param {string[]} hexes */
  within(data, hexes) {
    const size = this.size(data);
    return hexes
      .map((hex) => hex.toUpperCase())
      .filter((hex) => /\d$/.test(hex) && this.grid.hexAt(size, this.grid.centre(hex)) === hex);
  }

  /** @param {Data} data @param {string} hex */
  has(data, hex) {
    return this.within(data, [hex]).length > 0;
  }

  /** @param {Size} size @param {string} hex */
  around(size, hex) {
    return this.grid.sides.flatMap((side) => this.grid.neighbour(size, hex, side) ?? []);
  }

  /** The hexes of a straight line, each next to the last. @param {Size} size @param {string} from @param {string} to */
  line(size, from, to) {
    const [start, end] = [from, to].map(this.grid.centre);
    const hexes = [from];
    for (let hex = from; hex !== to; hexes.push(hex)) {
      const left = distance(this.grid.centre(hex), end);
      /** @param {string} next */
      const stray = (next) => {
        const at = this.grid.centre(next);
        return distance(start, at) + distance(at, end) + (distance(at, end) < left ? 0 : 1e6);
      };
      [hex] = this.around(size, hex).sort((a, b) => stray(a) - stray(b));
    }
    return hexes;
  }

  /** The parts of some chains that are left when hexes are taken out. @param {string[][]} chains @param {(hex: string) => boolean} goes */
  cut(chains, goes) {
    return chains.flatMap((chain) => {
      /** @type {string[][]} */
      const parts = [[]];
      for (const hex of chain) goes(hex) ? parts.push([]) : parts[parts.length - 1].push(hex);
      return parts.filter((part) => part.length > 1);
    });
  }

  /** @param {Data} data @param {string[]} hexes @param {string} className */
  outline(data, hexes, className) {
    const d = this.grid.outlineOf(this.size(data), this.within(data, hexes));
    return svg("path", { class: `outline ${className}`, d });
  }

  /** A hex to stand for a kind of ground. @param {SVGElement[]} drawing @param {string} hex Where it is drawn. */
  swatch(drawing, hex, className = "") {
    const [x, y] = this.grid.centre(hex);
    const edge = svg("path", { class: "swatch-edge", d: this.grid.areaOf([hex]) });
    const box = { viewBox: `${x - 39} ${y - 39} 78 78`, "aria-hidden": "true" };
    return svg("svg", { class: `swatch ${className}`, ...box }, drawing, edge);
  }

  /** Something that stands in one hex, at the key `hex` of its path. @param {Data} data
   * @param {import("./types").Path} path @param {string} name @param {string} hex @returns {Thing[]} */
  sited(data, path, name, hex) {
    if (!this.has(data, hex)) return [];
    const at = this.grid.centre(hex.toUpperCase());
    return [
      {
        path,
        name,
        at,
        reach: 32,
        move: (data, _, to) => put(data, [...path, "hex"], this.spot(data, to) ?? hex),
        remove: (data) => put(data, path),
        draw: (chosen) => ring(at, chosen),
      },
    ];
  }

  /** The names printed on the map. The map sets each in a clear spot, so a pin shows its hex.
   * @param {Data} data @returns {Thing[]} */
  labels(data) {
    /** @type {{text: string, hex: string}[]} */
    const labels = data.map.labels ?? [];
    return labels
      .flatMap(({ text, hex }, i) => this.sited(data, ["map", "labels", i], text, hex))
      .map((thing) => {
        const [cx, cy] = thing.at;
        const pin = () => svg("circle", { class: "pin label", cx, cy, r: 5 });
        return { ...thing, draw: (chosen) => [pin(), ring(thing.at, chosen)] };
      });
  }

  /** @param {Desk} desk @param {Choices} kinds */
  labelTool(desk, kinds) {
    let [[kind]] = kinds;
    return placer(desk, {
      name: "Name",
      icon: "M5 20L12 4l7 16M8 14h8",
      hint: () => "Click a hex, then type the name in its form.",
      options: (controls) => [
        controls.segments(
          "Kind of name",
          kinds,
          kind,
          desk.setting((value) => (kind = value)),
        ),
      ],
      place(data, hex) {
        const there = (data.map.labels ?? []).findIndex(
          (/** @type {any} */ each) => each.hex === hex,
        );
        const path = ["map", "labels"];
        const label =
          there < 0 ? append(data, path, { text: "New name", hex, kind }) : [...path, there];
        // The next key pressed should go into the name.
        queueMicrotask(() => desk.reveal([...label, "text"], true));
      },
    });
  }

  /** @param {Form} form @param {Choices} kinds */
  labelForm(form, kinds) {
    return form.section(
      "Names",
      "Add them with the Name tool. They mean nothing in play.",
      form.list(["map", "labels"], {
        noun: "name",
        title: ({ text }) => text,
        detail: ({ hex }) => hex,
        body: (path) => [
          form.text([...path, "text"], "Text"),
          form.row(
            form.spot([...path, "hex"], "Hex"),
            form.choice([...path, "kind"], "Kind", kinds, { usual: "place" }),
          ),
        ],
      }),
    );
  }
}

/** Points from one to another, close enough that none skips a hexside. @param {Point} from @param {Point} to */
export function sampled(from, to) {
  const count = Math.ceil(distance(from, to) / 5);
  return Array.from({ length: count + 1 }, (_, i) => between(from, to, count ? i / count : 0));
}
