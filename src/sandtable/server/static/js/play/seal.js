/** The server's commitment to the dice of an online game: showing it, noting it, and stirring them. */

import { byId, show } from "../dom.js";
import { randomHex } from "../line.js";
import { NAMES, isOnline } from "../words.js";

/** @import { View } from "../types" */
/** @import { Session } from "./session.js" */

const DICE = "sandtable.dice.";

/** @param {View} view The first view, with the whole log. */
export function showSeal({ seats, side, over, dice, log, altered }) {
  const begun = log.some((step) => step.n >= dice.since && step.side === side);
  if (!isOnline(seats) || !side || over || begun) return;
  const cautions = [
    dice.since > 0 && " The game goes on from a record.",
    altered && " Its scenario is not the standard one.",
  ];
  show(byId("seal-seat"), `You have the ${NAMES[side]}.`, cautions);
  show(byId("seal-code"), dice.commitment);
  byId("seal").hidden = false;
  byId("seal-close").onclick = () => (byId("seal").hidden = true);
}

/** Note the server's commitment, and only then give it this browser's own random number.
 * @param {Session} session */
export async function stirDice(session) {
  const { id, dice, side, over } = session.view;
  if (over || dice.stirs?.some((stir) => stir.side === side)) return;
  // The first note is the evidence, so a server that changes its story must not replace it.
  const fresh = { commitment: dice.commitment, side, entropy: randomHex(32) };
  if (!localStorage.getItem(DICE + id)) localStorage.setItem(DICE + id, JSON.stringify(fresh));
  const { entropy } = JSON.parse(localStorage.getItem(DICE + id) ?? "");
  await session.ask("POST", "entropy", { entropy });
}
