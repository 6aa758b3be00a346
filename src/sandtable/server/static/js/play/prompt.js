/** The line that says what to do now, and its buttons. */

import { byId, html, show } from "../dom.js";
import { levelOf } from "../levels.js";
import { NAMES, soloSide, verdict } from "../words.js";
import { explained } from "./glossary.js";

/** @import { Child } from "../dom.js" */
/** @import { Side, View } from "../types" */

/** @typedef {{label: string, key?: string, run: () => void, brass?: boolean, pressed?: boolean, action?: string, tip?: string}} Button */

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
    buttons.map(({ label, key, run, brass, pressed, action, tip }) =>
      html(
        "button",
        {
          type: "button",
          class: brass && "brass",
          "aria-pressed": pressed === undefined ? null : String(pressed),
          "aria-keyshortcuts": key,
          "data-key": key,
          "data-action": action,
          "data-tip": tip,
          onclick: run,
        },
        label,
        key && html("kbd", { "aria-hidden": "true" }, key),
      ),
    ),
  );
  if (focused) byId("map").focus({ preventScroll: true });
}

/** What to tell anyone whose move it is not. @param {View} view */
export function waitingFor({
  to_act,
  automatic,
  vacant,
  handed_over,
  side,
  seats,
  prompt,
  rematch,
  winner,
}) {
  const ending = winner ? verdict(winner, side && soloSide(seats)) : prompt.title;
  if (!to_act) return `${ending}${side && rematch ? " A rematch is offered." : ""}`;
  if (handed_over.includes(to_act))
    return to_act === side
      ? "The computer has your seat. The menu gives it back."
      : `The ${NAMES[to_act]} have handed their seat to the computer.`;
  if (automatic) {
    const level = levelOf(seats[to_act]);
    return html(
      "span",
      { class: "thinking" },
      `The computer${level && ` (${level})`} is thinking.`,
    );
  }
  return vacant.includes(to_act)
    ? `Waiting for a player to take the ${NAMES[to_act]}.`
    : `${side ? `You have the ${NAMES[side]}.` : "You are watching."} ${prompt.title}`;
}
