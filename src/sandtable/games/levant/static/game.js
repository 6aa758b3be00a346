/** Levant on the pages that choose a game. */

export { drawThumbnail } from "./terrain.js";

export const LESSONS = {
  first: { scenario: "levant/litani", seats: { allies: "human", axis: "scripted" } },
  // This seed's first dice are 4, 4, 4 and 5, which are those of the example of play.
  example: { scenario: "levant/ii-july", seats: { allies: "human", axis: "human" }, seed: 1371 },
};
