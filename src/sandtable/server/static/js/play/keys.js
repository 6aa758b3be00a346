/** Playing by keyboard. Letter keys work only while the map or the prompt has the focus. */

import { centre, hexName, place } from "../board/hexes.js";
import { byId } from "../dom.js";

/** @import { Screen } from "./screen.js" */

const AFTER_A_SKIP = 300; // Milliseconds in which another key is still impatience, and not an order.
const ARROWS = /** @type {Record<string, [number, number]>} */ ({
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
});

/** @param {Screen} screen */
export function listenToKeys(screen) {
  let skippedAt = -Infinity;
  document.addEventListener("keydown", (event) => {
    const focus = /** @type {Element} */ (event.target);
    const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    if (focus.closest("dialog, [popover]") || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (key === "Z") screen.undo();
    } else if (screen.playing) {
      if (key !== "Tab") screen.playback.skip();
      skippedAt = event.timeStamp;
    } else if (event.timeStamp - skippedAt < AFTER_A_SKIP) {
      event.preventDefault();
    } else if (focus === document.body || focus.closest("#stage")) {
      // Enter and Space on a button or a link are the browser's own.
      const native = (key === "Enter" || key === " ") && focus.closest("button, a");
      if (!native && handle(screen, key, event)) event.preventDefault();
    }
  });
}

/** @param {Screen} screen @param {string} key @param {KeyboardEvent} event */
function handle(screen, key, event) {
  const { choice, table } = screen;
  const step = event.shiftKey ? -1 : 1;
  const button = [...byId("buttons").querySelectorAll("button")].find(
    (each) => each.dataset.key === key,
  );
  if (key in ARROWS) moveCursor(screen, ARROWS[key]);
  else if (key === "N") nextUnit(screen, step);
  else if (key === "T") nextTarget(screen, step);
  else if (key === "Escape") screen.cancel();
  else if (key === "+" || key === "=") table.camera.zoom(1.3);
  else if (key === "-") table.camera.zoom(1 / 1.3);
  else if (key === "0") table.camera.fit();
  else if (event.repeat)
    return false; // A held key must not give order after order.
  else if (button) button.click();
  else if (key !== "Enter") return false;
  else if (choice.pinned) screen.commit(choice.pinned);
  else if (choice.pointer) screen.activate(choice.pointer.hex, choice.pointer.piece, false);
  return true;
}

/** @param {Screen} screen @param {string} hex @param {string | null} piece */
export function pointAt(screen, hex, piece = screen.piecesIn(hex)[0] ?? null) {
  screen.cursor = true;
  screen.choice.pointer = { hex, piece };
  screen.table.camera.reveal([centre(hex)]);
  byId("map").focus({ preventScroll: true });
}

/** @param {Screen} screen @param {[number, number]} step */
function moveCursor(screen, [east, south]) {
  const { map, pointer, piece, view, hexes } = screen.choice;
  const start = pointer?.hex ?? view.board.pieces[piece ?? ""]?.hex ?? [...hexes.keys()][0];
  const [column, row] = start ? place(start) : [map.columns >> 1, map.rows >> 1];
  /** @param {number} value @param {number} count */
  const within = (value, count) => Math.max(0, Math.min(value, count - 1));
  pointAt(screen, hexName(within(column + east, map.columns), within(row + south, map.rows)));
  screen.pin(null);
}

/** @template T @param {T[]} items @param {number} index @param {number} step */
function cycle(items, index, step) {
  return items.at(index < 0 && step < 0 ? -1 : (index + step) % items.length);
}

/** @param {Screen} screen @param {number} step */
function nextUnit(screen, step) {
  const { piece, view, actions } = screen.choice;
  // Those with only something minor to do come last.
  const actors = [
    ...new Set([...screen.choice.actors, ...actions.flatMap((offer) => offer.piece ?? [])]),
  ];
  const next = cycle(actors, actors.indexOf(piece ?? ""), step);
  if (!next) return nextTarget(screen, step);
  screen.choice.choose(next);
  const hex = screen.table.counter(next)
    ? view.board.pieces[next].hex
    : [...screen.choice.hexes.keys()][0];
  if (hex) pointAt(screen, hex, screen.table.counter(next) ? next : null);
  return screen.choose(next);
}

/** Go through every way to attack, and then every hex that needs no roll. @param {Screen} screen @param {number} step */
function nextTarget(screen, step) {
  const { choice } = screen;
  const picks = [
    ...choice.targets.values(),
    [...choice.hexes.values()].filter((pick) => !pick.then),
  ].flat();
  const next = cycle(
    picks,
    picks.findIndex((pick) => choice.isPinned(pick)),
    step,
  );
  if (!next) return;
  pointAt(
    screen,
    next.hex ?? choice.view.board.pieces[next.offer.target ?? ""].hex ?? "",
    next.offer.target ?? null,
  );
  screen.pin(next);
}
