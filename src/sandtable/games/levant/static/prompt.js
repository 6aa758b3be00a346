/** What Levant puts in the prompt in place of the usual words, and beside the usual buttons. */

import { html } from "/static/js/dom.js";
import { ruleLink } from "/static/js/words.js";
import { hexName } from "./cards.js";

/** @import { Child } from "/static/js/dom.js" */
/** @import { Button } from "/static/js/play/prompt.js" */
/** @import { LevantScreen } from "./play.js" */

/** The stages at which passing is what a player nearly always wants. */
const PASSED = ["arrivals", "declare", "destruction"];
const MOST_NAMED = 2; // Picks of a proposal.

/** @param {LevantScreen} screen */
function proposalInBrief({ proposed, view }) {
  const labels = [...new Set(proposed.map(({ label }) => label))];
  if (labels.length <= MOST_NAMED)
    return labels.map((label) => {
      const { length } = proposed.filter((pick) => pick.label === label);
      return length > 1 ? `${label} × ${length}` : label;
    });
  const odds = view.odds?.badge && view.stage !== "defence support" ? view.odds.badge : "";
  return [`the ${proposed.length} ticked lines${odds && `, for odds of ${odds}`}`];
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
    const brief = html("em", {}, `Proposed: ${proposalInBrief(screen).join("; ")}. `);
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
