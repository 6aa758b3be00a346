/** What Levant puts in the prompt in place of the usual words, and beside the usual buttons. */

import { html } from "/static/js/dom.js";
import { ruleLink } from "/static/js/words.js";
import { hexName } from "./cards.js";

/** @import { Child } from "/static/js/dom.js" */
/** @import { Button } from "/static/js/play/prompt.js" */
/** @import { LevantScreen } from "./play.js" */

/** The stages at which passing is what a player nearly always wants. */
const PASSED = ["arrivals", "declare", "destruction"];
/** How picks are counted up, by their verb. @type {Record<string, [one: string, many: string]>} */
const DEEDS = {
  join: ["attacker", "attackers"],
  support: ["in support", "in support"],
  lose: ["step lost", "steps lost"],
  retreat: ["retreats", "retreat"],
  advance: ["advances", "advance"],
  fly: ["flies home", "fly home"],
  short: ["goes short", "go short"],
  supply: ["SP for food", "SPs for food"],
  fuel: ["SP for fuel", "SPs for fuel"],
  refit: ["rebuilt", "rebuilt"],
  convert: ["SP converted", "SPs converted"],
};

/** What Accept would do. A phone has room for only two lines of the list. @param {LevantScreen} screen */
function proposalInBrief({ proposed }) {
  const alike = proposed.every(({ label }) => label === proposed[0].label);
  const deeds = [...new Set(proposed.map(({ verb }) => verb))].map((verb) => {
    const picks = proposed.filter((pick) => pick.verb === verb);
    const [{ label }, many] = [picks[0], picks.length > 1];
    if (!alike && verb in DEEDS) return `${picks.length} ${DEEDS[verb][Number(many)]}`;
    return many ? `${label} × ${picks.length}` : label;
  });
  const column = proposed.findLast((pick) => pick.column)?.column;
  const odds = column ? `, at ${column}` : "";
  const toll = proposed.some(({ risky }) => risky) ? ". Going through a ZOC costs a step" : "";
  return deeds.join(", ") + odds + toll;
}

/** @param {LevantScreen} screen @returns {Child[] | null} */
export function advice(screen) {
  const { view, table, levant: choice } = screen;
  const { refusal, pinned, piece, actors, waypoints, escort } = choice;
  const { title, text, rule } = view.prompt;
  /** @param {Child[]} words */
  const line = (...words) => [html("strong", {}, title), " ", ...words];
  if (refusal || pinned) return null;
  if (choice.routing) return line("Pick a hex for the route to go by. ", ruleLink("8.10"));
  if (waypoints.length) {
    const way = waypoints.map(({ hex }) => hexName(table.scenery, hex)).join(", ");
    return line(`By way of ${way}: pick where the move ends.`);
  }
  if (escort.length && !choice.mode) {
    const what = choice.hexes.size ? "pick a numbered hex" : "there is nowhere for them all";
    const how = choice.whole ? "To move fewer, pick them in the list." : "";
    return line(`${choice.party.length} together: ${what}. ${how}`);
  }
  if (screen.proposed.length) {
    const brief = html("em", {}, `Proposed: ${proposalInBrief(screen)}. `);
    return line(`${text} `, brief, ruleLink(rule));
  }
  const listed = !choice.moving && actors.includes(piece ?? "");
  return listed ? line(`${text} `, ruleLink(rule)) : null;
}

/** @param {LevantScreen} screen @param {Button[]} usual @returns {Button[]} */
export function buttons(screen, usual) {
  const { view, levant: choice } = screen;
  const { proposal, stage } = view;
  if (choice.pinned) return usual;
  if (screen.proposed.length) {
    const run = () => screen.run(proposal.map(({ text }) => text));
    return [{ label: "Accept", key: "A", brass: true, run }, ...usual];
  }
  const passing = (proposal.length > 0 && stage !== "movement supply") || PASSED.includes(stage);
  if (passing && !screen.dictated) Object.assign(usual.at(-1) ?? {}, { brass: true });
  if (choice.moving && !choice.piece && !screen.dictated) {
    const tip = "The computer moves the pieces that you have not. Undo takes its moves back.";
    return [{ label: "Move the rest", key: "M", tip, run: () => screen.moveTheRest() }, ...usual];
  }
  if (!choice.offers.some((offer) => offer.via)) return usual;
  const { companions, whole, mode, routing } = choice;
  const together = () => {
    choice.escort = companions;
    screen.draw();
  };
  const route = () => {
    choice.routing = !routing;
    screen.draw();
  };
  return [
    ...(companions.length && !whole && !mode
      ? [{ label: "With stack", key: "W", run: together }]
      : []),
    { label: "Via", key: "V", pressed: routing, run: route },
    ...usual,
  ];
}
