/** The log, newest first. Any entry can be undone, along with those after it. */

import { html, icon } from "../dom.js";
import { dice } from "../play/log.js";
import { ruleLink, sideMark } from "../words.js";
import { marked } from "./blocks.js";

/** @import { GameEvent } from "../types" */
/** @import { AidView, Entry } from "./types" */

/** @param {GameEvent} event */
export function drawEvent({ kind, side, text, rolls, rule }) {
  return html(
    "p",
    { class: `event is-${kind}` },
    side && sideMark(side),
    html("span", {}, marked(text), " ", ruleLink(rule), rolls && dice(rolls)),
  );
}

/** What some entries did: their summaries, or else all but where the checklist has got to.
 * @param {Entry[]} entries */
export const newsIn = (entries) =>
  entries.flatMap(({ events }) => {
    const summaries = events.filter(({ kind }) => kind === "summary");
    return summaries.length
      ? summaries
      : events.filter(({ kind }) => !["step", "heading"].includes(kind));
  });

/** @param {AidView} view */
export function drawLog({ log, side }) {
  const entries = log.map(({ n, events }) =>
    html(
      "li",
      { id: `entry-${n}` },
      html("div", {}, events.map(drawEvent)),
      side &&
        n > 0 &&
        html(
          "button",
          { type: "button", "data-undo": n, "aria-label": "Undo from here" },
          icon("icon-undo"),
          "Undo",
        ),
    ),
  );
  const note = html("input", {
    id: "note",
    placeholder: "Add a note",
    "aria-label": "Add a note",
    autocomplete: "off",
  });
  return [
    side && note,
    html("ol", { class: "card log" }, entries.reverse()),
    log[0].n > 0 && html("button", { type: "button", id: "whole-log" }, "Show the whole log"),
  ];
}
