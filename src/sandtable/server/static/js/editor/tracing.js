/** Tracing over a picture of a paper map. It never leaves the browser. */

import { pill } from "../board/marks.js";
import { bearing, distance, step } from "../board/sketch.js";
import { byId, html } from "../dom.js";
import { randomHex } from "../line.js";
import { keepPicture, keptPicture } from "./keeping.js";

/** @import { Camera } from "../board/camera.js" */
/** @import { Point } from "../types" */
/** @import { Desk } from "./desk.js" */
/** @import { Placement, Tool } from "./types" */

const MOST_BYTES = 50_000_000;
const MOST_PIXELS = 4096; // Along either side. A larger picture is reduced.
const DEGREE = Math.PI / 180;
const PINNING = [
  "1 of 4: click a landmark on the picture. On hexes, click the middle of one.",
  "2 of 4: click where it belongs on the map.",
  "3 of 4: click a second landmark on the picture, far from the first.",
  "4 of 4: click where that one belongs on the map.",
];

/** @param {Blob} file */
async function decode(file) {
  const whole = await createImageBitmap(file);
  const share = MOST_PIXELS / Math.max(whole.width, whole.height);
  if (share >= 1) return whole;
  const resizeWidth = Math.ceil(whole.width * share);
  return createImageBitmap(whole, { resizeWidth, resizeQuality: "high" });
}

/** @implements {Tool} */
export class Tracing {
  name = "Trace";
  icon = "M3 5h18v14H3zM3 16l5-5 4 4 3-3 6 6M16 9h.01";
  ground = true;
  /** @type {Map<string, ImageBitmap | null>} */
  #pictures = new Map();
  /** @type {Point[] | null} The points clicked so far, while it is being pinned. */
  #pins = null;
  /** Whether it has been lifted, to show what is painted beneath. */
  #lifted = false;

  /** @param {Desk} desk @param {HTMLCanvasElement} canvas @param {Camera} camera */
  constructor(desk, canvas, camera) {
    this.desk = desk;
    this.canvas = canvas;
    this.camera = camera;
  }

