/** The note that explains a term or a control, on hover, on focus, or under a finger. */

import { byId, html, show } from "../dom.js";
import { ruleLink } from "../words.js";
import { listTerms, markTerms, termIn, termNamed } from "./glossary.js";

/** @import { Point } from "../types" */
/** @typedef {{name?: string, text?: string, rule?: string}} Note */

const EXPLAINED = ".term, [data-tip], #stage :is(button, select):not([title]), .menu-button";
/** Milliseconds. A control waits longer than a term, so that it does not nag in play. */
const [TERM_DELAY, CONTROL_DELAY, GRACE] = [150, 650, 250];
const GAP = 6;

const tip = html("div", { id: "tip", role: "tooltip", hidden: true });
/** @type {Element | null} */
let anchor = null;
let timer = 0;

/** @param {HTMLElement} element @returns {Note | undefined} */
function noteOn(element) {
  const { term, tip: text } = element.dataset;
  if (term) return termNamed(term);
  if (text) return { text };
  const counter = element.querySelector(".spoken")?.textContent;
  if (counter) return { name: counter };
  const name = element.ariaLabel;
  const label = name ?? (element.querySelector("b") ?? element.firstChild)?.textContent ?? "";
  return termIn(label) ?? (name ? { name } : undefined);
}

function hide() {
  clearTimeout(timer);
  anchor?.removeAttribute("aria-describedby");
  anchor = null;
  tip.hidden = true;
}

/** @param {Note} note @param {DOMRect} beside @param {Element} holder */
function open({ name, text, rule = "" }, beside, holder = byId("stage")) {
  show(tip, name && html("b", {}, text ? `${name}. ` : name), text && `${text} `, ruleLink(rule));
  holder.append(tip);
  tip.hidden = false;
  const { width, height } = tip.getBoundingClientRect();
  const left = Math.min(beside.x + (beside.width - width) / 2, innerWidth - width - GAP);
  const below = beside.bottom + GAP + height < innerHeight;
  tip.style.left = `${Math.max(GAP, left)}px`;
  tip.style.top = `${below ? beside.bottom + GAP : beside.y - height - GAP}px`;
}

/** @param {Element} element */
function explain(element) {
  hide();
  const note = element.isConnected && noteOn(/** @type {HTMLElement} */ (element));
  if (!note) return;
  anchor = element;
  if (note.text) element.setAttribute("aria-describedby", "tip");
  tip.classList.toggle("held", element.matches(".term"));
  // Inside a dialog it must share the top layer.
  open(note, element.getBoundingClientRect(), element.closest("dialog, [popover]") ?? undefined);
}

/** Say what lies at a place on the map, for a finger, which cannot hover.
 * @param {string} text @param {Point} at On the screen. */
export function explainAt(text, [x, y]) {
  hide();
  tip.classList.remove("held");
  open({ text }, new DOMRect(x, y - 20, 0, 40));
}

/** @param {() => void} deed @param {number} delay */
function later(deed, delay) {
  clearTimeout(timer);
  timer = setTimeout(deed, delay);
}

/** @param {Event} event */
const subjectOf = ({ target }) => /** @type {Element} */ (target).closest?.(EXPLAINED) ?? null;
/** @param {Event} event */
const isInTip = ({ target }) => tip.contains(/** @type {Node} */ (target));

function listenToPointers() {
  /** @type {Element | null} */
  let under = null;
  let touch = false;
  addEventListener("pointermove", (event) => {
    const subject = isInTip(event) ? tip : subjectOf(event);
    if (event.pointerType !== "mouse" || subject === under) return;
    under = subject;
    if (subject === tip || (subject && subject === anchor)) clearTimeout(timer);
    else if (!subject) later(hide, GRACE);
    else later(() => explain(subject), subject.matches(".term") ? TERM_DELAY : CONTROL_DELAY);
  });
  addEventListener("pointerdown", (event) => {
    if (isInTip(event)) return;
    const subject = subjectOf(event);
    touch = event.pointerType !== "mouse";
    hide();
    // A tap would press a control, so there it takes a long press.
    if (touch && subject) later(() => explain(subject), CONTROL_DELAY);
  });
  for (const name of ["pointerup", "pointercancel"])
    addEventListener(name, () => touch && clearTimeout(timer));
  addEventListener("contextmenu", (event) => touch && subjectOf(event) && event.preventDefault());
  // A click on a term must leave the keys with the map.
  addEventListener(
    "mousedown",
    (event) => subjectOf(event)?.matches(".term") && event.preventDefault(),
  );
  addEventListener(
    "click",
    (event) => {
      const subject = subjectOf(event);
      if (subject && !subject.matches("button, select")) explain(subject);
      if (touch && event.detail && subject && subject === anchor) event.stopPropagation();
    },
    true,
  );
}

function listenToKeys() {
  addEventListener("focusin", (event) => {
    const subject = subjectOf(event);
    if (subject?.matches(":focus-visible")) explain(subject);
  });
  addEventListener("focusout", ({ target, relatedTarget }) => {
    if (target === anchor && !tip.contains(/** @type {Node} */ (relatedTarget))) hide();
  });
  addEventListener(
    "keydown",
    (event) => {
      const onTerm = subjectOf(event)?.matches(".term");
      if (onTerm && (event.key === "Enter" || (event.key === "Escape" && anchor))) {
        event.stopPropagation();
        event.preventDefault();
        if (event.key === "Enter") tip.querySelector("a")?.click();
      }
      hide();
    },
    true,
  );
}

export function offerTips() {
  listenToPointers();
  listenToKeys();
  const help = byId("help");
  help.addEventListener("beforetoggle", () => markTerms(help, false).append(...listTerms()), {
    once: true,
  });
}
