/** The rail's lists: the forces, and the choices for which the game stops. */

import { html } from "/static/js/dom.js";
import { pieceRow } from "/static/js/play/panels.js";
import { SIDES, ruleLink, sideMark } from "/static/js/words.js";
import { statesOf, teamsOf } from "./card.js";
import { ordersOf } from "./manner.js";
import { counterIcon } from "./pieces.js";

/** @import { Side } from "/static/js/types" */
/** @import { Roster } from "./roster.js" */
/** @import { Board, View } from "./types" */

/** What a player may ask to decide, which is otherwise done for them. */
const STOPS = {
  turn: "Every turn, even a quiet one",
  air: "Air fights and ground attacks",
  flak: "Anti-aircraft fire",
  scout: "Scouting",
  bridge: "Blowing the bridge",
  defend: "Defensive fire",
  counter: "Counterattacks",
  consolidate: "Advancing after an assault",
};

/** @param {Roster} roster @param {Board} board @param {Side} first */
export function forcesTab(roster, board, first) {
  return SIDES.toSorted((side) => (side === first ? -1 : 1)).flatMap((side) => {
    const { companies, flights } = roster.scenery.forces[side];
    const rows = companies.flatMap(({ id, title, turn, platoons }) => {
      const arrived = board.companies[id].states.includes("arrived");
      const state = arrived || !turn ? statesOf(board, id).join(", ") : `Due in turn ${turn}`;
      const ids = new Set([
        ...platoons.map((platoon) => platoon.id),
        ...roster.membersOf(board, id),
      ]);
      return [
        html(
          "h3",
          {},
          sideMark(side),
          html("button", { type: "button", "data-names": id }, title),
          html("i", {}, state),
        ),
        ...[...ids].map((each) => {
          const listed = roster.platoons.get(each);
          const teams = Object.fromEntries(
            Object.keys(listed?.teams ?? {}).map((team) => [team, { place: "due" }]),
          );
          const piece = board.pieces[each] ?? {
            title: listed?.title,
            side,
            place: "coming",
            teams,
          };
          const words = [teamsOf(roster, piece), piece.order && ordersOf(piece, board)]
            .filter(Boolean)
            .join(". ");
          const faded = { gone: "destroyed", coming: "uncommitted" }[piece.place] ?? "";
          return pieceRow(
            each,
            faded,
            counterIcon(roster, each, piece),
            html("b", {}, piece.title),
            html("small", {}, words || "Broken"),
          );
        }),
      ];
    });
    const planes = flights.map(({ id, title }) => {
      const { planes, ready, aloft } = board.flights[id];
      const state = aloft
        ? "overhead"
        : ready > board.turn
          ? `ready in turn ${ready}`
          : ready
            ? "ready"
            : "done";
      return html(
        "p",
        { class: "entry" },
        sideMark(side),
        `${title}: `,
        html("b", {}, planes ? `${planes}, ${state}` : "wiped out"),
      );
    });
    return [...rows, planes.length > 0 && html("h3", {}, "Flights"), ...planes];
  });
}

/** @param {View} view @param {boolean} mine @param {(action: string) => unknown} act */
export function stopsTab({ asks }, mine, act) {
  const boxes = Object.entries(STOPS).map(([topic, label]) => {
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => act(`${target.checked ? "ask" : "auto"} ${topic}`);
    return html(
      "label",
      { class: "stop" },
      html("input", {
        type: "checkbox",
        "aria-label": label,
        checked: asks.includes(topic),
        disabled: !mine,
        onchange,
      }),
      label,
    );
  });
  const words =
    "Quiet turns pass by themselves, and small choices are made for you. Tick what you would rather decide. ";
  return [html("p", { class: "soft" }, words, ruleLink("16.8")), ...boxes];
}
