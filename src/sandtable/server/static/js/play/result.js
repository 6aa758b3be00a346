/** The result screen. */

import { enter, startGame, tokensOf } from "../api.js";
import { byId, html, show } from "../dom.js";
import { NAMES, SIDES, isOnline, sideMark, soloSide, verdict } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Side } from "../types" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {Record<string, string>} options @param {Child[]} account The game's own. */
export function showResult(session, options, account) {
  const { seats, side, winner, resigned, scenario } = session.view;
  const you =
    isOnline(seats) && Object.keys(session.tokens).length === 1 ? side : side && soloSide(seats);
  show(
    byId("result-body"),
    html("h2", { id: "result-title" }, verdict(winner, you)),
    resigned ? html("p", { class: "soft" }, `The ${NAMES[resigned]} resigned.`) : account,
  );
  offerAgain(session);
  const again = async () =>
    isOnline(seats)
      ? enter(await rematchOf(session))
      : startGame(scenario, { axis: seats.allies, allies: seats.axis }, options);
  byId("again").onclick = () => again().catch((error) => show(byId("result-error"), error.message));
  /** @type {HTMLDialogElement} */ (byId("result")).showModal();
}

/** @param {Session} session */
async function rematchOf(session) {
  const id = session.view.rematch;
  const tokens = id ? tokensOf(id) : {};
  return Object.keys(tokens).length ? { id, tokens } : session.ask("POST", "rematch");
}

/** @param {Session} session */
export function offerAgain({ view: { seats, side, club, rematch } }) {
  const online = rematch ? "Go to the rematch" : "Offer a rematch";
  byId("again").hidden = !side || club;
  show(
    byId("again"),
    isOnline(seats) ? online : soloSide(seats) ? "Play the other side" : "Play again",
  );
}

/** Each side's final score, for a game's account of the result.
 * @param {Record<Side, Child>} scores @param {Side | null} winner @param {(side: Side) => string} nameOf */
export function finals(scores, winner, nameOf = (side) => NAMES[side]) {
  const cards = SIDES.map((side) =>
    html(
      "p",
      { class: side === winner && "winner" },
      html("strong", {}, scores[side]),
      html("span", {}, sideMark(side), nameOf(side)),
    ),
  );
  return html("div", { class: "final" }, cards);
}
