/** The bar beneath the table: the units to pick from, or the orders for the one that is picked. */

import { byId, html, icon } from "/static/js/dom.js";
import { capital } from "/static/js/words.js";
import { statesOf } from "./card.js";
import { button, refill, select } from "./controls.js";
import { COMPASS } from "./inches.js";
import { FORMATIONS, RARE, SWITCHES, ordersOf } from "./manner.js";
import { toGoal } from "./notation.js";
import { counterIcon } from "./pieces.js";

/** @import { KasserineScreen } from "./play.js" */

const MOST_NAMED = 6; // Companies. More go by their ids alone.

/** @param {KasserineScreen} screen @param {import("./types").Menu} menu */
function deeds(screen, { orders = [] }) {
  return orders.map(({ text, label, key }) =>
    // A unit's order that has no key is seldom wanted.
    button(label, key ?? "", () => screen.act(text), {
      "data-action": text,
      class: key === "" && "rare",
    }),
  );
}

/** @param {KasserineScreen} screen */
function platoons(screen) {
  const { intent, roster, view } = screen;
  return intent.actors.map((id) => {
    const piece = view.board.pieces[id];
    const label = [counterIcon(roster, id, piece), html("span", { class: "spoken" }, piece.title)];
    return button(label, "", () => screen.choose(id), {
      class: "unit",
      "data-unit": id,
      "aria-current": id === intent.unit && "true",
    });
  });
}

/** @param {KasserineScreen} screen */
function companies(screen) {
  const { intent, roster, view } = screen;
  const { adrift, companies: ids } = intent;
  return ids.map((id) => {
    const { name, title } = roster.companies.get(id) ?? {};
    const state = adrift.includes(id) ? "Arriving" : statesOf(view.board, id)[0];
    const words = [
      html("b", {}, id),
      ids.length <= MOST_NAMED && html("span", { class: "company-name" }, name),
      state && html("i", {}, state),
    ];
    const tip = `Give one order to all of ${title}.`;
    return button(words, "", () => screen.choose(id), { "data-unit": id, "data-tip": tip });
  });
}

/** @param {KasserineScreen} screen */
function units(screen) {
  const { intent, view } = screen;
  const turn = () => {
    intent.axis = intent.axis === "x" ? "y" : "x";
    screen.restate("axis");
  };
  const turned = { class: "switch", "aria-pressed": String(intent.axis === "x") };
  const label = html("span", { class: "soft" }, "Order a company ", html("kbd", {}, "C"));
  return [
    view.stage === "mines" && button("Turn the minefield", "M", turn, turned),
    ...(view.stage === "move" ? [label, ...companies(screen)] : platoons(screen)),
    ...deeds(screen, view.menu),
  ];
}

/** @param {KasserineScreen} screen */
function objectives(screen) {
  const ranks =
    screen.intent.members.length > 1
      ? " Its fighting platoons crowd into the ring, and the rest form up nearby."
      : "";
  return Object.entries(screen.roster.scenery.map.objectives).map(([name, at], n) =>
    button(
      `To ${name}`,
      n < 9 ? String(n + 1) : "",
      () => screen.run(toGoal(screen.intent, name, at)),
      {
        "data-objective": name,
        "data-tip": `Head for the ${name} objective, however many turns it takes.${ranks}`,
      },
    ),
  );
}

/** @param {KasserineScreen} screen */
function manners(screen) {
  const { manner, menu, team, view } = screen.intent;
  const facings = [["", "Face ahead"], ...COMPASS.map((name) => [name, `Face ${name}`])];
  const facing = select("Facing", facings, manner.facing, (value) => {
    manner.facing = value;
    screen.restate("facing");
  });
  if (team) return [facing];
  const shapes = FORMATIONS.map((name) => [name, `In ${name}`]);
  const formation = select("Formation", shapes, manner.formation, (value) => {
    manner.formation = value;
    screen.restate("formation");
  });
  const switches = (menu.switches ?? []).map((name) => {
    const [label, key] = SWITCHES[name];
    const on = manner.switches.has(name);
    const rare = !on && (name === "night" ? !view.board.night : RARE.includes(name));
    const flip = () => {
      manner.toggle(name);
      screen.restate(name);
    };
    return button(label, key, flip, {
      class: rare ? "switch rare" : "switch",
      "aria-pressed": String(on),
    });
  });
  return [...switches, formation, facing];
}

/** @param {KasserineScreen} screen */
function fireOrder(screen) {
  const { intent, view } = screen;
  const piece =
    view.board.pieces[intent.members.find((id) => !id.endsWith("HQ")) ?? intent.members[0]];
  const choices = (intent.menu.fires ?? []).map(({ text, label }) => [text, label]);
  const present = `${intent.unit} ${piece.fire}`;
  if (!choices.length || intent.team) return null;
  if (!choices.some(([text]) => text === present))
    choices.push([present, capital(ordersOf(piece, view.board).split(", ").at(-1) ?? "")]);
  return select("Fire order", choices, present, (text) => screen.act(text));
}

/** What to do, and then how. @param {KasserineScreen} screen */
function orders(screen) {
  const { intent, view } = screen;
  const { menu, unit, team } = intent;
  const piece = view.board.pieces[unit ?? ""];
  const moving = view.stage === "move";
  const close = { "aria-label": `Put ${unit} down`, class: "put-down" };
  const what = [
    !view.mover && button(icon("icon-close"), "", () => screen.choose(null), close),
    html("b", {}, team ?? unit),
    moving &&
      intent.nextCompany !== unit &&
      button(piece ? "Whole company" : "Next company", "C", () =>
        screen.choose(intent.nextCompany),
      ),
    ...(moving && menu.ground && !team ? objectives(screen) : []),
    ...(team ? [] : deeds(screen, menu)),
    team &&
      piece.teams?.[team]?.to &&
      button("Back into formation", "B", () => screen.act(`${team} to formation`)),
  ];
  if (intent.aiming) return [what, [...platoons(screen), fireOrder(screen)]];
  const how = [
    ...(menu.ground ? manners(screen) : []),
    fireOrder(screen),
    menu.entries &&
      button("Choose entry", "", () => screen.toggleEntering(), {
        "aria-pressed": String(intent.entering),
      }),
    piece?.place === "table" &&
      (moving || view.stage === "deploy") &&
      button("Single teams", "J", () => screen.toggleTeams(), {
        "aria-pressed": String(intent.byTeams),
      }),
  ];
  return [what, how];
}

/** @param {KasserineScreen} screen */
export function drawOrders(screen) {
  const { intent, mine } = screen;
  const bar = byId("orders");
  const unit = mine && intent.commands(intent.members[0]) ? String(intent.unit) : "";
  const unfold = () => {
    bar.classList.toggle("unfolded");
    drawOrders(screen);
  };
  const more = button("More", "", unfold, {
    id: "more-orders",
    class: "switch",
    "aria-expanded": String(bar.classList.contains("unfolded")),
    "data-tip": "Show or hide the orders that there is no room for.",
  });
  const scrolled = unit && bar.dataset.unit === unit ? bar.scrollLeft : 0;
  if (!mine) refill(bar);
  else if (!unit) refill(bar, units(screen));
  else
    refill(
      bar,
      orders(screen).map((row) => html("div", {}, row)),
      !intent.aiming && more,
    );
  if (bar.dataset.unit) bar.scrollLeft = scrolled;
  bar.dataset.unit = unit;
}
