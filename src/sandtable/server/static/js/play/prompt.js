/** The line that says what to do now, and its buttons. */

import { byId, html, show } from "../dom.js";
import { ruleLink } from "../words.js";
import { explained } from "./glossary.js";

/** @import { Child } from "../dom.js" */
/** @import { Side } from "../types" */
/** @import { Choice } from "./choice.js" */

/** @typedef {{label: string, key?: string, run: () => void, brass?: boolean, pressed?: boolean, action?: string}} Button */

/** @param {string} label @param {Side | null} side */
export function drawSeat(label, side) {
  byId("seat").className = `seat ${side ?? ""}`;
  show(byId("seat"), label);
}

/** @param {(Child | Child[])[]} children */
export function say(...children) {
  show(byId("say"), explained(...children));
}

/** @param {Button[]} buttons */
export function drawButtons(buttons) {
  const holder = byId("buttons");
  const focused = holder.contains(document.activeElement);
  show(
    holder,
    buttons.map(({ label, key, run, brass, pressed, action }) =>
      html(
        "button",
        {
          type: "button",
          class: brass && "brass",
          "aria-pressed": pressed === undefined ? null : String(pressed),
          "aria-keyshortcuts": key,
          "data-key": key,
          "data-action": action,
          onclick: run,
        },
        label,
        key && html("kbd", { "aria-hidden": "true" }, key),
      ),
    ),
  );
  if (focused) byId("map").focus({ preventScroll: true });
}

/** What to tell a player whose move it is. @param {Choice} choice @returns {Child[]} */
export function advice(choice) {
  const { view, piece, pinned, refusal } = choice;
  const barred = refusal ?? view.notes[piece ?? ""]?.barred;
  if (barred) return [html("span", { class: "refusal" }, barred.text), " ", ruleLink(barred.rule)];
  const title = html("strong", {}, view.prompt.title);
  if (pinned && !pinned.offer.odds)
    return [html("strong", {}, `${pinned.label}.`), pinned.note && ` ${pinned.note}.`];
  if (!piece || !choice.actors.includes(piece) || (view.mover && !choice.mode)) {
    return [title, ` ${view.prompt.text} `, ruleLink(view.prompt.rule)];
  }
  const [first] = choice.hexes.values();
  const lit = first?.offer.cost === undefined ? "a dotted hex" : "a numbered hex";
  const hex = choice.mode && !first?.offer.via ? `a hex to ${choice.mode.toLowerCase()}` : lit;
  const picks = [choice.targets.size && "a target", choice.hexes.size && hex].filter(Boolean);
  const cost = (view.notes[piece]?.cost ?? 1) > 1 ? ` Costs ${view.notes[piece].cost}.` : "";
  const what = pinned
    ? "confirm, or pick again"
    : picks.length
      ? `pick ${picks.join(" or ")}`
      : "press its button";
  return [title, ` ${view.board.pieces[piece].title}: ${what}.${cost}`];
}
