/** The home page's lessons, which lead it for a visitor who has not played yet. */

import { enter, loadGame, request } from "../api.js";
import { byId } from "../dom.js";

const KNOWN = "sandtable.known";

/** Put the page's one brass button on the first lesson, or else on Start. @param {boolean} lesson */
export function leadWith(lesson) {
  document.querySelector(".learn")?.classList.toggle("brass", lesson);
  document.querySelector(".start")?.classList.toggle("brass", !lesson);
}

/** Stop leading with the lessons on later visits. */
export function noteKnown() {
  localStorage.setItem(KNOWN, "yes");
}

/** @param {string} game @param {string} name */
async function startLesson(game, name) {
  const body = (await loadGame(game)).LESSONS?.[name];
  noteKnown();
  enter(await request("POST", "/games", { body }), `#lesson=${name}`);
}

/** @param {(error: Error) => void} complain */
export function offerLessons(complain) {
  const newcomer = !(KNOWN in localStorage || location.search.includes("scenario="));
  byId("welcome").hidden = !newcomer;
  leadWith(newcomer);
  for (const button of document.querySelectorAll("button")) {
    const { game = "", lesson } = button.dataset;
    if (lesson)
      button.onclick = ({ detail }) => detail > 1 || startLesson(game, lesson).catch(complain);
  }
}
