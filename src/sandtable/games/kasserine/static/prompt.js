/** The line that says what to do now, and its buttons. */

import { html } from "/static/js/dom.js";
import { ruleLink } from "/static/js/words.js";
import { movementOf } from "./manner.js";
import { listed } from "./news.js";

/** @import { Button } from "/static/js/play/prompt.js" */
/** @import { KasserineScreen } from "./play.js" */

/** @type {Record<string, string>} */
const KEYS = { done: "E", next: "S", yes: "Y", no: "X" };
/** These are picked on the table, or in the bar beneath it. */
const POINTED = /^(pick|strike|scout|advance|mines|demolition) /;
/** These carry out the orders that are still waiting. */
const MOVING_ON = ["done", "next"];
/** @type {Record<string, string>} What to do with a unit that has been picked, in each step. */
const TASKS = {
  deploy: "pick where it starts, in the shaded zone.",
  move: "pick a place to go, or an enemy to attack.",
  shoot: "pick a target, or leave it to fire by itself.",
  assault: "charge now, or pick another to go in first.",
  extra: "pick where it should press on to.",
};

/** The last two turns have their own rule, which decides most battles. @param {KasserineScreen} screen */
function deadline({ view: { board, stage, to_act }, roster }) {
  const left = roster.scenery.timetable.filter(({ turn }) => turn > board.turn).length;
  const wanted = Object.keys(board.objectives).filter((name) => board.objectives[name] !== to_act);
  if (stage !== "move" || left > 1) return null;
  if (!left)
    return [
      html("strong", {}, "Last turn. "),
      "A held objective falls only if it is cleared. ",
      ruleLink("12.4"),
    ];
  if (!wanted.length) return null;
  return [
    html("strong", {}, "Two turns left. "),
    `This is the last in which to contest ${listed(wanted)}. `,
    ruleLink("12.4"),
  ];
}

/** The order that the picked unit has, so that a player knows that it was taken. @param {KasserineScreen} screen */
function acknowledged({ intent: { members }, view: { board, stage } }) {
  const verbs = members.map((id) => board.pieces[id].order?.split(" ")[0] ?? "hold");
  if (stage !== "move" || verbs.every((verb) => verb === "hold")) return null;
  if (members.length === 1)
    return `${movementOf(board.pieces[members[0]]).replace(/^./, (first) => first.toLowerCase())}. Change that, or pick another.`;
  const ordered = verbs.filter((verb) => verb !== "hold").length;
  return `${ordered < verbs.length ? `${ordered} of ${verbs.length} have` : "all have"} orders. Change them, or pick another.`;
}

/** @param {KasserineScreen} screen */
export function advice(screen) {
  const { intent, view } = screen;
  const { refusal, proposal, team, unit } = intent;
  if (refusal)
    return [html("span", { class: "refusal" }, refusal.text), " ", ruleLink(refusal.rule)];
  const title = html("strong", {}, `${view.prompt.title}. `);
  if (proposal?.pinned) {
    const later = view.stage === "move" && proposal.target && proposal.mode !== "Assault";
    return [title, later && "It fires after the moves. ", "Confirm it, or pick again."];
  }
  const lost = intent.adrift;
  const [names, one] = [listed(lost), lost.length === 1];
  if (screen.confirming)
    return [
      html("span", { class: "refusal" }, `${names} ${one ? "has" : "have"} no destination, `),
      "and will bunch up at the table's edge. Press again to go on.",
    ];
  if (lost.length && !unit)
    return [
      html(
        "strong",
        {},
        `${names} ${one ? "arrives and needs" : "arrive and need"} a destination. `,
      ),
      `Drag ${one ? "it" : "each"} in from the table's edge. `,
      ruleLink("12.2"),
    ];
  if (intent.entering) return [title, `Pick where on its edge ${unit} arrives.`];
  if (!intent.commands(intent.members[0]) || view.mover)
    return deadline(screen) ?? [title, `${view.prompt.text} `, ruleLink(view.prompt.rule)];
  const name = team ?? view.board.pieces[unit ?? ""]?.title ?? `Company ${unit}`;
  const placed = view.board.pieces[unit ?? ""]?.place;
  const task = team
    ? "pick a place for this team alone."
    : placed === "off" && view.stage === "move"
      ? "pick an enemy to bombard."
      : (acknowledged(screen) ?? TASKS[view.stage]);
  return [html("strong", {}, `${name}: `), task];
}

/** @param {KasserineScreen} screen @returns {Button[]} */
export function buttons(screen) {
  const { intent, view } = screen;
  const { proposal } = intent;
  if (proposal?.pinned) {
    const confirm = {
      label: proposal.label,
      key: "Enter",
      brass: true,
      action: proposal.text,
      run: () => screen.commit(proposal),
    };
    const cancel = { label: "Cancel", key: "Escape", run: () => screen.hands.cancel() };
    return proposal.preview?.legal === false ? [cancel] : [confirm, cancel];
  }
  const offers = view.actions.filter(
    ({ text, piece }) => text === "back" || (!piece && !POINTED.test(text)),
  );
  // Blowing the bridge cannot be undone, so it must not lie where End turn does.
  const leads = ["done", view.stage === "bridge" ? "no" : "yes"];
  const lead = offers.find(({ text }) => leads.includes(text));
  const rash = intent.adrift.length > 0 ? MOVING_ON : [];
  /** @type {Button[]} */
  const shown = offers
    .toSorted((a, b) => Number(b === lead) - Number(a === lead))
    .map((offer, i) => {
      const { text, label } = offer;
      const doubted = intent.doubted === text;
      return {
        label: doubted ? `${label} anyway` : label,
        key: KEYS[text] ?? String(i + 1),
        brass: offer === lead,
        action: text,
        run: () => (rash.includes(text) && !doubted ? screen.doubt(text) : screen.act(text)),
      };
    });
  const deploy = {
    label: "Deploy for me",
    key: "A",
    run: () => screen.send("auto-setup", view.to_act),
  };
  return view.setting_up ? [...shown, deploy] : shown;
}
