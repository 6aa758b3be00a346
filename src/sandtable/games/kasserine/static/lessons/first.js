/** A first battle: The Gap, as the Axis. */

import {
  ALWAYS,
  BRASS,
  buttonFor,
  chanceOf,
  diceOf,
  gave,
  press,
  rolled,
} from "/static/js/play/teaching.js";
import { drawn } from "../inches.js";
import { listed } from "../news.js";
import { LEADING, aim, assault, pass, pick, platoonOf, send, spotOf } from "./suggest.js";

/** @import { LessonScript } from "/static/js/types" */
/** @import { KasserineScreen } from "../play.js" */

const MOST_TURNS = 3; // The lesson ends after these, whatever has not come up.
const MOST_ROLLS = 3; // Kinds of dice that the card has room for.
const FIRED = / (shoot|bombard) /;

/** @param {KasserineScreen} screen */
const turnsPlayed = ({ view, table }) => view.board.turn - table.scenery.timetable[0].turn;
/** @param {KasserineScreen} screen */
const opening = (screen) => screen.view.stage === "move" && turnsPlayed(screen) === 0;

/** A movement order for a platoon, or for its company. @param {string} id */
const ordering = (id) => new RegExp(`^(${id}|${id.match(/^X\d+/)}) (move|assault|dig)`);

/** A button of the prompt, once any order that is only previewed has been dealt with.
 * @param {KasserineScreen} screen @param {string} action */
const pressFor = ({ intent }, action) =>
  press(intent.proposal?.pinned ? LEADING : buttonFor(action));

