/** Keeping the keyboard's place on a page that redraws itself. */

/** Make a change. If it takes away what had the focus, the nearest thing left gets it.
 * @param {() => void} change @param {() => Element | null} [heir] What should get it, if anything. */
export function keepingFocus(change, heir) {
  /** @type {Element[]} */
  const around = [];
  for (let at = document.activeElement; at && at !== document.body; at = at.parentElement)
    around.push(at);
  change();
  /** @param {Element | null | undefined} each */
  const usable = (each) => each?.matches(":not(:disabled)") && each.checkVisibility();
  const [had, ...holders] = around;
  const nearby = holders.map((each) => each.querySelector(":scope > summary") ?? each);
  const next = had && [had, heir?.(), ...nearby].find(usable);
  if (!(next instanceof HTMLElement)) return;
  if (next.tabIndex < 0) next.tabIndex = -1;
  if (next !== document.activeElement) next.focus({ preventScroll: true });
}
