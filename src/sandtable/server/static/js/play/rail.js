/** The rail beside the map: the unit card, the forces and the objectives. Also the reserve trays. */

import { counterIcon } from "../board/counter.js";
import { byId, html, renew } from "../dom.js";
import { ADJECTIVES, NAMES, SIDES, capital, opponent, ruleLink, sideMark } from "../words.js";

/** @import { Table } from "../board/table.js" */
/** @import { Board, Piece, Side } from "../types" */

/** @param {Table} table @param {Piece} piece */
function condition({ game }, piece) {
  if (piece.place !== "map") return game.PLACES[piece.place].name;
  const states = piece.states ?? [];
  return [
    ...(states.includes("idle") ? [] : ["Ready"]),
    ...states.map((state) => game.STATES[state].name),
  ].join(", ");
}

/** @param {Table} table @param {Board} board @param {string | null} id */
export function drawUnit(table, board, id) {
  const { scenery, game } = table;
  byId("unit-strip").hidden = !id;
  if (!id) {
    renew(
      byId("unit"),
      html("h2", {}, scenery.title),
      html("p", {}, scenery.summary),
      html("p", { class: "soft" }, "Pick any counter to read its card."),
    );
    return;
  }
  const [card, piece] = [table.cards[id], board.pieces[id]];
  const strength = `${piece.stands} of ${card.stands}`;
  const states = (piece.states ?? [])
    .filter((state) => !["idle", "moved", "spotted"].includes(state))
    .map((state) => game.STATES[state]);
  const facts = [
    condition(table, piece),
    strength,
    card.quality,
    ...(piece.hqs ?? []),
    piece.place === "map" && piece.hex,
  ];
  renew(
    byId("unit"),
    html(
      "header",
      {},
      counterIcon(card, piece.side, piece),
      html(
        "div",
        {},
        html("h2", {}, card.title),
        html("p", { class: "soft" }, card.makeup),
        html("p", {}, facts.filter(Boolean).join(" · ")),
      ),
    ),
    html(
      "dl",
      {},
      card.figures[(piece.stands || card.stands) - 1].map(({ label, value }) =>
        html("div", {}, html("dt", {}, label), html("dd", {}, value)),
      ),
    ),
    [...states, ...card.traits].map(({ name, text, rule }) =>
      html("p", { class: "trait" }, html("b", {}, `${name}. `), `${text} `, ruleLink(rule)),
    ),
  );
  const brief = html(
    "span",
    {},
    html("b", {}, card.title),
    html("small", {}, `${condition(table, piece)} · ${strength}`),
  );
  renew(byId("unit-strip"), counterIcon(card, piece.side, piece), brief);
}

/** @param {Table} table @param {Board} board */
export function drawForces(table, board) {
  const { forces, north } = table.scenery;
  if (byId("forces").hidden) return; // It is drawn when its tab is opened.
  renew(
    byId("forces"),
    [north, opponent(north)].flatMap((side) => [
      html("h3", {}, sideMark(side), `${forces[side].name}, ${side === north ? "North" : "South"}`),
      ...forces[side].units.map(({ id, title, stands, makeup }) => {
        const piece = board.pieces[id];
        const where = piece.place === "map" ? `${piece.hex}, ${piece.stands} of ${stands}, ` : "";
        const text = html(
          "span",
          {},
          html("b", {}, title),
          ` ${where}${condition(table, piece)}`,
          html("small", {}, makeup),
        );
        return html(
          "button",
          { type: "button", class: `force-row ${piece.place}`, "data-names": id },
          counterIcon(table.cards[id], side, piece),
          text,
        );
      }),
    ]),
  );
}

/** Each side's points, line by line. @param {Board} board */
export function tallies(board) {
  return SIDES.map((side) =>
    html(
      "div",
      { class: "tally" },
      html("h3", {}, sideMark(side), NAMES[side]),
      board.tally[side].map(({ label, points }) =>
        html("p", {}, html("span", {}, label), html("b", {}, points)),
      ),
      !board.tally[side].length && html("p", { class: "soft" }, "No points"),
    ),
  );
}

/** @param {Table} table @param {Board} board */
export function drawObjectives({ scenery }, board) {
  renew(
    byId("objectives"),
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
      `The game ends after turn ${scenery.turns}, or after any turn in which the two scores add up to ${scenery.total}.`,
    ),
    tallies(board),
  );
}

/** @param {Table} table @param {Board} board */
export function drawTrays(table, board) {
  const { north, forces } = table.scenery;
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
    const trays = Object.entries(table.game.PLACES).flatMap(([place, { name, tray }]) => {
      const cards = forces[side].units.filter(({ id }) => board.pieces[id].place === place);
      // Pieces left out of the game matter only while they can still be chosen.
      if (!cards.length || !(tray || (place === "uncommitted" && !board.turn))) return [];
      const buttons = cards.map((card) =>
        html(
          "button",
          {
            type: "button",
            class: "piece",
            "data-piece": card.id,
            "aria-label": `${card.title}, ${name}`,
          },
          counterIcon(card, side, board.pieces[card.id]),
        ),
      );
      return html(
        "div",
        { class: `tray ${place}` },
        html("h2", {}, `${capital(ADJECTIVES[side])} ${name.toLowerCase()}`),
        html("div", {}, buttons),
      );
    });
    renew(holder, trays);
  }
}

/** @param {string | null} chosen @param {string[]} actors */
export function markTrays(chosen, actors) {
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll(".tray [data-piece]")
  )) {
    button.classList.toggle("chosen", button.dataset.piece === chosen);
    button.classList.toggle("can-act", actors.includes(button.dataset.piece ?? ""));
    button.setAttribute("aria-pressed", String(button.dataset.piece === chosen));
  }
}
