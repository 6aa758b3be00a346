/** What a player is told while nothing is picked: the goal, or why the turn stopped. */

/** @import { Side, Step } from "/static/js/types" */
/** @import { Board, Scenery, View } from "./types" */

export const ARRIVED = "has carried out its order";
const LIST = new Intl.ListFormat("en-GB");
/** @type {Record<string, string>} For the reasons that several platoons may share. */
const HEADINGS = {
  "was hit": "Under fire",
  [ARRIVED]: "Waiting for orders",
  "has the enemy in sight": "Can now see the enemy",
};
const MINOR = [HEADINGS["was hit"], HEADINGS["has the enemy in sight"]];
const MOST_NAMED = 4; // In a minor list.

/** @param {string[]} names */
export const listed = (names) => LIST.format(names);

/** @param {Scenery} scenery @param {Board} board @param {Side | null} side */
export function goalOf({ timetable }, { objectives }, side) {
  const names = Object.keys(objectives);
  const held = names.filter((name) => !side || objectives[name] === side);
  const deeds = Object.entries({ take: names.filter((name) => !held.includes(name)), hold: held })
    .filter(([, some]) => some.length)
    .map(([verb, some]) => `${verb} the ${listed(some)} objective${some.length > 1 ? "s" : ""}`);
  return `${deeds.join(", and ")}. The score is taken when turn ${timetable.at(-1)?.turn} ends. `;
}

/** The teams that each platoon of a side has lost since its previous turn began, and those that broke.
 * @param {Step[]} steps @param {Side | null} side */
function lossesOf(steps, side) {
  /** @type {Map<string, number>} */
  const teams = new Map();
  const broken = [];
  let turns = 0;
  for (let n = steps.length - 1; n >= 0 && turns < 2; n--) {
    for (const { kind, piece, text } of steps[n].events.filter((e) => e.side === side).reverse()) {
      if (kind === "player_turn" && ++turns === 2) break;
      if (piece && kind === "destroyed") teams.set(piece, (teams.get(piece) ?? 0) + 1);
      if (kind === "broken") broken.push(...(text.match(/(?<=\{)[^}]+/) ?? []));
    }
  }
  return { teams, broken };
}

/** Why the turn stopped: what concerns the whole army, and then its platoons, the gravest first.
 * @param {View} view @param {Step[]} steps @param {Side | null} side */
export function newsOf({ reasons, board }, steps, side) {
  const { teams, broken } = lossesOf(steps, side);
  const general = [];
  /** @type {Record<string, string[]>} */
  const lists = {
    Broken: broken,
    "Teams lost": [...teams].map(([id, n]) => `${n} from ${id}`),
  };
  for (const reason of reasons) {
    const [id, ...words] = reason.split(" ");
    const heading = id in board.pieces && HEADINGS[words.join(" ")];
    if (!heading) general.push(reason);
    else if (
      heading !== HEADINGS["was hit"] ||
      !(teams.has(id) || board.pieces[id].place === "gone")
    )
      (lists[heading] ??= []).push(id);
  }
  const lines = Object.entries(lists)
    .filter(([, items]) => items.length)
    .map(([heading, items]) => {
      const counted = MINOR.includes(heading) && items.length > MOST_NAMED;
      return `${heading}: ${counted ? `${items.length} platoons` : items.sort().join(", ")}`;
    });
  return `${[...general, ...lines].join(". ")}.`;
}
