/** Levant's parts of the bar, the holding boxes and the rail's tabs. */

import { byId, html, renew } from "/static/js/dom.js";
import { drawClock, pieceRow, tally, tray } from "/static/js/play/panels.js";
import { ADJECTIVES, NAMES, SIDES, capital, ruleLink, sideMark } from "/static/js/words.js";
import { condition, hexName, placeName } from "./cards.js";
import { bundled, cardOf, iconOf, isStore } from "./counter.js";

/** @import { Board, Scenery, View } from "./types" */

/** @param {Scenery} scenery @param {Board} board */
export function drawBar(scenery, { turn, segment, phase, score, allied_places: allied }) {
  const { calendar, sequence, prize } = scenery;
  const now = `${sequence.find(({ letter }) => letter === segment)?.name}: ${phase}`;
  drawClock(calendar, turn, [now], now);
  renew(byId("date"), calendar.find((each) => each.turn === turn)?.name);
  const holder = allied.includes(prize) ? "allies" : "axis";
  renew(
    byId("score"),
    prize
      ? [sideMark(holder), `${NAMES[holder]} hold ${hexName(scenery, prize)}`]
      : ["Score ", html("b", {}, score)],
  );
}

/** @param {Scenery} scenery @param {Board} board */
export function drawBoxes(scenery, board) {
  const pieces = Object.entries(board.pieces);
  for (const side of SIDES) {
    const holder = byId(side === "axis" ? "tray-north" : "tray-south");
    const own = pieces.filter(([, piece]) => piece.side === side && !piece.hex);
    const look = JSON.stringify(own);
    if (holder.dataset.look === look) continue;
    holder.dataset.look = look;
    const boxes = scenery.boxes.filter((box) => box.side === side);
    const adjective = capital(ADJECTIVES[side]);
    const places = [
      ...boxes.map(({ id, name }) => [id, name]),
      ["due", `${adjective} arrivals`],
      ["sea", `${adjective} navy`],
      ["cadre", `${adjective} cadres`],
      ["held", `${adjective} groups`],
    ];
    const trays = places.flatMap(([place, name], index) => {
      const here = bundled(
        scenery,
        own.filter(([, piece]) => piece.place === place),
      );
      const icons = here.map(({ id, piece, count }) => ({
        id,
        title: piece.title,
        icon: iconOf(scenery, board, id, count),
      }));
      return here.length || index < boxes.length ? tray(name, side, icons) : [];
    });
    renew(holder, trays);
  }
}

/** The sequence of play with the present step marked, and the turn record.
 * @param {Scenery} scenery @param {View} view */
export function sequenceTab({ sequence, calendar, cards }, { board, over }) {
  const present = sequence.findIndex(({ letter }) => letter === board.segment);
  const segments = sequence.map(({ letter, name, side, phases }, index) => {
    const steps = phases.map((phase, n) =>
      html(
        "li",
        {
          class: n < phases.indexOf(board.phase) && "past",
          "aria-current": phase === board.phase && !over && "step",
        },
        phase,
      ),
    );
    const title = html("p", {}, html("b", {}, letter), side && sideMark(side), name);
    return html(
      "li",
      { class: index < present && "past" },
      title,
      index === present && html("ol", {}, steps),
    );
  });
  const turns = calendar.map(({ turn, name, units, stores }) => {
    const arrivals = [...units.map((id) => cards[id].title), ...stores].join(", ");
    return html(
      "li",
      { class: turn < board.turn && "past", "aria-current": turn === board.turn && "date" },
      html("p", {}, html("b", {}, turn), name),
      arrivals && html("small", {}, arrivals),
    );
  });
  return [
    html("h3", {}, "Sequence of play", ruleLink("4.1")),
    html("ol", { class: "outline" }, segments),
    html("h3", {}, "Turn record", ruleLink("19.4")),
    html("ol", { class: "outline" }, turns),
  ];
}

/** @param {Scenery} scenery @param {View} view */
export function forcesTab(scenery, { board }) {
  return SIDES.flatMap((side) => [
    html("h3", {}, sideMark(side), scenery.forces[side].name),
    ...Object.entries(board.pieces).flatMap(([id, piece]) => {
      const card = cardOf(scenery, id, piece);
      if (piece.side !== side || isStore(card)) return [];
      const facts = [placeName(scenery, piece), ...condition(card, piece)].join(" · ");
      const gone = piece.place === "out" || piece.place === "cadre" ? "destroyed" : "";
      return pieceRow(
        id,
        gone,
        iconOf(scenery, board, id),
        html("b", {}, piece.title),
        html("small", {}, facts),
      );
    }),
  ]);
}

/** @param {Scenery} scenery @param {Board} board */
const scoreSheet = ({ prize }, board) => !prize && tally([`Score: ${board.score}`], board.tally);

/** @param {Scenery} scenery @param {View} view */
export function victoryTab(scenery, { board, surrender_needs: needs, over }) {
  const { aims, points, prize, units_per_point: units } = scenery;
  const left = Object.keys(points).filter((hex) => !board.allied_places.includes(hex));
  const lines = left.map((hex) => ({ label: hexName(scenery, hex), points: points[hex] }));
  const chance =
    needs === null
      ? ""
      : needs > 6
        ? `The score is ${needs - 6} short of any chance of surrender.`
        : `As things stand, Vichy surrenders on ${Math.max(needs, 1)} or more.`;
  return [
    html("h3", {}, "How to win"),
    ...aims.map(({ text, rule }) =>
      html("p", { class: "goal" }, html("span", {}, `${text} `, ruleLink(rule))),
    ),
    chance && !over && html("p", { class: "goal" }, html("strong", {}, chance)),
    scoreSheet(scenery, board),
    !prize &&
      tally(
        ["Still to be taken"],
        lines.sort((a, b) => b.points - a.points),
      ),
    !prize &&
      html(
        "p",
        { class: "soft" },
        `Every ${units} units lost, and each group played, count 1 against their side. `,
        ruleLink("18.2"),
      ),
  ];
}

/** @param {Scenery} scenery @param {View} view */
export function account(scenery, { board }) {
  return [
    html("p", { class: "soft" }, `${scenery.title}, turn ${board.turn}.`),
    html("p", { class: "verdict" }, board.standing),
    scoreSheet(scenery, board),
  ];
}
