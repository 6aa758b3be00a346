/** Playing by keyboard. Letter keys work only while the map or the prompt has the focus. */

import { byId } from "../dom.js";

/** @import { Screen } from "./screen.js" */

const AFTER_A_SKIP = 300; // Milliseconds in which another key is still impatience, and not an order.

/** @param {Screen<any, any>} screen */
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
      // Enter and Space on a control are the browser's own.
      const native =
        (key === "Enter" || key === " ") && focus.closest("button, a, select, summary");
      if (!native && handle(screen, key, event)) event.preventDefault();
    }
  });
}

/** @param {Screen<any, any>} screen @param {string} key @param {KeyboardEvent} event */
function handle(screen, key, event) {
  const { camera } = screen.table;
  const button = [...byId("buttons").querySelectorAll("button")].find(
    (each) => each.dataset.key === key,
  );
  if (key === "+" || key === "=") camera.zoom(1.3);
  else if (key === "-") camera.zoom(1 / 1.3);
  else if (key === "0") camera.fit();
  else if (key === "?" && !byId("ask-hint").hidden) event.repeat || byId("ask-hint").click();
  else if (!button) return screen.pressKey(key, event);
  else if (!event.repeat) button.click(); // A held key must not give order after order.
  return true;
}
