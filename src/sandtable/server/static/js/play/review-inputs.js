/** The ways into a review, and its keys. */

import { byId } from "../dom.js";
import { closeRail } from "./rail.js";
import { Review } from "./review.js";

/** @import { Screen } from "./screen.js" */

/** @param {Screen<any, any>} screen @param {string | null} step Where the page's address says to begin. */
export function offerReview(screen, step) {
  const review = new Review(screen);
  byId("open-review").onclick = () => (screen.reviewing ? review.leave() : review.go(Infinity));
  byId("menu-review").onclick = () => (byId("menu").hidePopover(), review.go(0));
  byId("result-review").onclick = () => (closeResult(), review.go(0));
  byId("log").addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const n = target.closest("[data-n]")?.getAttribute("data-n");
    if (!n || target.closest("a, [data-names]") || !getSelection()?.isCollapsed) return;
    closeRail();
    review.go(Number(n));
  });
  // This hears each key before the game does.
  document.addEventListener(
    "keydown",
    (event) => {
      const focus = /** @type {Element} */ (event.target);
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (document.querySelector("dialog[open], :popover-open, #rail.open")) return;
      const deed = deedOf(review, event, focus);
      if (!deed) return;
      event.preventDefault();
      event.stopPropagation();
      deed();
    },
    true,
  );
  if (step && /^\d+$/.test(step)) {
    closeResult();
    review.go(Number(step));
  }
}

const closeResult = () => /** @type {HTMLDialogElement} */ (byId("result")).close();

/** @param {Review} review @param {KeyboardEvent} event @param {Element} focus */
function deedOf(review, { key, shiftKey }, focus) {
  const { reviewing } = review.screen;
  if (key === "Escape" && reviewing) return () => review.leave();
  if (focus !== document.body && !focus.closest("#stage, #turning-points")) return null;
  if (key === ",") return () => review.byStep(-1);
  if (!reviewing) return null;
  if (key === " ") return focus.closest("button, a") ? null : () => review.playOrPause();
  /** @type {Record<string, () => void>} */
  const deeds = {
    ".": () => review.byStep(1),
    "[": () => review.debrief.byPoint(-1),
    "]": () => review.debrief.byPoint(1),
    ArrowLeft: () => (shiftKey ? review.byTurn(-1) : review.byStep(-1)),
    ArrowRight: () => (shiftKey ? review.byTurn(1) : review.byStep(1)),
    PageUp: () => review.byTurn(-1),
    PageDown: () => review.byTurn(1),
    Home: () => review.go(0),
    End: () => review.go(Infinity),
  };
  return deeds[key];
}
