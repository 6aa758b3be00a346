/** The names of the computer's levels. The `seats` macro in parts.html offers them. */

/** @type {Record<string, string>} */
const LEVELS = { scripted: "Easy", "search-quick": "Medium", search: "Hard", random: "Random" };

/** The level of the computer player in a seat, if one has it. @param {string} seat */
export const levelOf = (seat) => LEVELS[seat] ?? "";
