/** Gazala's parts of the bar, the trays and the rail. */

import { byId, html, renew } from "/static/js/dom.js";
import { explained } from "/static/js/play/glossary.js";
import { drawClock, pieceRow, tally, tray } from "/static/js/play/panels.js";
import { finals } from "/static/js/play/result.js";
import {
  ADJECTIVES,
  NAMES,
  SIDES,
  capital,
  opponent,
  ruleLink,
  sideMark,
} from "/static/js/words.js";
import { counterIcon } from "./counter.js";

/** @import { Cited, Side } from "/static/js/types" */
/** @import { Board, Card, Piece, Scenery } from "./types" */

/** @type {Record<string, Cited & {name: string}>} */
const STATES = {
  idle: { name: "Idle", text: "Has acted this turn.", rule: "1.6" },
  pinned: { name: "Pinned", text: "Cannot act until it rallies.", rule: "11.2" },
  moved: { name: "Moved", text: "Its fire is not ready fire.", rule: "1.6" },
  exposed: {
    name: "Exposed",
    text: "Easier to hit, with no cover or save, until the turn ends.",
    rule: "5.2",
  },
  dug_in: { name: "Dug in", text: "Has a save until it moves.", rule: "SR2" },
  garrison: { name: "Garrison", text: "Has cover and a good save, and cannot move.", rule: "M5.2" },
  concealed: { name: "Concealed", text: "Can be shot at only from close by.", rule: "6.2" },
  spotted: { name: "Spotted", text: "Cannot be concealed.", rule: "6.3" },
};

/** @type {Record<string, {name: string, tray: boolean}>} */
const PLACES = {
  ambush: { name: "In ambush", tray: true },
  reserve: { name: "Reserve", tray: true },
  uncommitted: { name: "Left out", tray: false },
  destroyed: { name: "Destroyed", tray: false },
  relieved: { name: "Relieved", tray: false },
};

const IMPULSES = "The HQs act in this order. The one that is acting shows its order points.";

/** @param {Piece} piece */
export function condition(piece) {
  if (piece.place !== "map") return PLACES[piece.place].name;
  const states = piece.states ?? [];
  return [
    ...(states.includes("idle") ? [] : ["Ready"]),
    ...states.map((state) => STATES[state].name),
  ].join(", ");
}

/** What a unit is. A Coy's make-up already says so. @param {Card} card */
export const kindOf = ({ role, makeup }) => (role === "Infantry" ? makeup : `${role}: ${makeup}`);

/** @param {Card} card @param {Piece} piece */
export function unitCard(card, piece) {
  const brief = `${condition(piece)} · ${piece.stands} of ${card.stands} stands`;
  const states = (piece.states ?? [])
    .filter((state) => !["idle", "moved", "spotted"].includes(state))
    .map((state) => STATES[state]);
  const facts = [brief, card.quality, ...(piece.hqs ?? []), piece.place === "map" && piece.hex];
  return {
    icon: () => counterIcon(card, piece.side, piece),
    title: card.title,
    kind: kindOf(card),
    facts: facts.filter(Boolean).join(" · "),
    brief,
    figures: card.figures[(piece.stands || card.stands) - 1],
    traits: [...states, ...card.traits],
  };
}

/** @param {Scenery} scenery @param {Board} board */
export function drawBar({ turns, phases, total }, { turn, phase, scores }) {
  const record = Array.from({ length: turns }, (_, i) => ({ turn: i + 1 }));
  drawClock(record, turn, phases.includes(phase) ? phases : [phase], phase);
  renew(byId("score-allies"), scores.allies);
  renew(byId("score-axis"), scores.axis);
  /** @param {number} i */
  const owner = (i) => (i < scores.allies ? "allies" : i >= total - scores.axis && "axis");
  renew(
    byId("score-track"),
    Array.from({ length: Math.min(total, 30) }, (_, i) => html("i", { class: owner(i) })),
  );
}

