/** The result screen. */

import { startGame } from "../api.js";
import { byId, html, show } from "../dom.js";
import { NAMES, SIDES, ruleLink, sideMark, soloSide, verdict } from "../words.js";
import { tallies } from "./rail.js";

/** @import { Scenery, View } from "../types" */

/** @param {View} view @param {Scenery} scenery @param {Record<string, string>} options @param {boolean} seated */
export function showResult(view, scenery, options, seated) {
  const { board, seats } = view;
  const ending = byId("log")
    .querySelector("[data-kind=end]")
    ?.firstChild?.textContent?.replace("Final score:", "");
  const raw = SIDES.map((side) => board.tally[side].reduce((sum, line) => sum + line.points, 0));
  const cut = view.winner ? "the loser gets only what the winner leaves" : "equal scores share it";
  show(
    byId("result-body"),
    html("h2", { id: "result-title" }, verdict(view.winner, seated ? soloSide(seats) : null)),
    html("p", { class: "soft" }, `${scenery.title}, turn ${board.turn}. ${ending ?? ""}`),
    html(
      "div",
      { class: "final" },
      SIDES.map((side) =>
        html(
          "p",
          { class: side === view.winner && "winner" },
          html("strong", {}, board.scores[side]),
          html("span", {}, sideMark(side), `${NAMES[side]}: ${scenery.forces[side].name}`),
        ),
      ),
    ),
    html("div", { class: "tallies" }, tallies(board)),
    raw[0] + raw[1] > scenery.total &&
      html(
        "p",
        { class: "soft" },
        `The raw scores are ${raw.join(" and ")}. A game awards ${scenery.total} points at most, and ${cut}. `,
        ruleLink(view.prompt.rule),
      ),
  );
  const again = byId("again");
  again.hidden = !seated || Object.values(seats).includes("invite");
  show(again, soloSide(seats) ? "Play the other side" : "Play again");
  again.onclick = () =>
    startGame(view.scenario, { axis: seats.allies, allies: seats.axis }, options).catch((error) =>
      show(byId("result-error"), error.message),
    );
  /** @type {HTMLDialogElement} */ (byId("result")).showModal();
}
