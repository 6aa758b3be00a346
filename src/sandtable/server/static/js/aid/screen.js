/** The page of an aid: what is being looked at, and drawing it from the view. */

import { byId, html, icon, show } from "../dom.js";
import { keepingFocus } from "../focus.js";
import { morph } from "../morph.js";
import { drawBlock } from "./blocks.js";
import { drawChecklist, present } from "./checklist.js";
import { resetControls } from "./controls.js";
import { drafted } from "./forms.js";
import { drawEvent, drawLog, newsIn } from "./log.js";

/** @import { Child } from "../dom.js" */
/** @import { AidView } from "./types" */

const STEPS = "Steps";
const LOG = "Log";
/** From this width, as in aid.css, the steps stay beside the other pages. */
export const wide = matchMedia("(min-width: 48rem)");

/** What this device is looking at. The news of the server's step `heard` has been dismissed. */
export const looking = { tab: STEPS, segment: "", step: "", heard: -1 };

/** @param {string} id @param {Child[]} children */
function fill(id, children) {
  const old = byId(id);
  const fresh = /** @type {HTMLElement} */ (old.cloneNode());
  show(fresh, children);
  morph(old, fresh);
  resetControls(old);
}

/** What the last entry did, and the step that Done would tick. @param {AidView} view */
function saying(view) {
  const unheard = looking.heard === view.step ? [] : newsIn(view.log.slice(-1));
  const news = unheard.filter(({ kind }) => kind !== "result").map(drawEvent); // The prompt says it.
  const phase = present(view)?.phase.title;
  const where = phase && html("span", { class: "soft" }, `${phase}: `);
  return [
    news.length > 0 && html("div", { id: "news", tabindex: 0 }, news),
    html("p", {}, where, html("b", {}, view.prompt)),
  ];
}

/** @param {AidView} view */
function skips(view) {
  const now = present(view);
  if (!now) return [];
  return Object.entries({ phase: now.phase, segment: now.segment }).map(([part, { title }]) =>
    html(
      "button",
      { type: "button", "data-action": `skip ${part}`, popovertarget: "skips" },
      html("span", {}, `Skip this ${part} `, html("small", {}, title)),
    ),
  );
}

/** Redraw the page. When a step goes, the keyboard goes on to the next one. @param {AidView} view */
export function draw(view) {
  const stepping = byId("steps").contains(document.activeElement);
  const heir = () => (stepping ? document.querySelector("[aria-current=step] > .step") : null);
  keepingFocus(() => drawAll(view), heir);
}

/** @param {AidView} view */
function drawAll(view) {
  const titles = [...(wide.matches ? [] : [STEPS]), ...view.pages.map((page) => page.title), LOG];
  const tab = titles.includes(looking.tab) ? looking.tab : titles[0];
  const blocks = view.pages.find((page) => page.title === tab)?.blocks.map(drawBlock) ?? [];
  document.body.classList.toggle("on-steps", tab === STEPS);
  show(byId("clock"), view.clock);
  fill(
    "tabs",
    titles.map((title) =>
      html(
        "button",
        { type: "button", "data-tab": title, "aria-current": title === tab && "page" },
        title,
      ),
    ),
  );
  fill("steps", drawChecklist(view, looking.segment, looking.step));
  fill("page", [html("div", { id: `page-${tab}` }, tab === LOG ? drawLog(view) : blocks)]);
  fill("say", saying(view));
  fill("skips", skips(view));
  byId("undo").toggleAttribute("disabled", !view.undo_side);
  const lead = view.current?.lead;
  fill("next", lead ? [drafted(lead).button] : [icon("icon-check"), "Done"]);
  byId("next").dataset.lead = lead?.opening ?? "";
  for (const id of ["skip", "next"]) byId(id).toggleAttribute("disabled", !view.current);
  if (!view.side) lock();
}

/** Leave a device that may only watch with nothing to press. */
function lock() {
  const acting = ".control :is(button, input, select), [data-action]";
  for (const each of document.querySelectorAll(acting)) each.setAttribute("disabled", "");
  document.body.classList.add("watching");
}

/** Bring the present step into sight, with the one before it if there is room. */
export function showStep() {
  const step = document.querySelector("[aria-current=step]");
  if (!(step instanceof HTMLElement)) return byId("steps").scrollTo(0, 0);
  const pane = byId("steps");
  const strip = pane.firstElementChild?.clientHeight ?? 0;
  // A form grows as it is filled in, so it takes all the room.
  const room = step.querySelector(".main, .lead")
    ? 0
    : pane.clientHeight - strip - step.offsetHeight;
  pane.scrollTo(0, step.offsetTop - strip - Math.max(4, Math.min(room - 8, 140)));
}
