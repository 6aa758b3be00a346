/** What the prompt says and offers on a hex map, for whatever has been picked so far. */

import { html } from "../dom.js";
import { ADJECTIVES, capital, ruleLink } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Offer, Piece } from "../types" */
/** @import { Choice } from "./choice.js" */
/** @import { HexScreen } from "./hex-screen.js" */
/** @import { Button } from "./prompt.js" */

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
  const cost = (view.notes[piece]?.cost ?? 1) > 1 ? ` Costs ${view.notes[piece].cost} points.` : "";
  const what = pinned
    ? "confirm, or pick again"
    : picks.length
      ? `pick ${picks.join(" or ")}`
      : "press its button";
  return [title, ` ${view.board.pieces[piece].title}: ${what}.${cost}`];
}

/** @param {HexScreen<any, any>} screen */
export function buttons(screen) {
  const { choice, view } = screen;
  const { pinned, stacking } = choice;
  /** @type {Button[]} */
  const buttons = [];
  if (pinned) {
    buttons.push({
      label: pinned.label,
      key: "F",
      brass: true,
      action: pinned.offer.text,
      run: () => screen.commit(pinned),
    });
  } else if (stacking) {
    const mover = view.board.pieces[stacking.offer.piece ?? ""].title;
    buttons.push({ label: `Stack ${mover} here`, key: "K", run: () => screen.commit(stacking) });
  }
  if (!pinned || view.mover) {
    buttons.push(
      ...choice.asides.map((mode) => ({
        label: mode,
        key: mode[0],
        pressed: choice.mode === mode,
        run: () => toggle(screen, mode),
      })),
    );
  }
  for (const offer of choice.buttons.filter((offer) => !pinned || offer.declines)) {
    const label = choice.confirming === offer ? (offer.confirm ?? "") : offer.label;
    buttons.push({
      label,
      key: offer.key,
      brass: choice.confirming === offer || offer.expected,
      tip: offer.tip,
      action: offer.text,
      run: () => press(screen, offer),
    });
  }
  if (view.setting_up && !pinned) {
    buttons.push({
      label: "Deploy for me",
      key: "A",
      brass: !choice.piece,
      run: () => screen.send("auto-setup", view.to_act),
    });
  }
  return buttons;
}

/** @param {HexScreen<any, any>} screen @param {string} mode */
function toggle(screen, mode) {
  screen.choice.mode = screen.choice.mode === mode ? null : mode;
  screen.pin(null);
}

/** @param {HexScreen<any, any>} screen @param {Offer} offer */
function press(screen, offer) {
  if (!offer.confirm || screen.choice.confirming === offer)
    return screen.commit({ offer, label: offer.label });
  screen.choice.confirming = offer;
  return screen.draw();
}

/** The line beneath the map: what is under the pointer, and what a click there would do.
 * @param {HexScreen<any, any>} screen @param {{hex: string, piece: string | null}} pointer */
export function pointedAt(screen, { hex, piece }) {
  const { choice, view } = screen;
  const pick = choice.pickAt(hex, piece);
  /** @type {Piece | undefined} */
  const pointed = view.board.pieces[piece ?? ""];
  const parts = [
    screen.cursor && pointed && `${capital(ADJECTIVES[pointed.side])} ${pointed.title}.`,
    pick && `${pick.label}.${pick.note ? ` ${pick.note}.` : ""}`,
    !pick && (choice.whyNot(piece)?.text ?? view.notes[piece ?? ""]?.barred?.text),
    ...screen.describeHex(hex),
  ];
  return parts.filter(Boolean).join(" ");
}
