/** A first battle: Vital Crossroads, as the Allies. */

import { ALWAYS, BRASS, chanceOf, diceOf, gave, press, rolled } from "/static/js/play/teaching.js";
import { centre } from "../hexes.js";
import { anything, crossroads, isCoy, onward, purpose, shot, talkThrough } from "./suggest.js";

/** @import { GameEvent, LessonScript } from "/static/js/types" */
/** @import { GazalaScreen } from "../play.js" */

const LAST_TURN = 4; // The lesson ends here, whatever has not come up.
const FIRED = / (fire|shell) /;
/** What to say at each other kind of decision, by its rule. @type {Record<string, [string, string]>} */
const ASIDES = {
  14.4: [
    "Bring up the reserve",
    "Call a unit in each attempt that you have. One that arrives goes on your edge of the map.",
  ],
  3.3: [
    "Where to?",
    "The die has settled how far this March can go: a failed roll makes it short. The dots show the hexes in reach.",
  ],
  3.2: [
    "A shot on the move",
    "After an Advance a unit may still fire, though it needs 1 more to hit. Its best shot is picked for you.",
  ],
  9.1: [
    "Catch them moving",
    "An enemy has moved in sight of a unit that is still Ready. It may react with a free shot, but can then take no order this turn.",
  ],
  V5: [
    "A tie",
    "The HQs roll each turn for initiative, and yours has tied. Going first lets you shoot first.",
  ],
  10.5: [
    "Fall back",
    "The enemy has won an assault, which is a close fight for a hex. Your unit must leave it.",
  ],
  SR9: ["Shoot and scoot", "Your Reece unit, the scouts, may move after it has fired."],
};

/** @param {GazalaScreen} screen */
const ordering = ({ view }) => view.prompt.rule === "2.3";

/** Suggest an order, and say what it is for. @param {GazalaScreen} screen */
function nextOrder(screen) {
  const order = anything(screen);
  return talkThrough(screen, `${purpose(screen, order)} Any other order is fine too.`, order);
}

/** @param {GameEvent} event */
function toll({ lost = 0, rolls = [] }) {
  const hit = rolls[0].successes.includes(true);
  const armour = rolls.some(({ label }) => label.startsWith("Kill"));
  return [
    armour && "A hit on armour needs a second roll, to kill.",
    lost &&
      `The target lost ${lost === 1 ? "a stand" : `${lost} stands`}, and its counter shows what is left.`,
    !lost &&
      (hit ? "This time the target survived." : "This time they all missed, which is common."),
  ].filter(Boolean);
}