  get #placed() {
    return this.desk.draft.state.picture;
  }

  /** @param {string} label @param {Partial<Placement> | null} changes @param {unknown} [gesture] */
  #place(label, changes, gesture) {
    const placed = /** @type {Placement | null} */ (changes && { ...this.#placed, ...changes });
    this.desk.change(label, (state) => (state.picture = placed), gesture);
  }

  /** @param {File | undefined} file */
  async open(file) {
    if (!file) return;
    if (file.size > MOST_BYTES) return this.desk.say("A picture may be at most 50 MB.");
    this.desk.say(`Reading ${file.name}…`);
    const picture = await decode(file).catch(() => null);
    if (!picture)
      return this.desk.say(`${file.name} cannot be read as a picture. Use PNG, JPEG or WebP.`);
    this.desk.say("Line it up with Pin two points, then paint over it.");
    const id = randomHex(8);
    this.#pictures.set(id, picture);
    await keepPicture(id, file).catch(() =>
      this.desk.say("The picture will not survive a reload."),
    );
    const { x, y, width, height } = this.camera.bounds;
    const scale = Math.min(width / picture.width, height / picture.height);
    const at = /** @type {Point} */ ([x + width / 2, y + height / 2]);
    this.#place("Add a picture", { id, at, scale, turn: 0, strength: 0.55 });
    this.#lifted = false;
    this.desk.take(this);
    this.camera.fit();
  }

  /** Lift the picture, or lay it down again. */
  peek() {
    this.#lifted = !this.#lifted;
    this.paint();
  }

  /** The page may not load a picture by its address, so it goes on a canvas. */
  paint() {
    const { canvas, camera } = this;
    const placed = this.#placed;
    if (placed && !this.#pictures.has(placed.id)) this.#fetch(placed.id);
    const picture = placed && this.#pictures.get(placed.id);
    // Its own tool is no use without it.
    const lifted = this.#lifted && this.desk.tool !== this;
    byId("peek").hidden = !picture || this.desk.tool === this;
    byId("peek").ariaPressed = String(!lifted);
    canvas.hidden = !picture || lifted;
    if (!placed || !picture || lifted) return;
    const box = canvas.getBoundingClientRect();
    canvas.width = box.width * devicePixelRatio;
    canvas.height = box.height * devicePixelRatio;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const [x, y] = camera.toScreen(placed.at);
    // While pinning, whichever of the two is to be clicked shows clearly.
    pen.globalAlpha = this.#pins ? (this.#pins.length % 2 ? 0.25 : 0.95) : placed.strength;
    // Otherwise it lies like ink, so that what has been painted shows through its paper.
    canvas.classList.toggle("inked", !this.#pins);
    pen.imageSmoothingQuality = "medium"; // Thin lines break up otherwise.
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(x - box.x, y - box.y);
    pen.rotate(placed.turn * DEGREE);
    pen.scale(placed.scale * camera.scale, placed.scale * camera.scale);
    pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
  }

  /** @param {string} id */
  async #fetch(id) {
    this.#pictures.set(id, null);
    const file = await keptPicture(id).catch(() => null);
    if (file) this.#pictures.set(id, await decode(file));
    this.desk.send("look");
  }

  hint() {
    if (this.#pins) return PINNING[this.#pins.length];
    return this.#placed
      ? "Drag to move it."
      : "A scan or a photograph, which you can also drop on the map. It stays in this browser.";
  }

  /** @param {import("./controls.js").Controls} controls */
  options(controls) {
    const placed = this.#placed;
    if (!placed) {
      /** @param {HTMLInputElement} input */
      const change = (input) => this.open(input.files?.[0]).then(() => (input.value = ""));
      const file = html("input", {
        type: "file",
        accept: "image/*",
        ...controls.bind("file", { change }),
      });
      return [html("label", { class: "button file" }, "Choose a picture", file)];
    }
    /** @param {string} label @param {"strength" | "scale" | "turn"} key @param {number} times @param {import("../dom.js").Attributes} attributes */
    const box = (label, key, times, attributes) =>
      html(
        "label",
        { class: "inline" },
        label,
        controls.input(
          label,
          { value: Number((placed[key] * times).toFixed(1)), required: true, ...attributes },
          (text, id) => this.#place(`Picture: ${label}`, { [key]: Number(text) / times }, id),
        ),
      );
    const pin = this.desk.setting(() => (this.#pins = this.#pins ? null : []));
    if (this.#pins) return [controls.button("pin", () => pin(null), {}, "Stop pinning")];
    return [
      controls.button("pin", () => pin(null), {}, "Pin two points"),
      box("Opacity", "strength", 100, { type: "range", min: 0, max: 100 }),
      box("Size %", "scale", 100, { type: "number", min: 1, max: 10_000, step: "any" }),
      box("Turn °", "turn", 1, { type: "number", min: -360, max: 360, step: "any" }),
      controls.button("Remove", () => this.#place("Remove the picture", null)),
    ];
  }

  /** @param {Point} at @returns {Point} */
  snap(at) {
    const grain = 4 / this.desk.scale;
    return [Math.round(at[0] / grain) * grain, Math.round(at[1] / grain) * grain];
  }

  /** @param {Point} at */
  tap(at) {
    const [placed, pins] = [this.#placed, this.#pins];
    if (!placed || !pins) return;
    const point = (pins.length % 2 && this.desk.game.snap(this.desk.data, at)) || at;
    if (pins.length > 1 && distance(point, pins[1]) < 8)
      return this.desk.say("Choose a point further from the first.");
    pins.push(point);
    const [from, pivot, second, target] = pins;
    if (pins.length === 2)
      this.#place("Pin the picture", { at: shifted(placed.at, from, pivot) }, pins);
    if (pins.length === 4) {
      const times = distance(pivot, target) / distance(pivot, second);
      const turn = bearing(pivot, target) - bearing(pivot, second);
      const at = step(pivot, bearing(pivot, placed.at) + turn, distance(pivot, placed.at) * times);
      const degrees = ((placed.turn + turn / DEGREE + 900) % 360) - 180;
      this.#pins = null;
      this.#place("Pin the picture", { at, scale: placed.scale * times, turn: degrees }, pins);
    }
    this.desk.send("look");
  }

  /** @param {Point} from */
  grab(from) {
    const placed = this.#placed;
    if (!placed || this.#pins) return null;
    /** @param {Point | null} to */
    const move = (to) =>
      this.#place("Move the picture", { at: to ? shifted(placed.at, from, to) : placed.at }, move);
    return { move, end: move };
  }

  marks() {
    const pins = this.#pins ?? [];
    return (pins.length > 1 ? pins.slice(1) : pins).map((at, i) => pill(at, `${i + 1}`, "brass"));
  }

  finish() {
    const had = this.#pins !== null;
    this.#pins = null;
    return had;
  }
}

/** @param {Point} point @param {Point} from @param {Point} to @returns {Point} */
const shifted = ([x, y], from, to) => [x + to[0] - from[0], y + to[1] - from[1]];
