/** A first battle: The Litani, as the Allies. */

import { distance } from "/static/js/board/sketch.js";
import {
  ALWAYS,
  BRASS,
  CLICK,
  buttonFor,
  byKeys,
  chanceOf,
  diceOf,
  gave,
  least,
  press,
  rolled,
  towards,
} from "/static/js/play/teaching.js";
import { hexName } from "../cards.js";
import { grid } from "../hexes.js";

/** @import { GameEvent, LessonScript, Teaching } from "/static/js/types" */
/** @import { LevantScreen } from "../play.js" */

/** On the coast road, either side of the river. */
const [TYRE, CROSSING] = ["0810", "0910"];
const MOVED = /^A\d+ (move|strategic) /;
const DELEGATE = { ask: "Press *Leave all chores*.", control: "#leave-chores" };
/** What to say at each other stage. @type {Record<string, [string, string]>} */
const ASIDES = {
  raid: [
    "The commando",
    "Your commando can land from the sea, behind the enemy. Save that for later.",
  ],
  "second raid": [
    "Your second chance",
    "The enemy has had its go, and now you move and attack again. You are offered a raid each time.",
  ],
  movement: [
    "End your move",
    "Each unit may move once. To move only part of a stack, pick its units in the list. Move any others that you like, and then go on to the attacks.",
  ],
  declare: [
    "One attack is enough",
    "You name all your attacks before any die is rolled, and each unit fights in only one. Keep your strength for this one.",
  ],
  attackers: [
    "Throw everything in",
    "Now choose who attacks, and add support from guns, aircraft and ships. The stars in the list mark a good choice. The defender may add support too. Then one die decides.",
  ],
  "defence support": [
    "You are attacked",
    "The enemy attacks just as you do. Your guns, aircraft and ships can add to the defence.",
  ],
  "attack losses": [
    "Take a loss",
    "The attack cost you a step. A full unit is reduced by one, and a reduced unit is lost.",
  ],
  retreat: ["Fall back", "Beaten defenders must retreat. The proposal picks a way for each."],
  "defence losses": [
    "Take a loss",
    "The fight cost you a step. A full unit is reduced by one, and a reduced unit is lost.",
  ],
  advance: [
    "Take the ground",
    "The defenders are gone, so your attackers may advance into their hex at no cost.",
  ],
  land: ["Fly home", "An aircraft lands after its mission. It can fly again next turn."],
  destruction: [
    "Keep your stores",
    "When the enemy is near your SPs, you are asked whether to burn them. The computer can watch for that.",
  ],
  exploitation: [
    "A second move",
    "Horse and motor units that are clear of the enemy may now move again, half as far.",
  ],
};

/** @param {LevantScreen} screen @param {string} hex */
const fromSidon = ({ table }, hex) => distance(grid.centre(hex), grid.centre(table.scenery.prize));

/** The unit on top of the player's biggest stack. @param {LevantScreen} screen */
function spearhead({ table, view }) {
  const own = [...table.stacks.values()]
    .map((stack) => stack.filter(({ card, piece }) => card.strength && piece.side === view.side))
    .filter((stack) => stack.length);
  return least(own, (stack) => -stack.length)?.at(-1);
}

/** @param {LevantScreen} screen @returns {Omit<Teaching, "text"> | undefined} */
function marchOnTheRiver(screen) {
  const choice = screen.levant;
  const { pieces } = screen.view.board;
  const top = spearhead(screen);
  const from = top?.piece.hex;
  if (!top || !from) return undefined;
  const held = choice.piece && pieces[choice.piece].hex === from ? choice.piece : null;
  if (!held) {
    const ask = byKeys
      ? "Press *N* until a unit of the stack under the arrow is picked."
      : `${CLICK} your stack, under the arrow.`;
    return { ask, spots: [grid.centre(from)] };
  }
  const moves = [...choice.hexes.values()].map(({ offer }) => offer).filter((o) => o.via && !o.far);
  const offer = least(moves, ({ hex = "" }) => (hex === TYRE ? 0 : fromSidon(screen, hex)));
  if (!choice.pinned && choice.companions.length && !choice.escort.length)
    return {
      ...press("#buttons [data-key=W]"),
      ask: "Press *With stack*, to take the others along.",
    };
  if (!offer) return undefined;
  const step = towards(screen, offer);
  const ask = step.ask?.replace(`hex *${TYRE}*`, `*${hexName(screen.table.scenery, TYRE)}*`);
  return { ...step, ask, orders: choice.actionsFor(offer) };
}

