/** Kasserine on the pages that choose a game. */

export { drawThumbnail } from "./terrain.js";

export const LESSONS = {
  first: { scenario: "kasserine/gap", seats: { axis: "human", allies: "scripted" } },
};
