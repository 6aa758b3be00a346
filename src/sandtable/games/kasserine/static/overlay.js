/** Showing the decision in hand on the table. */

import { byId, html, renew } from "/static/js/dom.js";
import { explained } from "/static/js/play/glossary.js";
import { drawAttack } from "./attack.js";
import * as marks from "./marks.js";
import { notesOf } from "./notes.js";
import { pointOf } from "./roster.js";

/** @import { KasserineScreen } from "./play.js" */

/** What changes only with the pick. @param {KasserineScreen} screen */
export function drawPick(screen) {
  const { table, intent, view, survey } = screen;
  const { members, menu } = intent;
  table.mark("chosen", members);
  table.mark("can-act", view.stage === "deploy" ? [] : intent.actors);
  for (const base of table.pieces.querySelectorAll("[data-team]"))
    base.classList.toggle("picked", base.getAttribute("data-team") === intent.team);
  survey.lookFrom(pointOf(view.board.pieces[members[0]]));
  renew(
    table.wash,
    marks.drawArea(survey.hidden, "hidden-ground"),
    marks.drawArea(intent.teamArea ?? menu.area, "reach"),
    marks.drawArea(menu.entries, "reach"),
  );
  const side = screen.mine ? view.to_act : view.side;
  const planned = (menu.plans ?? []).map(({ piece }) => piece);
  const [one] = members.length === 1 ? members : [];
  const { ranged } = view.board.pieces[one] ?? {};
  const centre = menu.plans?.[0]?.path.at(-1) ?? pointOf(view.board.pieces[one]);
  renew(
    table.low,
    marks.drawStanding(table, view.board, side, planned),
    ranged && marks.drawSpot(table, ranged, "goal-spot"),
    ranged && marks.drawLabel(table, ranged, "Ranged in"),
    one && centre && marks.drawRings(table, view.board, one, centre),
  );
}

/** What changes as the pointer moves. @param {KasserineScreen} screen */
export function drawPointing(screen) {
  const { table, intent, view, survey, hands } = screen;
  const { proposal, menu, shown } = intent;
  const refused = proposal?.preview?.legal === false;
  const targets = (proposal?.target ? null : shown.targets) ?? menu.targets ?? {};
  renew(table.badges, marks.drawTargets(table, targets, proposal?.target));
  renew(
    table.high,
    marks.drawPreview(table, shown, view.to_act ?? "axis"),
    proposal?.at && marks.drawSpot(table, proposal.at, refused ? "goal-spot refused" : "goal-spot"),
    hands.cursor && marks.drawSpot(table, hands.cursor, "cursor", 11),
    survey.draw(table),
  );
  renew(byId("hint"), html("span", {}, explained(notesOf(screen))));
  // A scout's test is the same whichever target is picked.
  const standing = proposal?.target && view.stage !== "scout" ? undefined : menu.odds;
  drawAttack(screen, shown.odds ?? standing);
}