/** The attack that is nearest to the crossing. @param {LevantScreen} screen */
function attack({ view }) {
  const offers = view.actions.filter(({ text }) => text.startsWith("attack "));
  const road = (/** @type {string} */ hex) => distance(grid.centre(hex), grid.centre(CROSSING));
  return least(offers, ({ hex = "" }) => road(hex));
}

/** The proposal, or else passing, or else the first thing that can be picked. @param {LevantScreen} screen */
function carryOn(screen) {
  const { actions } = screen.view;
  if (screen.view.stage === "destruction") return DELEGATE;
  // Accept would fight at once, and pass over the card on attackers and support.
  if (screen.view.stage === "declare") return press(buttonFor("done"));
  if (document.querySelector(BRASS)) return press(BRASS);
  const offer = actions.find(({ declines }) => declines) ?? actions[0];
  if (!offer.listed || (offer.piece && offer.piece !== screen.choice.piece))
    return offer.declines ? press(buttonFor(offer.text)) : towards(screen, offer);
  return {
    ask: `Pick *${offer.label}* in the list.`,
    control: `#picks [data-action="${offer.text}"]`,
  };
}

/** Whether the enemy gave support in a combat. @param {LevantScreen} screen @param {GameEvent} combat */
function defended({ playback, view }, combat) {
  const events = playback.timeline.steps.flatMap((step) => step.events);
  const before = events.slice(0, events.indexOf(combat));
  const since = before.slice(before.findLastIndex(({ kind }) => kind === "attackers"));
  return since.some(({ kind, side }) => kind === "support" && side !== view.side);
}

/** @param {LevantScreen} screen */
const opening = (screen) => !gave(screen, MOVED) && screen.view.board.turn === 1;