/** @type {LessonScript<KasserineScreen>} */
export const SCRIPT = {
  cards: [
    {
      title: "Your first battle",
      teach: ({ view }) =>
        view.setting_up && {
          text: "Tunisia, 1943. You lead the Axis, in *orange* on the left, against the computer's Americans, in *blue*. This is a table of miniatures, measured in inches. Words with dots beneath them, like platoon, explain themselves.",
        },
    },
    {
      title: "How to win",
      rule: "12.4",
      teach(screen) {
        const { timetable, figures } = screen.table.scenery;
        return (
          screen.view.setting_up && {
            text: `Take the objective, the ring marked *Pass*. You have *${timetable.length} turns*, numbered ${timetable[0].turn} to ${timetable.at(-1)?.turn} as in the whole battle. To hold it you need troops inside, and ${figures.outnumbering} of yours there for each of theirs.`,
            spots: [drawn(pass(screen))],
          }
        );
      },
    },
    {
      title: "Platoons",
      rule: "2.2",
      teach(screen) {
        const id = screen.view.setting_up && platoonOf(screen, true);
        if (!id) return null;
        return {
          text: `You give orders to platoons. This one, *${id}*, has ${screen.roster.strengthOf(screen.view.board.pieces[id])} tanks. Each tank, gun or squad is a team, and losses are counted in teams. ${screen.table.near ? "Lines join the teams of a platoon." : "Zoom in to see them."}`,
          spots: spotOf(screen, id),
        };
      },
    },
    {
      title: "Line up",
      rule: "12.1",
      done: ({ view }) => !view.setting_up,
      teach: (screen) => ({
        text: "Before the battle you may drag your platoons anywhere in their zone. They are already in good places.",
        ...pressFor(screen, "done"),
      }),
    },
    {
      title: "Send the tanks forward",
      rule: "16.1",
      done: (screen) => gave(screen, / move \d/),
      teach(screen) {
        const id = screen.view.stage === "move" && platoonOf(screen, true);
        if (!id) return null;
        return {
          text: "Pick a platoon, and then where it should go. The outlined ground is what it can reach this turn, and a longer trip goes on in the next. Nothing moves until all your orders are given.",
          ...(screen.intent.unit === id ? send(screen, 0.4) : pick(screen, id)),
        };
      },
    },
    {
      title: "Send a whole company",
      rule: "16.1",
      done: (screen) => gave(screen, /^X\d+ move \d/),
      teach(screen) {
        const id = opening(screen) && platoonOf(screen, false);
        if (!id) return null;
        const { unit, proposal } = screen.intent;
        const text =
          "Infantry takes ground, but it is slow, so start it now. One order can move a whole company. It keeps going, turn after turn, until it gets there.";
        const { company } = screen.view.board.pieces[id];
        if (proposal?.pinned || (unit !== id && unit !== company))
          return { text, ...pick(screen, id) };
        return { text, ...press(`#orders [data-${unit === id ? "key=C" : "objective"}]`) };
      },
    },
    {
      title: "Move out",
      rule: "4.2",
      done: (screen) => gave(screen, /^next$/) || turnsPlayed(screen) > 0,
      teach: (screen) =>
        opening(screen) && {
          text: "In your turn platoons move, then shoot, then assault. *End turn* would do all three for you. This time, stop after the moves to aim for yourself.",
          ...pressFor(screen, "next"),
        },
    },
    {
      title: "Read the odds",
      aside: true,
      rule: "6.3",
      done: (screen) => gave(screen, FIRED),
      teach({ intent: { proposal }, view }) {
        const odds = view.stage === "shoot" && proposal?.pinned && proposal.preview?.odds;
        if (!odds) return null;
        return {
          text: `You have ${chanceOf(odds)}, with ${odds.throw}. A target is harder to hit when it is far away or concealed, and a team that moved rolls fewer dice.`,
          ...press(BRASS),
        };
      },
    },
    {
      title: "Take aim",
      rule: "6.1",
      done: (screen) => gave(screen, FIRED),
      teach(screen) {
        const step = screen.view.stage === "shoot" && aim(screen);
        const text =
          "Each enemy that the picked platoon can hit wears brackets, and the chance of harming it. Picking a target only shows the odds.";
        return step ? { text, ...step } : null;
      },
    },
    {
      title: "What the dice did",
      rule: "6.7",
      teach(screen) {
        const event = rolled(screen, ["fire"]);
        if (!event) return null;
        const outcome = event.text.split(": ").at(-1)?.replaceAll("*", "");
        return {
          text: `High is good, and a die that succeeds is drawn solid. After a hit the target rolls a save, or for its armour, so most hits do not kill. This time: *${outcome}*`,
          rolls: diceOf(event).slice(0, MOST_ROLLS),
        };
      },
    },
    {
      title: "Fire pins, assaults clear",
      rule: "8.1",
      done: (screen) => gave(screen, / assault /) || turnsPlayed(screen) > MOST_TURNS,
      teach(screen) {
        const id = screen.view.stage === "move" && turnsPlayed(screen) && platoonOf(screen, false);
        if (!id) return null;
        return {
          text: "Men who are dug in are hard to shoot dead, so assault them. Enough hits first leave them pinned, with a *!*, and less able to stop you. Your platoon charges once it is near.",
          ...assault(screen, id),
        };
      },
    },
    {
      title: "The battle is yours",
      rule: "12.4",
      last: true,
      teach(screen) {
        const { view, table } = screen;
        const due = turnsPlayed(screen) >= (rolled(screen, ["fire"]) ? 1 : MOST_TURNS);
        if (view.stage !== "move" || !due) return null;
        const idle = screen.intent.actors.filter((id) => !gave(screen, ordering(id)));
        const start = idle.length ? `Now bring up *${listed(idle)}*. ` : "";
        return {
          text: `${start}Orders stand, so change only what you must, and press *End turn*. Halt your tanks to shoot well, and be in the ring by the end of turn ${table.scenery.timetable.at(-2)?.turn}. *Hint* suggests an order whenever you want one.`,
          spots: [drawn(pass(screen))],
          control: "#ask-hint",
        };
      },
    },
    {
      ...ALWAYS,
      title: "Your decision",
      teach(screen) {
        const { stage, prompt } = screen.view;
        if (stage === "move")
          return {
            title: "Close the range",
            text: "Nobody has had a shot yet. Your platoons still have their orders, and you may give others.",
            rule: "16.1",
            ...pressFor(screen, "next"),
          };
        if (stage === "extra")
          return {
            title: "Press on?",
            text: "German platoons may try for a short extra move as the turn ends. You can do without it for now. The Americans go next.",
            rule: "13.8",
            ...pressFor(screen, "done"),
          };
        if (stage !== "shoot") return { ...prompt, ...press(LEADING) };
        return {
          title: "Let the rest fire",
          text: "You can aim each platoon like that. Any that you leave will fire at its best target when you end the turn.",
          rule: "16.6",
          ...pressFor(screen, "done"),
        };
      },
    },
  ],
};