/** @param {Scenery} scenery @param {Board} board */
export function drawForces({ forces, north }, board) {
  renew(
    byId("forces"),
    [north, opponent(north)].flatMap((side) => [
      html("h3", {}, sideMark(side), `${forces[side].name}, ${side === north ? "North" : "South"}`),
      ...forces[side].units.map((card) => {
        const piece = board.pieces[card.id];
        const where =
          piece.place === "map" ? `${piece.hex}, ${piece.stands} of ${card.stands}, ` : "";
        return pieceRow(
          card.id,
          piece.place,
          counterIcon(card, side, piece),
          html("b", {}, card.title),
          ` ${where}${condition(piece)}`,
          html("small", {}, kindOf(card)),
        );
      }),
    ]),
  );
}

/** @param {Board} board */
const tallies = (board) =>
  SIDES.map((side) => tally([sideMark(side), NAMES[side]], board.tally[side]));

/** @param {Scenery} scenery @param {Board} board */
export function drawGoals(scenery, board) {
  renew(
    byId("objectives"),
    explained(
      html("h3", {}, "How to score"),
      scenery.victory.map(({ points, text, rule }) =>
        html(
          "p",
          { class: "goal" },
          html("b", {}, points),
          html("span", {}, `${text} `, ruleLink(rule)),
        ),
      ),
      html(
        "p",
        { class: "soft" },
        `An objective counts only while you hold it, so a score can fall. The game ends after turn ${scenery.turns}, or after any turn in which the two scores add up to ${scenery.total}.`,
      ),
      tallies(board),
    ),
  );
}

/** @param {Scenery} scenery @param {Board} board */
export function drawTrays({ north, forces }, board) {
  for (const [end, side] of /** @type {[string, Side][]} */ ([
    ["north", north],
    ["south", opponent(north)],
  ])) {
    const holder = byId(`tray-${end}`);
    const look = [
      !board.turn,
      ...forces[side].units.map(({ id }) => board.pieces[id].place),
    ].join();
    if (holder.dataset.look === look) continue;
    holder.dataset.look = look;
    const trays = Object.entries(PLACES).flatMap(([place, { name, tray: shown }]) => {
      const cards = forces[side].units.filter(({ id }) => board.pieces[id].place === place);
      // Pieces left out of the game matter only while they can still be chosen.
      if (!cards.length || !(shown || (place === "uncommitted" && !board.turn))) return [];
      const pieces = cards.map((card) => ({
        ...card,
        icon: counterIcon(card, side, board.pieces[card.id]),
      }));
      return tray(`${capital(ADJECTIVES[side])} ${name.toLowerCase()}`, place, pieces);
    });
    renew(holder, trays);
  }
}

/** @param {Scenery} scenery @param {import("./types").View} view */
export function account(scenery, { board, winner, prompt }) {
  const ending = byId("log")
    .querySelector("[data-kind=end]")
    ?.firstChild?.textContent?.replace("Final score:", "");
  const raw = SIDES.map((side) => board.tally[side].reduce((sum, line) => sum + line.points, 0));
  const cut = winner ? "the loser gets only what the winner leaves" : "equal scores share it";
  return [
    html("p", { class: "soft" }, `${scenery.title}, turn ${board.turn}. ${ending ?? ""}`),
    finals(board.scores, winner, (side) => `${NAMES[side]}: ${scenery.forces[side].name}`),
    html("div", { class: "tallies" }, tallies(board)),
    raw[0] + raw[1] > scenery.total &&
      html(
        "p",
        { class: "soft" },
        `The raw scores are ${raw.join(" and ")}. A game awards ${scenery.total} points at most, and ${cut}. `,
        ruleLink(prompt.rule),
      ),
  ];
}

/** This turn's HQs in order, with the points left to the one that is acting. @param {Board} board */
export function drawStatus({ impulses, impulse, points, phase }) {
  if (phase !== "Orders") return [];
  const items = impulses.map(({ side, hq }, index) =>
    html(
      "li",
      {
        class: index < impulse && "past",
        "aria-current": index === impulse && "step",
      },
      sideMark(side),
      html("span", { class: "spoken" }, `${capital(ADJECTIVES[side])} `),
      hq,
      index === impulse && html("b", {}, points),
    ),
  );
  return [
    html(
      "ol",
      { class: "impulses", "aria-label": "Order of play", tabindex: 0, "data-tip": IMPULSES },
      items,
    ),
  ];
}
