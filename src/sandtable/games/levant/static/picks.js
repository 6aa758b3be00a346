/** The list beside the map of what can be picked, for decisions whose pieces lie far apart. */

import { byId, html, show } from "/static/js/dom.js";
import { pickOf } from "/static/js/play/choice.js";
import { placeName } from "./cards.js";
import { iconOf } from "./counter.js";

/** @import { LevantScreen } from "./play.js" */
/** @import { Offer } from "./types" */

const CHORES = "Supply, where aircraft land, and SPs in danger";

/** @param {SVGElement | null} icon @param {string} label @param {string | undefined} brief
 * @param {import("/static/js/dom.js").Attributes} attributes */
function row(icon, label, brief, attributes) {
  const words = html("span", {}, html("b", {}, label), brief && html("small", {}, brief));
  return html("button", { type: "button", class: "pick", ...attributes }, icon, words);
}

/** @param {LevantScreen} screen @param {Offer} offer */
function offerRow(screen, offer) {
  const { view, table, choice } = screen;
  const about = offer.about ?? offer.target;
  const pick = { ...pickOf(offer), hex: offer.hex };
  const proposed = screen.proposed.some(({ text }) => text === offer.text);
  const look = () => screen.lookAt(offer);
  return row(
    about ? iconOf(table.scenery, view.board, about) : null,
    offer.label,
    offer.brief ?? offer.note,
    {
      class: proposed ? "pick proposed" : "pick",
      "data-action": offer.text,
      "aria-pressed": offer.odds ? String(choice.isPinned(pick)) : null,
      onclick: () => screen.take(pick, false),
      onpointerenter: look,
      onfocus: look,
      onpointerleave: () => screen.lookAt(null),
    },
  );
}

/** @param {LevantScreen} screen @param {string} id */
function pieceRow(screen, id) {
  const { view, table, choice } = screen;
  const piece = view.board.pieces[id];
  return row(iconOf(table.scenery, view.board, id), piece.title, placeName(table.scenery, piece), {
    "data-chooses": id,
    "aria-pressed": String(id === choice.piece),
    onclick: () => screen.choose(id),
  });
}

/** The pieces of the stack in hand, so that only some of them can be moved. @param {LevantScreen} screen */
function stackRows(screen) {
  const { view, table, levant: choice } = screen;
  const movers = choice.moversIn(choice.stack);
  return (movers.length > 1 ? movers : []).map((id) =>
    row(iconOf(table.scenery, view.board, id), view.board.pieces[id].title, undefined, {
      "data-member": id,
      "aria-pressed": String(choice.party.includes(id)),
      onclick() {
        if (screen.locked) return;
        choice.toggle(id);
        screen.draw();
      },
    }),
  );
}

/** @param {LevantScreen} screen @param {string} id @param {string} label @param {string} what
 * @param {string[]} routines */
function delegateRow(screen, id, label, what, routines) {
  const instructions = Object.fromEntries(routines.map((name) => [name, "computer"]));
  return row(null, label, `From now on: ${what}`, {
    id,
    class: "pick delegate",
    "data-tip": "Standing instructions, in the menu, gives these decisions back to you.",
    onclick: () =>
      screen.session
        .ask("POST", "instructions", { instructions })
        .catch(({ message }) => screen.refuse({ text: message, rule: "" })),
  });
}

/** @param {LevantScreen} screen */
function routineRows(screen) {
  const { routine } = screen.view;
  if (!routine || !screen.mine || screen.dictated) return [];
  const { name, label, chores } = routine;
  return [
    chores.length > 0 && delegateRow(screen, "leave-chores", "Leave all chores", CHORES, chores),
    delegateRow(screen, "stop-asking", "Leave it to the computer", label, [name]),
  ];
}

/** @param {LevantScreen} screen */
export function drawPicks(screen) {
  const { levant: choice, view } = screen;
  const holder = byId("picks");
  const listed = choice.offers.filter((offer) => offer.listed);
  const extra = choice.moving || ["transfer", "declare"].includes(view.stage);
  const seldom = listed.filter((offer) => extra && !offer.hex && !offer.piece);
  /** @param {Offer} offer */
  const isProposed = (offer) => screen.proposed.some(({ text }) => text === offer.text);
  // More targets come before the proposal, which would end the declaring.
  const targets = listed.filter((offer) => view.stage === "declare" && offer.hex);
  const usual = listed.filter((offer) => !seldom.includes(offer) && !targets.includes(offer));
  // A proposal can run on past the present picks, and must show all that it would do.
  const later = screen.proposed.filter(({ text }) => !usual.some((offer) => offer.text === text));
  const pieces = [...choice.byPiece.keys()].filter((id) => id && !choice.moving);
  const chosen = pieces.includes(choice.piece ?? "") ? [choice.piece ?? ""] : null;
  const idle = view.stage === "transfer" && !chosen;
  const more = [
    ...(idle ? pieces.map((id) => pieceRow(screen, id)) : []),
    ...seldom.map((offer) => offerRow(screen, offer)),
  ];
  const open = holder.querySelector("details")?.open;
  const focused = holder.querySelector(":focus");
  show(
    holder,
    stackRows(screen),
    (chosen ?? (idle ? [] : pieces)).map((id) => pieceRow(screen, id)),
    targets.map((offer) => offerRow(screen, offer)),
    usual.filter(isProposed).map((offer) => offerRow(screen, offer)),
    later.map(({ label, about }) =>
      row(about ? iconOf(screen.table.scenery, view.board, about) : null, label, undefined, {
        class: "pick proposed",
        disabled: true,
      }),
    ),
    usual.filter((offer) => !isProposed(offer)).map((offer) => offerRow(screen, offer)),
    routineRows(screen),
    more.length > 0 &&
      html(
        "details",
        { open },
        html(
          "summary",
          {},
          idle && pieces.length ? "Move aircraft first, or spend SPs" : "Spend SPs",
        ),
        more,
      ),
  );
  if (!focused) return;
  /** @type {HTMLElement | null} */
  const same = holder.querySelector(`[data-member="${focused.getAttribute("data-member")}"]`);
  const first = holder.querySelector(":scope > button:enabled:not(.delegate, [data-member])");
  /** @type {HTMLElement} */ (same ?? first ?? byId("map")).focus({ preventScroll: true });
}
