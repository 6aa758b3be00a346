/** The example of play as a lesson. It is an ordinary game of II July, whose dice are known. */

import { ALWAYS } from "/static/js/play/teaching.js";
import { grid } from "../hexes.js";

/** @import { LevantScreen } from "../play.js" */

/** Each part names the hexes to look at, the piece whose card to show, and the actions that end it.
 * @type {{title: string, text: string, rule: string, look: string[], piece?: string, next?: string, actions: string[]}[]} */
const PARTS = [
  {
    title: "A new turn",
    text: "It is II July, and you play both sides. Each is due one unit and some supply points, or SPs. They arrive off the map: the Allies' in Middle East, and the Axis's in Greece.",
    rule: "5.3",
    look: ["1213", "1508"],
    next: "Bring them in",
    actions: ["done", "done"],
  },
  {
    title: "Optional groups",
    text: "Each side holds a marker that would bring extra forces, at the price of a point. Neither side pays it this turn.",
    rule: "5.4",
    look: [],
    next: "Play neither",
    actions: ["done", "done"],
  },
  {
    title: "Bombing Tripoli",
    text: "Ports feed armies, so they are worth bombing. The Wellington is Active, and can reach Tripoli from Middle East. Point at Tripoli to see the odds. No fighter is Active, and the port has no AA.",
    rule: "13.2",
    look: ["1515"],
    piece: "Wellington",
    next: "Send it and roll",
    actions: ["Wellington bomb 1515", "done"],
  },
  {
    title: "A hit",
    text: "The first die, a 4, left the bomber at strength 2. The second, another 4, took a level off the port. See its track: Tripoli is at level 0, and can feed nobody and land nothing.",
    rule: "13.21",
    look: ["1515"],
    next: "Fly home",
    actions: ["Wellington fly ME"],
  },
  {
    title: "Seventeen rations for nineteen",
    text: "Vichy has Beirut 6, Tripoli 0, Latakia 3 and Turkey 8, which makes 17. Latakia counts though nobody stands in it. Leave out Light units and cadres, and 19 units must eat. Two go short: 7 Chasseurs and III/6 Legion.",
    rule: "6.3",
    look: ["1213", "2216"],
    next: "Leave them short",
    actions: ["V16 short", "V24 short"],
  },
  {
    title: "An SP in hand",
    text: "Both units now wear the red Out of Supply badge. One SP from the dump at Homs would feed every unit within 7 hexes of it, and so both of them. The Axis keeps it, knowing that it can still be spent in either Movement Phase.",
    rule: "6.6",
    look: ["2011", "2216"],
    piece: "@2216",
    next: "Keep the SP",
    actions: ["done"],
  },
  {
    title: "No fuel in Greece",
    text: "Fuel is bought with SPs too, and nobody buys any. In a holding box only aircraft get it free, so the motorised 288B'burg has none. Nor does either side take replacements or convert an SP.",
    rule: "6.52",
    look: [],
    piece: "V33",
    next: "On to Axis operations",
    actions: ["done", "done", "done", "done", "done"],
  },
  {
    title: "A convoy",
    text: "The Axis has no air transport, so 288B'burg and the SP must go by sea. Tripoli is shut and Latakia takes no ships, which leaves Beirut.",
    rule: "7.2",
    look: ["1213"],
    piece: "V33",
    next: "Load both for Beirut",
    actions: ["V33 ship 1213", "SP10 ship 1213"],
  },
  {
    title: "The crossing",
    text: "Each piece rolls for itself: 1 to 4 arrives, 5 is delayed and 6 is sunk or hit. Allied ships and aircraft could add to the dice, but they stay at home.",
    rule: "7.22",
    look: ["1213"],
    next: "Roll",
    actions: ["done"],
  },
  {
    title: "Ashore without fuel",
    text: "288B'burg rolled a 4, and is in Beirut. The SP rolled a 5 and is back in Greece, to try again next segment. The unit began the turn in a box, so it is in General Supply. But no SP is within 7 hexes to fuel it: it has 4 movement points instead of 8, and no strategic movement. That ends the example, and the game is yours to play on.",
    rule: "6.51",
    look: ["1213"],
    piece: "V33",
    actions: [],
  },
];

const ACTIONS = PARTS.flatMap(({ actions }) => actions);

/** @param {LevantScreen} screen */
const strayed = ({ playback }) => playback.actions.some((action, n) => action !== ACTIONS[n]);

/** The decision for which a piece was last picked up, so that the player can then pick another.
 * @type {unknown} */
let picked = null;

/** @param {LevantScreen} screen @param {string} piece An id, or @ and the hex of a dump. */
function pickUp(screen, piece) {
  if (picked === screen.choice) return;
  picked = screen.choice;
  const dump = screen.table.stacks.get(piece.slice(1))?.find(({ card }) => card.kind === "sp");
  screen.choice.choose(dump?.id ?? piece);
  screen.draw();
}

/** @type {import("/static/js/types").LessonScript<LevantScreen>} */
export const SCRIPT = {
  dictates: true,
  cards: [
    {
      ...ALWAYS,
      title: "Off the example",
      teach: (screen) =>
        strayed(screen) && {
          text: "The example does not do that. You can go back to it if no die has been rolled since, or leave the lesson and play on.",
          ask: "Press *Undo*.",
          control: "#undo",
        },
    },
    ...PARTS.map(({ title, text, rule, look, piece, next, actions }, index) => {
      const end = PARTS.slice(0, index + 1).flatMap((part) => part.actions).length;
      return {
        title,
        rule,
        last: !actions.length,
        done: (/** @type {LevantScreen} */ screen) =>
          actions.length > 0 && screen.playback.actions.length >= end,
        teach(/** @type {LevantScreen} */ screen) {
          if (piece) pickUp(screen, piece);
          const orders = ACTIONS.slice(screen.playback.actions.length, end);
          return { text, spots: look.map(grid.centre), orders, label: next };
        },
      };
    }),
  ],
};
