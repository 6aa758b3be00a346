/** The odds card, with the ways of making the attack that is pointed at. */

import { byId, html, icon } from "/static/js/dom.js";
import { details } from "/static/js/play/odds.js";
import { button, refill, select } from "./controls.js";
import { standing } from "./roster.js";

/** @import { Odds } from "/static/js/types" */
/** @import { KasserineScreen } from "./play.js" */
/** @import { Proposal } from "./types" */

/** @param {KasserineScreen} screen @param {string} target @param {Proposal} proposal */
function ways(screen, target, { mode: present, team }) {
  const buttons = (screen.intent.menu.aims ?? []).map(({ mode }) =>
    button(mode, "", () => screen.aim(target, { mode, team }), {
      "data-way": mode,
      "aria-pressed": String(mode === present),
    }),
  );
  const key = html("kbd", { "data-tip": "W picks the next way of attacking." }, "W");
  return buttons.length > 1 && html("div", { class: "ways" }, buttons, key);
}

/** The team to aim a template at, and the spotter or each team's weapon.
 * @param {KasserineScreen} screen @param {string} target @param {Proposal} proposal */
function choices(screen, target, proposal) {
  const { intent, roster, view } = screen;
  const { mode, team = "", picks = {}, preview } = proposal;
  /** @param {Parameters<typeof select>} list */
  const row = (...list) => html("label", { class: "choice" }, list[0], select(...list));
  const rows = (preview?.choices ?? []).map(({ label, options }) =>
    row(label, options, picks[label] ?? "", (words) =>
      screen.aim(target, { ...proposal, picks: { ...picks, [label]: words } }),
    ),
  );
  if (!intent.menu.aims?.find((aim) => aim.mode === mode)?.teams) {
    if (rows.length < 2) return rows;
    const unfold = () => screen.aim(target, { ...proposal, unfolded: !proposal.unfolded });
    const look = { class: "switch", "aria-expanded": String(Boolean(proposal.unfolded)) };
    return [
      button("Choose each team's weapon", "", unfold, look),
      ...(proposal.unfolded ? rows : []),
    ];
  }
  const teams = standing(view.board.pieces[target]).map(({ id }) => [
    id,
    `${id} ${roster.kinds[id].name}`,
  ]);
  const aim = row("Aim at", [["", "Automatic"], ...teams], team, (id) =>
    screen.aim(target, { mode, team: id || undefined }),
  );
  return [aim, ...rows];
}

/** @param {Proposal | null} proposal */
function whyNoOdds(proposal) {
  const { legal, reason, notes } = proposal?.preview ?? {};
  if (legal === undefined) return null;
  if (!legal) return html("p", { class: "warning" }, reason);
  const text = notes?.[0]?.text ?? "Each platoon that can will take this order";
  return html("p", { class: "soft" }, `${text}.`);
}

/** @param {KasserineScreen} screen @param {Odds | undefined} odds */
export function drawAttack(screen, odds) {
  const { proposal, menu } = screen.intent;
  const card = byId("odds");
  const target = proposal?.pinned ? proposal.target : undefined;
  card.hidden = !odds && !target;
  card.classList.toggle("pinned", Boolean(proposal?.pinned) || odds === menu.odds);
  const look = JSON.stringify([proposal, odds]);
  if (!card.hidden && card.dataset.look === look) return;
  card.dataset.look = card.hidden ? "" : look;
  if (card.hidden) return refill(card);
  const close = { class: "close", "aria-label": "Close the odds" };
  const body = odds ? details(odds) : [whyNoOdds(proposal), null];
  refill(
    card,
    target && button(icon("icon-close"), "", () => screen.propose(null), close),
    html("h2", {}, odds?.title ?? screen.view.board.pieces[target ?? ""].title),
    proposal && target && ways(screen, target, proposal),
    body.slice(0, -1),
    proposal && target && choices(screen, target, proposal),
    body.at(-1), // The factors, which are the longest part.
  );
}
