/** One segment of the turn as a checklist, under a strip that shows them all. */

import { html, icon } from "../dom.js";
import { ruleLink, sideMark } from "../words.js";
import { drawBlock } from "./blocks.js";
import { drawLead } from "./forms.js";

/** @import { AidView, Segment } from "./types" */

/** @param {Segment} segment */
const stepsOf = (segment) => segment.phases.flatMap((phase) => phase.steps);

/** The segment and phase of the present step. @param {AidView} view */
export function present({ checklist, current }) {
  for (const segment of checklist)
    for (const phase of segment.phases)
      if (phase.steps.some((step) => step.id === current?.id)) return { segment, phase };
  return null;
}

/** One tap for the rest of a phase, if it would take three or more. @param {AidView} view */
function drawSkip(view) {
  const { title, steps = [] } = present(view)?.phase ?? {};
  const left = steps.length - steps.findIndex(({ id }) => id === view.current?.id);
  const skip = { type: "button", class: "rest", "data-action": "skip phase" };
  return left > 2 && html("button", skip, `Skip the rest of ${title}`);
}

/** @param {AidView} view @param {Segment["phases"][0]["steps"][0]} step @param {string} picked */
function drawStep(view, { id, title, done }, picked) {
  const { current, side } = view;
  const box = html(
    "span",
    { class: "box", role: "img", "aria-label": done ? "Done" : "To do" },
    done && icon("icon-check"),
  );
  // Only an id that is a step's printed number means anything at the table.
  const heading = [box, html("span", {}, title), /\d/.test(id) && html("small", {}, id)];
  if (id === current?.id)
    return html(
      "li",
      { id: `now-${id}`, "aria-current": "step" },
      html(
        "button",
        { type: "button", class: "step", "data-action": !current.lead && "next" },
        heading,
      ),
      html("p", {}, current.text, " ", ruleLink(current.rule)),
      current.lead && drawLead(current.lead),
      current.blocks.map(drawBlock),
      side && !current.lead && drawSkip(view),
    );
  const jump = html(
    "button",
    { type: "button", class: "submit", "data-action": `goto ${id}` },
    done ? "Go back to this step" : "Skip ahead to this step",
  );
  return html(
    "li",
    { id: `step-${id}`, class: done && "done" },
    html(
      "button",
      { type: "button", class: "step", "data-pick": id, "aria-expanded": `${id === picked}` },
      heading,
    ),
    id === picked && side && jump,
  );
}

/** @param {AidView} view @param {string} browsed A segment's mark. @param {string} picked A step. */
export function drawChecklist(view, browsed, picked) {
  const now = present(view)?.segment;
  const shown = view.checklist.find((each) => each.mark === browsed) ?? now;
  const strip = view.checklist.map((segment) =>
    html(
      "button",
      {
        type: "button",
        class: segment === now ? "now" : stepsOf(segment).every((step) => step.done) && "done",
        "data-segment": segment.mark,
        "aria-label": `${segment.mark}: ${segment.title}`,
        title: segment.title,
        "aria-current": segment === now && "true",
        "aria-expanded": `${segment === shown}`,
      },
      segment.mark,
      segment.side && sideMark(segment.side),
    ),
  );
  const phases = shown?.phases.map(({ title, steps }) =>
    html(
      "section",
      {},
      html("h3", { class: "scale" }, title),
      html(
        "ol",
        {},
        steps.map((step) => drawStep(view, step, picked)),
      ),
    ),
  );
  return [
    html("nav", { class: "strip", "aria-label": "Segments" }, strip),
    html("h2", {}, shown?.side && sideMark(shown.side), shown?.title ?? view.prompt),
    ...(phases ?? [html("div", { class: "card" }, view.ending.map(drawBlock))]),
    phases?.length === 0 && html("p", { class: "soft" }, "There is nothing to do here."),
  ];
}
