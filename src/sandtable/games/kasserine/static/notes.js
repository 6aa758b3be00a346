/** The line of notes beneath the table. */

import { html } from "/static/js/dom.js";
import { ruleLink } from "/static/js/words.js";
import { inBrief } from "./card.js";
import { describePoint, groundAt } from "./ground.js";
import { drawn, measured } from "./inches.js";
import { goalOf, newsOf } from "./news.js";

/** @import { Child } from "/static/js/dom.js" */
/** @import { KasserineScreen } from "./play.js" */

/** @param {KasserineScreen} screen @returns {Child[]} */
function nothingPicked({ intent, view, mine, reviewing, playback, roster: { scenery } }) {
  const side = mine ? view.to_act : view.side;
  if (intent.menu.scores)
    return [
      html("b", { class: "lengthy" }, "To shoot a plane down: "),
      `${intent.menu.scores.join(" ")} `,
      ruleLink("10.3"),
    ];
  if (view.reasons.length && !reviewing && view.board.turn !== scenery.timetable[0].turn)
    return [html("b", { class: "lengthy" }, "News: "), newsOf(view, playback.timeline.steps, side)];
  return [html("b", {}, "Goal: "), goalOf(scenery, view.board, side), ruleLink("12.4")];
}

/** @param {KasserineScreen} screen @returns {Child[]} */
export function notesOf(screen) {
  const { intent, view, survey, hands, roster, table } = screen;
  const { proposal, unit } = intent;
  const { map } = roster.scenery;
  if (survey.measuring)
    return [
      html("b", {}, "Ruler. "),
      survey.measure?.summary ?? "Drag between two points, or pick each in turn.",
    ];
  if (proposal?.preview?.legal === false)
    return [
      html("span", { class: "refusal" }, `${proposal.preview.reason} `),
      ruleLink(proposal.preview.rule ?? ""),
    ];
  if (hands.cursor && !proposal) {
    const piece = view.board.pieces[table.pieceAt(drawn(hands.cursor)) ?? ""];
    return [piece && html("b", {}, `${piece.title}. `), describePoint(map, hands.cursor)];
  }
  if (!unit && !proposal) return view.over ? [] : nothingPicked(screen);
  const { plans = [], notes = [] } = intent.shown;
  const [{ inches = 0, halts = [] } = {}] = plans;
  const turns = halts.length ? ` now, and about ${halts.length + 1} turns in all` : "";
  const words = [
    proposal?.at &&
      html("b", {}, `To ${proposal.at}, ${groundAt(map, proposal.at).toLowerCase()}. `),
    plans.length === 1 && inches > 0 && html("b", {}, `${measured(inches)}${turns}. `),
    ...notes.flatMap(({ text, rule }) => [`${text} `, ruleLink(rule), ". "]),
  ].filter(Boolean);
  return words.length ? words : [inBrief(roster, view.board, proposal?.target ?? unit)];
}
