/** The bar beneath the table: the units to pick from, or the orders for the one that is picked. */

import { html } from "/static/js/dom.js";
import { capital } from "/static/js/words.js";
import { COMPASS } from "./inches.js";
import { FORMATIONS, RARE, SWITCHES, ordersOf } from "./manner.js";
import { counterIcon } from "./pieces.js";
import { statesOf } from "./rail.js";

/** @import { Attributes, Child } from "/static/js/dom.js" */
/** @import { KasserineScreen } from "./play.js" */

/** @param {Child | Child[]} label @param {string} key @param {() => unknown} onclick @param {Attributes} more */
function button(label, key, onclick, more = {}) {
  const keyed = key ? { "data-key": key, "aria-keyshortcuts": key } : {};
  const hint = key !== "" && html("kbd", { "aria-hidden": "true" }, key);
  return html("button", { type: "button", onclick, ...keyed, ...more }, label, hint);
}

/** @param {string} name @param {string[][]} choices Each value and label. @param {string} value @param {(value: string) => unknown} change */
function select(name, choices, value, change) {
  return html(
    "select",
    { "aria-label": name, onchange: (event) => change(event.target.value) },
    choices.map(([each, label]) =>
      html("option", { value: each, selected: each === value }, label),
    ),
  );
}

/** @param {KasserineScreen} screen @param {import("./types").Menu} menu */
function deeds(screen, { orders = [] }) {
  return orders.map(({ text, label, key = "" }) =>
    button(label, key, () => screen.act(text), { "data-action": text }),
  );
}

/** @param {KasserineScreen} screen */
function units(screen) {
  const { intent, view } = screen;
  const { roster } = intent;
  if (view.stage === "mines") {
    const turn = () => {
      intent.axis = intent.axis === "x" ? "y" : "x";
      screen.restate("axis");
    };
    return [
      button("Turn the minefield", "M", turn, { "aria-pressed": String(intent.axis === "x") }),
    ];
  }
  if (view.stage !== "move")
    return intent.actors.map((id) => {
      const piece = view.board.pieces[id];
      const label = [
        counterIcon(roster, id, piece),
        html("span", { class: "spoken" }, piece.title),
      ];
      return button(label, "", () => screen.choose(id), { class: "unit", "data-unit": id });
    });
  const companies = [...roster.companies.values()].filter(({ id }) =>
    intent.commands(roster.membersOf(view.board, id)[0]),
  );
  return [
    html("span", { class: "soft" }, "Order a whole company:"),
    ...companies.map(({ id, name, title }) => {
      const state = statesOf(view.board, id)[0];
      const words = [
        html("b", {}, id),
        companies.length < 7 && name,
        state && html("i", {}, state),
      ];
      return button(words, "", () => screen.choose(id), { "data-unit": id, title });
    }),
    ...deeds(screen, view.menu),
  ];
}

/** @param {KasserineScreen} screen */
function manners(screen) {
  const { manner, menu, team } = screen.intent;
  const facings = [["", "Face ahead"], ...COMPASS.map((name) => [name, `Face ${name}`])];
  const facing = select("Facing", facings, manner.facing, (value) => {
    manner.facing = value;
    screen.restate("facing");
  });
  if (team) return [facing];
  const { switches = [] } = menu;
  /** @param {string} name */
  const flip = (name) => {
    manner.toggle(name);
    screen.restate(name);
  };
  const listed = RARE.filter((name) => switches.includes(name));
  const set = listed.filter((name) => manner.switches.has(name)).map((name) => SWITCHES[name][0]);
  const rare = listed.map((name) => [
    name,
    `${manner.switches.has(name) ? "✓ " : ""}${SWITCHES[name][0]}`,
  ]);
  return [
    select(
      "Formation",
      FORMATIONS.map((name) => [name, capital(name)]),
      manner.formation,
      (value) => {
        manner.formation = value;
        screen.restate("formation");
      },
    ),
    facing,
    ...switches
      .filter((name) => !RARE.includes(name))
      .map((name) => {
        const [label, key] = SWITCHES[name];
        const pressed = String(manner.switches.has(name));
        return button(label, key, () => flip(name), {
          class: "switch",
          "aria-pressed": pressed,
        });
      }),
    rare.length > 0 &&
      select("Transport", [["", set.join(", ") || "Transport"], ...rare], "", flip),
  ];
}

/** @param {KasserineScreen} screen */
function fireOrder(screen) {
  const { intent, view } = screen;
  const piece =
    view.board.pieces[intent.members.find((id) => !id.endsWith("HQ")) ?? intent.members[0]];
  const choices = (intent.menu.fires ?? []).map(({ text, label }) => [text, label]);
  const present = `${intent.unit} ${piece.fire}`;
  if (!choices.length) return null;
  if (!choices.some(([text]) => text === present))
    choices.push([present, capital(ordersOf(piece, view.board).split(", ").at(-1) ?? "")]);
  return select("Fire order", choices, present, (text) => screen.act(text));
}

/** @param {KasserineScreen} screen */
export function orderBar(screen) {
  const { intent, view } = screen;
  const { menu, unit, team } = intent;
  if (!screen.mine) return [];
  if (!intent.commands(intent.members[0])) return units(screen);
  const piece = view.board.pieces[unit ?? ""];
  const adjustable = piece?.place === "table" && ["deploy", "move"].includes(view.stage);

  return [
    html(
      "div",
      {},
      html("b", {}, team ?? unit),
      team ? [] : deeds(screen, menu),
      team &&
        piece.teams?.[team]?.to &&
        button("Back into formation", "B", () => screen.act(`${team} to formation`)),
      !team && fireOrder(screen),
      menu.entries &&
        button("Choose entry", "", () => screen.toggleEntering(), {
          "aria-pressed": String(intent.entering),
        }),
      adjustable &&
        button("Teams", "J", () => screen.toggleTeams(), {
          "aria-pressed": String(intent.byTeams),
        }),
      piece &&
        view.stage === "move" &&
        button("Whole company", "C", () => screen.choose(piece.company ?? null)),
      !view.mover && button("Close", "", () => screen.choose(null)),
    ),
    menu.ground !== undefined && html("div", {}, manners(screen)),
  ];
}
