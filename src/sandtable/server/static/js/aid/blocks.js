/** Drawing the blocks of an aid's view. */

import { html } from "../dom.js";
import { ruleLink, sideMark } from "../words.js";
import { drawControl } from "./controls.js";
import { drawForecast } from "./forecast.js";
import { drawForm, drawLater } from "./forms.js";

/** @import { Block, Button } from "./types" */

/** Text with the parts between asterisks in bold. @param {string} text */
export const marked = (text) =>
  text.split("*").map((part, index) => (index % 2 ? html("b", {}, part) : part));

/** @param {Block & {kind: "table"}} table */
function drawTable({ columns, rows, plain, tones }) {
  const head = html(
    "tr",
    {},
    columns.map((name) => html("th", { scope: "col" }, name)),
  );
  const body = rows.map(([first, ...cells], n) =>
    html(
      "tr",
      { class: tones?.[n] },
      html("th", { scope: "row" }, drawBlock(first)),
      cells.map((cell) => html("td", {}, drawBlock(cell))),
    ),
  );
  const table = html(
    "table",
    {},
    columns.length > 0 && html("thead", {}, head),
    html("tbody", {}, body),
  );
  return html("div", { class: plain ? "listing" : "grid" }, table);
}

/** @param {Button} button */
function drawButton({ label, action, pressed, note }) {
  const state = pressed !== undefined && `${pressed}`;
  const words = html("span", {}, label, note && html("small", {}, ` ${note}`));
  return html("button", { type: "button", "data-action": action, "aria-pressed": state }, words);
}

/** @param {Block & {kind: "timeline"}} timeline */
function drawTimeline({ turns, now, key }) {
  const cells = turns.map(({ label, tone }, n) =>
    html(
      "li",
      {
        class: `${tone} ${n < now ? "past" : ""}`,
        "aria-current": n === now && "time",
        title: key[tone],
      },
      label,
    ),
  );
  const meanings = Object.entries(key).map(([tone, word]) => html("li", { class: tone }, word));
  return html(
    "div",
    { class: "timeline" },
    html("ol", { "aria-label": "Turns" }, cells),
    html("ul", { "aria-label": "Key" }, meanings),
  );
}

/** @param {Block} block @returns {HTMLElement} */
export function drawBlock(block) {
  switch (block.kind) {
    case "text":
      return html("p", {}, marked(block.text));
    case "button":
      return drawButton(block);
    case "group":
      return html(
        "div",
        { class: "group", role: "group", "aria-label": block.label },
        html("p", { class: "scale" }, block.label),
        block.buttons.length > 0 && html("div", { class: "chips" }, block.buttons.map(drawButton)),
      );
    case "timeline":
      return drawTimeline(block);
    case "forecast":
      return drawForecast(block);
    case "later":
      return drawLater(block);
    case "card": {
      const title = html("h2", {}, block.side && sideMark(block.side), block.title);
      const header = html("header", {}, title, ruleLink(block.rule));
      return html(
        "section",
        { class: "card", "aria-label": block.title },
        header,
        block.blocks.map(drawBlock),
      );
    }
    case "row": {
      const note = block.note && html("small", {}, block.note);
      const label = html("span", {}, block.side && sideMark(block.side), marked(block.label), note);
      return html("div", { class: "row" }, label, block.controls.map(drawBlock));
    }
    case "totals": {
      const items = block.items.map(({ label, value, alarm }) =>
        html("div", { class: alarm && "alarm" }, html("dt", {}, label), html("dd", {}, value)),
      );
      return html("dl", { class: "totals" }, items);
    }
    case "table":
      return drawTable(block);
    case "form":
      return drawForm(block);
    default:
      return drawControl(block);
  }
}