/** @type {LessonScript<GazalaScreen>} */
export const SCRIPT = {
  cards: [
    {
      title: "Your first battle",
      teach: ({ view }) =>
        view.setting_up && {
          text: "You have the Allies: the rounded *blue* counters, at the bottom. The computer has the Axis, at the top. Each counter is a unit of tanks, guns or infantry. Dotted words, like hex, explain themselves.",
        },
    },
    {
      title: "How to win",
      rule: "M1.2",
      teach: (screen) =>
        screen.view.setting_up && {
          text: `From turn 3 the crossroads is worth *${screen.table.scenery.map.objectives[crossroads(screen)]} points* to the side that has a Coy on it, which is a company of infantry. Destroying units scores too. The higher score wins.`,
          spots: [centre(crossroads(screen))],
        },
    },
    {
      title: "Place a unit",
      rule: "14.3",
      done: (screen) => !screen.view.setting_up || gave(screen, / deploy /),
      teach: (screen) =>
        talkThrough(
          screen,
          "Your units wait in reserve, off the map. Pick a Coy, and dots show where it may start. Put it near the road.",
          onward(screen, ({ piece }) => isCoy(screen, piece)),
        ),
    },
    {
      title: "Place the rest",
      rule: "14.3",
      done: ({ view }) => !view.setting_up,
      teach: () => ({
        text: "The sides take turns to place units. You can do it all yourself, but for a first battle let the computer finish yours.",
        ...press("#buttons [data-key=A]"),
      }),
    },
    {
      title: "Low is good for a test",
      rule: "1.5",
      teach(screen) {
        const event = rolled(screen, ["arrival"]);
        const passed = event?.rolls?.[0].successes[0];
        return (
          event && {
            text: `That die was a test, called a DR. A low roll passes, and a die that succeeds is drawn solid. ${passed ? "Your unit passed, and has arrived." : "Your unit failed, and may try again next turn."}`,
            rolls: diceOf(event),
          }
        );
      },
    },
    {
      title: "Call for help",
      rule: "14.4",
      done: (screen) => gave(screen, / call$/),
      teach: (screen) =>
        screen.view.prompt.rule === "14.4" &&
        talkThrough(
          screen,
          "Each turn begins with reinforcements. A unit of your reserve is picked already, and you may pick another. Choose a hex for it, and a die decides whether it comes.",
          anything(screen),
        ),
    },
    {
      title: "What the enemy did",
      rule: "SR1",
      aside: true,
      teach(screen) {
        const { pieces, smoke } = screen.view.board;
        const moved = Object.values(pieces).some(
          ({ side, states }) => side !== screen.view.side && states?.includes("idle"),
        );
        return (
          ordering(screen) &&
          moved &&
          smoke.length > 0 && {
            text: "Faint arrows show where the enemy went, and a *pale* counter has had its order for this turn. The white puffs are dust from fast vehicles, which blocks sight.",
          }
        );
      },
    },
    {
      title: "Order points",
      rule: "2.3",
      teach: (screen) =>
        ordering(screen) && {
          text: `Your commanders, or HQs, take turns with the enemy's. This one has *${screen.view.board.points} order points*. An order costs 1 inside the dotted line and 2 outside it. A unit takes one order a turn.`,
        },
    },
    {
      title: "Read the odds",
      aside: true,
      rule: "8.4",
      done: (screen) => gave(screen, FIRED),
      teach({ choice: { pinned } }) {
        const odds = pinned?.offer.range && pinned.offer.odds;
        if (!odds) return null;
        return {
          text: `You roll ${odds.throw}: high is good for a shot. That gives ${chanceOf(odds)}. The card lists what helps and what hurts, such as distance and cover.`,
          ...press(BRASS),
        };
      },
    },
    {
      title: "What the dice did",
      rule: "8.6",
      teach(screen) {
        const event = rolled(screen, ["attack"]);
        if (!event) return null;
        const text = ["Each solid die reached the number needed.", ...toll(event)].join(" ");
        return { text, rolls: diceOf(event) };
      },
    },
    {
      title: "Advance",
      rule: "3.2",
      done: (screen) => gave(screen, / advance /),
      teach: (screen) =>
        ordering(screen) &&
        talkThrough(
          screen,
          "Units with an outline round them can act. Pick one, and the *solid dots* show where it can Advance: a short move, after which it may still fire. You can also drag it there.",
          onward(screen, ({ mode, piece }) => mode === "Advance" && !isCoy(screen, piece)),
        ),
    },
    {
      title: "March",
      rule: "3.3",
      done: (screen) => gave(screen, / march$/),
      teach: (screen) =>
        ordering(screen) &&
        talkThrough(
          screen,
          "Infantry is slow unless it takes a March order. A *ring* marks a hex that it is sure to reach, and a *dashed ring* needs a good roll. It cannot fire, and a red *E* shows that it is Exposed.",
          onward(screen, ({ label, piece }) => label === "March" && isCoy(screen, piece)),
        ),
    },
    {
      title: "Take aim",
      rule: "8.1",
      done: (screen) => gave(screen, FIRED),
      teach: (screen) =>
        ordering(screen) &&
        talkThrough(
          screen,
          "An enemy is in range. Pick your unit, and each target shows the chance of hurting it. Picking a target only shows the odds: nothing is fired yet.",
          shot(screen),
        ),
    },
    {
      title: "Losses shake a unit",
      rule: "11.1",
      aside: true,
      teach(screen) {
        const event = rolled(screen, ["morale"]) ?? rolled(screen, ["morale"], false);
        if (!event) return null;
        const { title, side } = screen.view.board.pieces[event.piece ?? ""];
        const fate = event.rolls?.[0].successes[0] ? "passed" : "failed";
        return {
          text: `A unit that loses a stand must test its morale. If it fails it is Pinned, wears a red *!* and can do nothing until it rallies. ${side === screen.view.side ? "Your" : "The enemy's"} ${title} ${fate}.`,
          rolls: diceOf(event),
        };
      },
    },
    {
      title: "Waiting can pay",
      rule: "9.1",
      teach: (screen) =>
        ordering(screen) &&
        gave(screen, FIRED) && {
          text: "You need not spend every point: *End impulse* passes play on. A unit that takes no order stays Ready, and may react, with a free shot at an enemy who moves.",
        },
    },
    {
      title: "Finish the turn",
      rule: "2.3",
      done: ({ view }) => view.board.turn > 1,
      teach: (screen) => ordering(screen) && gave(screen, FIRED) && nextOrder(screen),
    },
    {
      title: "The battle is yours",
      rule: "16.2",
      last: true,
      teach(screen) {
        const { turn } = screen.view.board;
        const taught = turn > 1 && !screen.view.mover && gave(screen, FIRED);
        return (
          (taught || turn >= LAST_TURN) && {
            text: `Keep a Coy on the crossroads, and shoot or assault any enemy on it. The game ends after turn ${screen.table.scenery.turns}, or once the scores add up to ${screen.table.scenery.total}. The bulb, *Hint*, suggests an order.`,
            control: "#ask-hint",
          }
        );
      },
    },
    {
      ...ALWAYS,
      title: "Your decision",
      teach(screen) {
        const { title, text, rule } = screen.view.prompt;
        const [heading, words] = ASIDES[rule] ?? [ordering(screen) ? "Keep going" : title, text];
        const teaching = ordering(screen)
          ? nextOrder(screen)
          : talkThrough(screen, words, anything(screen));
        return teaching && { ...teaching, title: heading, rule };
      },
    },
  ],
};
