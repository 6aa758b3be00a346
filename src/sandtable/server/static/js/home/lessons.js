/** The home page's lessons, which lead it for a visitor who has not played yet. */

import { enter, loadGame, request } from "../api.js";
import { byId } from "../dom.js";

const KNOWN = "sandtable.known";

/** Stop leading with the lessons. Each game still offers its own. */
export function noteKnown() {
  localStorage.setItem(KNOWN, "yes");
}

/** @param {string} game @param {string} name */
async function startLesson(game, name) {
  const body = (await loadGame(game)).LESSONS?.[name];
  enter(await request("POST", "/games", { body }), `#lesson=${name}`);
}

/** @param {(error: Error) => void} complain */
export function offerLessons(complain) {
  const welcome = byId("welcome");
  welcome.hidden = KNOWN in localStorage || location.search.includes("scenario=");
  byId("welcome-close").onclick = () => {
    noteKnown();
    welcome.hidden = true;
    /** @type {HTMLElement | null} */ (document.querySelector(".battle :checked"))?.focus();
  };
  for (const button of document.querySelectorAll("button")) {
    const { game = "", lesson } = button.dataset;
    if (lesson)
      button.onclick = ({ detail }) => detail > 1 || startLesson(game, lesson).catch(complain);
  }
}