/** @type {LessonScript<LevantScreen>} */
export const SCRIPT = {
  cards: [
    {
      title: "Your first battle",
      teach: (screen) =>
        opening(screen) && {
          text: "Lebanon, 1941. You lead the Allies, in *blue*, north up the coast. The computer has Vichy France, the Axis side, in *orange with cut corners*. Words with dots beneath them, like hex, explain themselves.",
        },
    },
    {
      title: "How to win",
      rule: "20.1",
      teach(screen) {
        const { scenery } = screen.table;
        return (
          opening(screen) && {
            text: `Take *${hexName(scenery, scenery.prize)}*, and hold it when turn ${scenery.calendar.at(-1)?.turn} ends. The Litani river lies in your way. In each turn you get two chances to move and then attack.`,
            spots: [grid.centre(scenery.prize)],
          }
        );
      },
    },
    {
      title: "Reading a counter",
      rule: "2.1",
      teach(screen) {
        const top = opening(screen) && spearhead(screen);
        if (!top) return null;
        const [strength, allowance] = [top.card.strength?.at(-1), top.card.allowance];
        return {
          text: `This is a stack of your units. The top one reads *${strength}–${allowance}*: a strength of ${strength} in a fight, and ${allowance} movement points. The small number beside the stack is its total strength.`,
          spots: [grid.centre(top.piece.hex ?? "")],
        };
      },
    },
    {
      ...ALWAYS,
      title: "Leave the chores",
      rule: "6.5",
      teach: ({ view }) =>
        view.routine?.name === "supply" && {
          text: "A supply point, or SP, buys fuel for the units near it, and can follow them on lorries. That can wait for your second battle. *Standing instructions*, in the menu, gives it back to you.",
          ...DELEGATE,
        },
    },
    {
      title: "March to the river",
      rule: "8.1",
      done: (screen) => gave(screen, MOVED),
      teach(screen) {
        const step = screen.view.stage === "movement" && marchOnTheRiver(screen);
        const text =
          "Pick a stack, and each hex in reach shows what it costs to get there. Roads are cheap and hills are dear. Bring it up next to the enemy.";
        return step && { text, ...step };
      },
    },
    {
      title: "Units block the way",
      rule: "3.2",
      teach: (screen) =>
        gave(screen, MOVED) && {
          text: "Most units have a zone of control in the six hexes round them. An enemy must stop there, so you cannot just walk past a defender. If you dislike a move, *Undo* takes it back.",
        },
    },
    {
      title: "Read the odds",
      aside: true,
      rule: "9.3",
      done: (screen) => gave(screen, /^attack /),
      teach({ choice, view }) {
        const odds = view.stage === "transfer" && choice.pinned?.offer.odds;
        if (!odds) return null;
        const raw = odds.factors.find(({ label }) => label === "Odds")?.value;
        const shifted =
          raw === odds.badge
            ? ""
            : ` Rivers and hills shift the odds down, and the table goes only so high, so you roll on *${odds.badge}*.`;
        return {
          text: `Your strength against theirs is *${raw}*, if you use everything.${shifted} That gives ${chanceOf(odds)}. Aim for 3:1 or better.`,
          ...press(BRASS),
        };
      },
    },
    {
      title: "Choose a target",
      rule: "8.9",
      done: (screen) => gave(screen, /^attack /),
      teach(screen) {
        const offer = screen.view.stage === "transfer" && attack(screen);
        const text =
          "You may attack any enemy next to your units. Picking a target only shows the odds: nothing is settled yet.";
        return offer && { text, ...towards(screen, offer) };
      },
    },
    {
      title: "What the die did",
      rule: "9.5",
      teach(screen) {
        const event = rolled(screen, ["combat"]);
        if (!event) return null;
        const [, column, outcome] = event.text.match(/on (\S+): \*(.*)\*/) ?? [];
        const odds = defended(screen, event)
          ? `The defender added support, so the odds were *${column}*. One die is read on that column`
          : `One die is read on the column for *${column}*`;
        return {
          text: `${odds}, and high is good. *${event.result}* is your losses, then theirs, with R for a retreat: *${outcome}*.`,
          rolls: diceOf(event),
        };
      },
    },
    {
      title: "Keep the road open",
      rule: "6.3",
      teach: (screen) =>
        rolled(screen, ["combat"]) &&
        screen.view.stage === "movement" && {
          text: "Your units are fed along the roads from your ports. One that the enemy cuts off is Out of Supply next turn, and moves and attacks at half. The *Supply* button draws each route.",
          control: "#show-supply",
        },
    },
    {
      title: "The battle is yours",
      rule: "20.1",
      last: true,
      teach(screen) {
        const { stage, board } = screen.view;
        const { scenery } = screen.table;
        return (
          stage === "movement" &&
          (rolled(screen, ["combat"]) || board.turn > 1) && {
            text: `That is the game: move, attack at good odds, advance. Now bring everything up next to ${hexName(scenery, scenery.prize)}, artillery too, and take it. *Hint* suggests an order whenever you want one.`,
            spots: [grid.centre(scenery.prize)],
            control: "#ask-hint",
          }
        );
      },
    },
    {
      ...ALWAYS,
      title: "Your decision",
      teach(screen) {
        const { stage, prompt } = screen.view;
        const again = stage === "raid" && !opening(screen) ? "second raid" : stage;
        const [title, text] = ASIDES[again] ?? [prompt.title, prompt.text];
        return { title, text, rule: prompt.rule, ...carryOn(screen) };
      },
    },
  ],
};
