/** The rail's tabs and names, and opening it as a sheet on a phone. */

import { byId, named } from "../dom.js";

/** @import { Screen } from "./screen.js" */

/** @type {Record<string, number>} */
const ALONG = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {string} focus The id of what takes the focus. */
export function openRail(focus) {
  byId("rail").classList.add("open");
  byId(focus).focus();
}

export function closeRail() {
  if (!byId("rail").classList.contains("open")) return;
  byId("rail").classList.remove("open");
  byId("map").focus({ preventScroll: true });
}

/** @param {Screen} screen */
export function listenToRail(screen) {
  const rail = byId("rail");
  byId("open-rail").onclick = byId("unit-strip").onclick = () => openRail("close-rail");
  byId("close-rail").onclick = closeRail;
  // Beneath the open sheet, only the body takes a tap.
  addEventListener("click", ({ target }) => target === document.body && closeRail());
  rail.addEventListener("keydown", ({ key }) => key === "Escape" && closeRail());
  rail.onpointerover = ({ target }) => screen.table.mark("named", [named(target, "data-names")]);
  rail.onclick = ({ target }) => {
    const piece = named(target, "data-names");
    if (!piece) return;
    screen.choose(piece);
    closeRail();
  };
  listenToTabs(screen);
}

/** @param {Screen} screen */
function listenToTabs(screen) {
  const tabs = /** @type {HTMLElement[]} */ ([...byId("rail").querySelectorAll("[role=tab]")]);
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", ({ detail }) => {
      // After a click, and not a key, the letter keys go on working.
      if (detail) byId("map").focus({ preventScroll: true });
      for (const each of tabs) {
        each.ariaSelected = String(each === tab);
        byId(each.getAttribute("aria-controls") ?? "").hidden = each !== tab;
      }
      screen.drawPanels();
    });
    tab.addEventListener("keydown", ({ key }) => {
      const next = key in ALONG ? tabs.at((index + ALONG[key]) % tabs.length) : undefined;
      next?.focus();
      next?.click();
    });
  });
}
